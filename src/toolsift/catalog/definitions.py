"""Tools to and from the definitions that MCP and model providers use."""

from typing import Any

from toolsift.catalog.tool import Effect, Tool


def from_mcp(definition: dict[str, Any]) -> Tool:
    hints = definition.get("annotations") or {}
    if hints.get("readOnlyHint"):
        effect = Effect.READ
    else:
        effect = Effect.WRITE if hints.get("destructiveHint") is False else Effect.DESTRUCTIVE
    return Tool(
        name=definition["name"],
        description=definition.get("description") or "",
        input_schema=definition.get("inputSchema") or {"type": "object"},
        output_schema=definition.get("outputSchema"),
        effect=effect,
    )


def to_mcp(tool: Tool) -> dict[str, Any]:
    definition: dict[str, Any] = {
        "name": tool.name,
        "description": tool.description,
        "inputSchema": tool.input_schema,
        "annotations": {
            "readOnlyHint": tool.effect is Effect.READ,
            "destructiveHint": tool.effect is Effect.DESTRUCTIVE,
        },
    }
    if tool.output_schema is not None:
        definition["outputSchema"] = tool.output_schema
    return definition
