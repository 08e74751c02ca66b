"""The tools of all upstreams as they are now, and a router over those that can be called."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import anyio

from toolsift.catalog import Catalog, Tool
from toolsift.catalog.config import Config
from toolsift.catalog.merge import Entry, merge, unmatched
from toolsift.errors import InputError, nearest
from toolsift.routing.search import Routes, search
from toolsift.serve.api_upstream import ApiUpstream
from toolsift.serve.mcp_upstream import McpUpstream
from toolsift.serve.upstream import STARTING, Upstream

MakeRouter = Callable[[Catalog], Routes]
# How long the first requests wait for servers that are slow to start.
_GRACE_SECONDS = 10

log = logging.getLogger("toolsift")


class Directory:
    def __init__(self, config: Config, make_router: MakeRouter) -> None:
        self.upstreams: dict[str, Upstream] = {
            **{
                name: McpUpstream(server, config.timeout) for name, server in config.servers.items()
            },
            **{name: ApiUpstream(api, config.timeout) for name, api in config.apis.items()},
        }
        self._config = config
        self._make_router = make_router
        self._entries: dict[str, Entry] = {}
        self._reported: dict[str, str] = {}
        self._started = anyio.Event()
        self._indexing = anyio.Lock()
        self._index: tuple[list[Tool], Routes] | None = None

    @property
    def problems(self) -> dict[str, str]:
        return {name: up.problem for name, up in self.upstreams.items() if up.problem}

    async def run(self) -> None:
        """Until cancelled, which stops every server."""
        async with anyio.create_task_group() as group:
            for name, upstream in self.upstreams.items():
                group.start_soon(upstream.run, partial(self._changed, name))
            with anyio.move_on_after(_GRACE_SECONDS):
                await self._started.wait()
            self._started.set()
            rules = [*self._config.effects, *self._config.approve]
            for complaint in unmatched(rules, list(self._entries.values())):
                log.warning("the rule %s", complaint)
            try:
                await self._router()
            except Exception as error:
                log.warning("search is unavailable: %s", error)

    async def find(self, name: str) -> Entry:
        """By route ID, or as `source.name`, which holds however the other servers change."""
        if name not in self._entries:
            await self._started.wait()
        if name in self._entries:
            return self._entries[name]
        close = [entry for entry in self._entries.values() if name in entry.spellings]
        if len(close) == 1:
            return close[0]
        if close:
            names = " and ".join(entry.tool.name for entry in close)
            raise InputError(f"several servers have a tool named {name!r}; choose from {names}")
        raise InputError(f"no tool is named {name!r}{nearest(name, self._entries)}; search first")

    async def search(self, arguments: dict[str, Any]) -> list[Tool]:
        await self._started.wait()
        router = await self._router()
        return await anyio.to_thread.run_sync(search, router, arguments) if router else []

    async def _router(self) -> Routes | None:
        async with self._indexing:
            down = self.problems
            tools = [entry.tool for entry in self._entries.values() if entry.source not in down]
            if not tools:
                return None
            if self._index is None or self._index[0] != tools:
                build = partial(self._make_router, Catalog(tools))
                self._index = tools, await anyio.to_thread.run_sync(build, abandon_on_cancel=True)
            return self._index[1]

    def _changed(self, name: str) -> None:
        # A server that is down keeps its tools here, so that no other tool's route ID shifts.
        groups = {source: upstream.tools for source, upstream in self.upstreams.items()}
        self._entries = {entry.tool.name: entry for entry in merge(groups, self._config.effects)}
        problem = self.upstreams[name].problem
        status = f"unavailable: {problem}" if problem else f"{len(groups[name])} tools"
        if self._reported.get(name) != status:
            self._reported[name] = status
            log.log(logging.WARNING if problem else logging.INFO, "%s: %s", name, status)
        if STARTING not in self.problems.values():
            self._started.set()
