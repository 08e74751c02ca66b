"""The router as Pydantic AI's tool search. Needs `toolsift[pydantic-ai]`."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import anyio
from pydantic_ai import RunContext, ToolDefinition
from pydantic_ai.capabilities import ToolSearch

from toolsift.catalog import Tool
from toolsift.serve.shortlists import Shortlists


def tool_search(k: int = 5, **router_options: Any) -> ToolSearch[Any]:
    """A capability that finds an agent's deferred tools."""
    shortlists = Shortlists(k, router_options)

    async def strategy(
        context: RunContext[Any], queries: Sequence[str], deferred: Sequence[ToolDefinition]
    ) -> list[str]:
        tools = [
            Tool(d.name, d.description or "", d.parameters_json_schema, d.return_schema)
            for d in deferred
        ]
        found = [await anyio.to_thread.run_sync(shortlists.names, tools, q) for q in queries]
        # Each query's best comes before any query's second best.
        return list(dict.fromkeys(name for rank in zip_longest(*found) for name in rank if name))

    return ToolSearch(strategy=strategy, max_results=k)
