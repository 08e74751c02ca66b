"""The router as a FastMCP search transform. Needs `toolsift[fastmcp]`."""

from collections.abc import Sequence
from typing import Any

import anyio
from fastmcp import Context
from fastmcp.server.transforms.search.base import BaseSearchTransform
from fastmcp.tools import Tool
from mcp.types import ToolAnnotations

from toolsift.catalog.definitions import from_mcp
from toolsift.routing.search import SEARCH_TOOL
from toolsift.serve.shortlists import Shortlists


class RouterTransform(BaseSearchTransform):
    """Replaces a server's tool list with `search_tools` and `call_tool`."""

    def __init__(
        self, k: int = 5, always_visible: list[str] | None = None, **router_options: Any
    ) -> None:
        super().__init__(max_results=k, always_visible=always_visible)
        self._shortlists = Shortlists(k, router_options)

    def _make_search_tool(self) -> Tool:
        async def search(query: str, context: Context) -> Any:
            tools = await self._get_visible_tools(context)
            return await self._render_results(await self._search(tools, query))

        return Tool.from_function(
            search,
            name=self._search_tool_name,
            description=SEARCH_TOOL.description,
            annotations=ToolAnnotations(read_only_hint=True),
        )

    async def _search(self, tools: Sequence[Tool], query: str) -> list[Tool]:
        by_name = {tool.name: tool for tool in tools}
        ours = [from_mcp(tool.to_mcp_tool().model_dump(by_alias=True)) for tool in by_name.values()]
        names = await anyio.to_thread.run_sync(self._shortlists.names, ours, query)
        return [by_name[name] for name in names]
