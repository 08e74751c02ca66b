"""One MCP server, kept connected and its tool list kept fresh."""

import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
import httpx2
from mcp import Client, MCPError
from mcp.shared.exceptions import ConnectionClosedError, RequestTimeoutError, SessionNotFoundError
from mcp.types import SERVER_INFO_META_KEY, CallToolResult, ToolListChangedNotification
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from toolsift.catalog import Effect, Tool
from toolsift.catalog.config import Server
from toolsift.catalog.connect import CLOSED, list_tools, reason, transport
from toolsift.errors import InputError
from toolsift.serve.upstream import STARTING, not_sent, unanswered

# A server that was up this long is restarted at once; otherwise the wait doubles, up to this.
_STEADY_SECONDS = 60
_FIRST_WAIT_SECONDS = 0.25
_RECONNECT_SECONDS = 5
# Not every server says when its tools change.
_RELIST_SECONDS = 60


class McpUpstream:
    def __init__(self, server: Server, timeout: float) -> None:
        self.tools: list[Tool] = []
        self.problem: str | None = STARTING
        self._server = server
        self._timeout = timeout
        self._client: Client | None = None
        self._connected = anyio.Event()
        self._stale = anyio.Event()
        self._calls = 0

    async def run(self, changed: Callable[[], None]) -> None:
        wait = _FIRST_WAIT_SECONDS
        while True:
            began, hopeless = anyio.current_time(), False
            try:
                await self._connect(changed)
            except Exception as error:
                self._down(reason(error))
                hopeless = isinstance(error, InputError)
            changed()
            if anyio.current_time() - began > _STEADY_SECONDS:
                wait = _FIRST_WAIT_SECONDS
            await anyio.sleep(math.inf if hopeless else wait)
            wait = min(2 * wait, _STEADY_SECONDS)

    async def call(self, name: str, arguments: dict[str, Any], effect: Effect) -> CallToolResult:
        """Only a read is sent again after a lost connection. The server's own errors are raised."""
        for _ in range(2 if effect is Effect.READ else 1):
            if self._client is None:
                with anyio.move_on_after(min(self._timeout, _RECONNECT_SECONDS)):
                    await self._connected.wait()
            if (client := self._client) is None:
                return not_sent(name, self.problem)
            self._calls += 1
            try:
                with anyio.fail_after(self._timeout):
                    return _unstamped(await client.call_tool(name, arguments))
            except (TimeoutError, RequestTimeoutError):
                # Listing its tools will show whether the whole server hangs, or just this call.
                self._stale.set()
                return unanswered(name, f"timed out after {self._timeout:g} s", effect)
            except ConnectionClosedError as error:
                self._stale.set()
                if isinstance(error.__cause__, httpx2.ConnectError | httpx2.HTTPStatusError):
                    return not_sent(name, reason(error))
            except SessionNotFoundError:
                if self._client is client:
                    self._down(CLOSED)
            except MCPError:
                raise
            except Exception as error:
                return unanswered(name, f"its answer was not valid ({reason(error)})", effect)
            finally:
                self._calls -= 1
        return unanswered(name, CLOSED, effect)

    async def _connect(self, changed: Callable[[], None]) -> None:
        """Ends only by raising."""
        client = Client(
            self._watched_transport(),
            message_handler=self._notice,
            cache=None,
            validate_tool_results=False,
        )
        with anyio.fail_after(self._timeout) as starting:
            async with client, anyio.create_task_group() as group:
                starting.deadline = math.inf
                if client.protocol_version in MODERN_PROTOCOL_VERSIONS:
                    group.start_soon(self._listen, client)
                while True:
                    self._stale = anyio.Event()
                    try:
                        with anyio.fail_after(self._timeout):
                            self.tools = await list_tools(client)
                    except Exception as error:
                        # Stopping a server can take seconds, and no call may go to it meanwhile.
                        self._down(reason(error))
                        raise
                    self._client, self.problem = client, None
                    self._connected.set()
                    changed()
                    await self._until_stale()

    async def _until_stale(self) -> None:
        # A server that is busy with a long call might not answer, and be taken for hung.
        while True:
            with anyio.move_on_after(_RELIST_SECONDS):
                await self._stale.wait()
            if self._stale.is_set() or not self._calls:
                return

    def _down(self, problem: str) -> None:
        self._client, self.problem = None, problem
        if self._connected.is_set():
            self._connected = anyio.Event()
        self._stale.set()

    async def _notice(self, message: object) -> None:
        if isinstance(message, ToolListChangedNotification):
            self._stale.set()

    async def _listen(self, client: Client) -> None:
        with suppress(Exception):
            async with client.listen(tools_list_changed=True) as changes:
                async for _ in changes:
                    self._stale.set()

    @asynccontextmanager
    async def _watched_transport(self) -> AsyncIterator[Any]:
        """The SDK's client doesn't tell of a server that dies while idle."""
        async with transport(self._server) as (incoming, outgoing):
            sender, receiver = anyio.create_memory_object_stream[Any](math.inf)

            async def relay() -> None:
                with suppress(anyio.BrokenResourceError, anyio.ClosedResourceError), sender:
                    async for message in incoming:
                        sender.send_nowait(message)
                    self._down(CLOSED)

            async with anyio.create_task_group() as group:
                group.start_soon(relay)
                yield receiver, outgoing
                group.cancel_scope.cancel()


def _unstamped(result: CallToolResult) -> CallToolResult:
    """This entry names the server that the client is talking to, which is the gateway."""
    meta = {k: v for k, v in (result.meta or {}).items() if k != SERVER_INFO_META_KEY}
    return result.model_copy(update={"meta": meta or None})
