"""The MCP server that a client sees: one tool to search with, and three to call with."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

import anyio
import orjson
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.types import CallToolRequestParams, CallToolResult, InputRequiredResult
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from toolsift.catalog import Effect, Tool
from toolsift.catalog.config import Config
from toolsift.catalog.definitions import to_mcp
from toolsift.catalog.merge import Entry, how_to_declare
from toolsift.errors import InputError, ToolsiftError
from toolsift.limits import check_limits
from toolsift.routing.guard import Guard
from toolsift.routing.search import SEARCH_TOOL, describe
from toolsift.serve.approval import Approvals, can_ask
from toolsift.serve.directory import Directory, MakeRouter
from toolsift.serve.upstream import failure

Context = ServerRequestContext[Any]
Outcome = CallToolResult | InputRequiredResult

_CALL_SCHEMA = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "description": "The tool's name, as the search gave it."},
        "arguments": {
            "type": "object",
            "description": "Arguments that fit the tool's input_schema.",
            "additionalProperties": True,
        },
    },
    "required": ["name"],
    "additionalProperties": False,
}
_CALL_TOOLS = [
    Tool(
        f"call_{effect}",
        f'Call a tool that {SEARCH_TOOL.name} found and whose effect is "{effect}".',
        _CALL_SCHEMA,
        effect=effect,
    )
    for effect in Effect
]
_OFFERED = {tool.name: tool for tool in (SEARCH_TOOL, *_CALL_TOOLS)}


@asynccontextmanager
async def open_gateway(config: Config, make_router: MakeRouter) -> AsyncIterator[Server[Any]]:
    """The server, for any transport to run. Leaving the block stops the upstreams."""
    directory = Directory(config, make_router)
    server = Server(
        "toolsift",
        version=version("toolsift"),
        instructions=(
            f"Reaches the tools of {', '.join(directory.upstreams)}. Find one with "
            f"{SEARCH_TOOL.name}, then run it with the call tool for its effect."
        ),
        on_list_tools=_list_tools,
        on_call_tool=_Calls(directory, config.approve).handle,
    )
    # The SDK's only default middleware emits OpenTelemetry spans.
    server.middleware.clear()
    async with anyio.create_task_group() as group:
        group.start_soon(directory.run)
        yield server
        group.cancel_scope.cancel()


async def _list_tools(context: Context, params: object) -> types.ListToolsResult:
    return types.ListToolsResult.model_validate({"tools": list(map(to_mcp, _OFFERED.values()))})


class _Calls:
    def __init__(self, directory: Directory, approved: list[str]) -> None:
        self._directory = directory
        self._approved = approved
        self._guard = Guard()
        self._approvals = Approvals()

    async def handle(self, context: Context, params: CallToolRequestParams) -> Outcome:
        offered, arguments = _OFFERED.get(params.name), params.arguments or {}
        try:
            if offered is None:
                raise InputError(f"no tool is named {params.name!r}; use {', '.join(_OFFERED)}")
            check_limits(arguments, "the arguments")
            # Approval belongs to the tool that is reached, not to the one that reaches it.
            if refusal := self._guard.check(offered, arguments, lambda *_: True):
                return failure(refusal.message)
            if offered is SEARCH_TOOL:
                return await self._search(arguments)
            entry = await self._directory.find(arguments["name"])
            return await self._call(context, params, entry, arguments.get("arguments", {}))
        except ToolsiftError as error:
            return failure(str(error))

    async def _search(self, arguments: dict[str, Any]) -> CallToolResult:
        found = describe(await self._directory.search(arguments))
        if problems := self._directory.problems:
            found["unavailable"] = problems
        return CallToolResult(content=[types.TextContent(text=orjson.dumps(found).decode())])

    async def _call(
        self,
        context: Context,
        params: CallToolRequestParams,
        entry: Entry,
        arguments: dict[str, Any],
    ) -> Outcome:
        tool, order = entry.tool, list(Effect)
        if order.index(tool.effect) > order.index(_OFFERED[params.name].effect):
            wrong = f"Blocked: the effect of {tool.name} is {tool.effect}; use call_{tool.effect}."
            return failure(wrong + how_to_declare(tool))
        refusal = self._guard.check(
            tool, arguments, lambda *_: any(map(entry.matches, self._approved))
        )
        if refusal and refusal.cause == "not_approved":
            if not can_ask(context):
                return failure(
                    f"{refusal.message} This client can't ask them, so they would have to list "
                    f'"{entry.source}.{entry.original}" under "approve" in the gateway\'s config.'
                )
            answer = await self._approvals.ask(context, params, entry, arguments)
            if isinstance(answer, InputRequiredResult):
                return answer
            refusal = self._guard.check(tool, arguments, lambda *_: answer)
        if refusal:
            return failure(refusal.message)
        upstream = self._directory.upstreams[entry.source]
        return _for_client(await upstream.call(entry.original, arguments, tool.effect), context)


def _for_client(result: CallToolResult, context: Context) -> CallToolResult:
    """Before 2026, structured content had to be an object."""
    value = result.structured_content
    if context.protocol_version in MODERN_PROTOCOL_VERSIONS or isinstance(value, dict | None):
        return result
    return result.model_copy(update={"structured_content": {"result": value}})
