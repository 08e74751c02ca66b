"""The tool with which an agent finds other tools, in the gateway and under SR-SEARCH."""

from collections.abc import Iterable
from typing import Any, Protocol

from toolsift.catalog import Effect, Tool

RESULTS = 5

SEARCH_TOOL = Tool(
    name="search_tools",
    description=(
        "Find the tools for a job. Describe what you need to do in plain words, in any language; "
        "search again in other words if none fits."
    ),
    input_schema={
        "type": "object",
        "properties": {"query": {"type": "string", "pattern": r"\S"}},
        "required": ["query"],
    },
    effect=Effect.READ,
)


class Routes(Protocol):
    def route(self, request: str, k: int) -> list[Tool]: ...


def search(router: Routes, arguments: dict[str, Any], k: int = RESULTS) -> list[Tool]:
    """The tools for valid arguments of `SEARCH_TOOL`, sorted by route ID so that no rank shows."""
    return sorted(router.route(arguments["query"], k), key=lambda tool: tool.name)


def describe(tools: Iterable[Tool]) -> dict[str, Any]:
    """What the agent reads as the search's result."""
    return {
        "tools": [
            {
                "name": tool.name,
                "description": tool.description,
                "effect": tool.effect.value,
                "input_schema": tool.input_schema,
            }
            for tool in tools
        ]
    }
