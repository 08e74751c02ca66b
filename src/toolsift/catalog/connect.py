"""Connecting to an MCP server, and listing its tools."""

import io
import logging
import os
import shutil
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import anyio
import httpx2
from dotenv import dotenv_values
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError

from toolsift.catalog import tether
from toolsift.catalog.config import Config, Server
from toolsift.catalog.definitions import from_list
from toolsift.catalog.tool import Tool
from toolsift.catalog.variables import expand, expand_values
from toolsift.errors import InputError, ToolsiftError
from toolsift.limits import check_limits
from toolsift.storage import read_text

CLOSED = "it closed the connection"
MAX_PAGES = 1000
MAX_REPLY_BYTES = 64 * 2**20
# The configs that led to this process. A client's config often lists the gateway itself.
_ANCESTORS = "TOOLSIFT_PARENT_CONFIGS"

# Left without a handler, the SDK prints tracebacks that can quote a URL or a header.
logging.getLogger("mcp").addHandler(logging.NullHandler())


def list_servers(config: Config) -> dict[str, list[Tool] | str]:
    """Each server's tools, or why it gave none."""
    outcomes: dict[str, list[Tool] | str] = dict.fromkeys(config.servers, "")

    async def ask(name: str, server: Server) -> None:
        try:
            with anyio.fail_after(config.timeout):
                async with Client(transport(server), cache=None) as client:
                    outcomes[name] = await list_tools(client)
        except Exception as error:
            outcomes[name] = outcomes[name] or reason(error)

    async def ask_all() -> None:
        async with anyio.create_task_group() as group:
            for name, server in config.servers.items():
                group.start_soon(ask, name, server)

    # In a thread, since the caller may be inside an event loop already.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(anyio.run, ask_all).result()
    return outcomes


async def list_tools(client: Client) -> list[Tool]:
    rows: dict[str, Any] = {}
    cursors: set[str | None] = set()
    cursor = None
    while cursor not in cursors:
        if len(cursors) == MAX_PAGES:
            raise ToolsiftError(f"its tool list has more than the limit of {MAX_PAGES} pages")
        cursors.add(cursor)
        page = await client.list_tools(cursor=cursor)
        for tool in page.tools:
            rows.setdefault(tool.name, tool.model_dump(by_alias=True, mode="json"))
        cursor = page.next_cursor
    check_limits(rows, "its tool list")
    return from_list(list(rows.values()), "its tool list")


@asynccontextmanager
async def transport(server: Server) -> AsyncIterator[Any]:
    if server.command:
        async with stdio_client(_process(server), errlog=sys.__stderr__ or sys.stderr) as streams:
            yield streams
        return
    if not server.url:
        raise InputError("it has neither a command nor a url")
    url, headers = expand(server.url, server.origin), expand_values(server.headers, server.origin)
    if not url.startswith(("http://", "https://")):
        raise InputError("its url must start with http:// or https://")
    if server.type == "sse" or (server.type is None and httpx2.URL(url).path.endswith("/sse")):
        async with sse_client(url, headers, max_sse_event_size=MAX_REPLY_BYTES) as streams:
            yield streams
        return
    async with (
        httpx2.AsyncClient(
            headers=headers, timeout=None, event_hooks={"response": [_authorized]}
        ) as http,
        streamable_http_client(
            url,
            http_client=http,
            max_sse_event_size=MAX_REPLY_BYTES,
            keep_open_on_network_error=True,
        ) as streams,
    ):
        yield streams


def reason(error: BaseException) -> str:
    """Why a connection failed. Other libraries' messages can quote a secret, so none is used."""
    match error:
        case BaseExceptionGroup():
            return reason(error.exceptions[0])
        case ToolsiftError():
            return str(error)
        case MCPError(__cause__=BaseException() as cause):
            return reason(cause)
        case ConnectionClosedError():
            return CLOSED
        case MCPError():
            return f"it answered {error.message[:200]!r}"
        case TimeoutError() | httpx2.TimeoutException():
            return "it did not answer in time"
        case httpx2.HTTPStatusError():
            return f"it answered HTTP {error.response.status_code}"
        case httpx2.ConnectError():
            return "could not connect to its url"
        case OSError(strerror=str(text)):
            return text
    return type(error).__name__


async def _authorized(response: httpx2.Response) -> None:
    """The SDK would report the commonest mistake only as "an error response"."""
    if response.status_code == httpx2.codes.UNAUTHORIZED:
        raise httpx2.HTTPStatusError("unauthorized", request=response.request, response=response)


def _process(server: Server) -> StdioServerParameters:
    origin = server.origin
    ancestors = os.environ.get(_ANCESTORS, "").splitlines()
    if str(origin.resolve()) in ancestors:
        raise InputError(
            f"{origin} starts toolsift on itself; move the other servers to a new file"
        )
    env: dict[str, str] = {}
    if server.env_file:
        file = origin.parent / expand(server.env_file, origin)
        if not file.is_file():
            raise InputError(f"its envFile {server.env_file!r} was not found")
        values = dotenv_values(stream=io.StringIO(read_text(file)))
        env = {key: value or "" for key, value in values.items()}
    env |= expand_values(server.env, origin)
    env[_ANCESTORS] = "\n".join([*ancestors, str(origin.resolve())])
    cwd = Path(expand(server.cwd or ".", origin)).expanduser().absolute()
    command = os.path.expanduser(expand(server.command or "", origin))  # noqa: PTH111 (keeps ./)
    args = [expand(arg, origin) for arg in server.args]
    # On Windows the SDK finds the command itself, and a job object does the tether's work.
    if sys.platform != "win32":
        if not shutil.which(cwd / command if os.sep in command else command, path=env.get("PATH")):
            raise InputError(f"its command {server.command!r} was not found")
        args = ["-I", "-S", tether.__file__, str(os.getpid()), command, *args]
        command = sys.executable
    return StdioServerParameters(command=command, args=args, env=env, cwd=cwd)
