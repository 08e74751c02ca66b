"""Running the gateway over stdio or streamable HTTP, until its client leaves or it is stopped."""

import asyncio
import hmac
import ipaddress
import logging
import signal
import socket
from collections.abc import Awaitable, Callable
from typing import Any

import anyio
import uvicorn
from mcp.server import Server
from mcp.server.stdio import stdio_server
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from toolsift.catalog.config import Config
from toolsift.errors import InputError, ToolsiftError
from toolsift.serve.directory import MakeRouter
from toolsift.serve.gateway import open_gateway

Transport = Callable[[Server[Any]], Awaitable[None]]

TOKEN_VARIABLE = "TOOLSIFT_TOKEN"
_MIN_TOKEN_LENGTH = 16

log = logging.getLogger("toolsift")


async def run(config: Config, make_router: MakeRouter, transport: Transport) -> None:
    """On a signal, stops the upstreams and then dies of it, as reading stdin can't be cancelled."""
    done, received = anyio.Event(), list[int]()
    loop = asyncio.get_running_loop()

    def stop(number: int, _: object) -> None:
        received.append(number)
        loop.call_soon_threadsafe(done.set)

    async def serve(server: Server[Any]) -> None:
        await transport(server)
        done.set()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    async with anyio.create_task_group() as group:
        async with open_gateway(config, make_router) as server:
            group.start_soon(serve, server)
            await done.wait()
        if received:
            signal.signal(received[0], signal.SIG_DFL)
            signal.raise_signal(received[0])


async def stdio(server: Server[Any]) -> None:
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def http(address: str, token: str | None) -> Transport:
    """Binds at once, so that a bad address is reported before any server is started."""
    host, port = _parse_address(address)
    local = _is_loopback(host)
    if not local and not token:
        raise InputError(
            f"{host} can be reached from other machines, so it needs a token; "
            f"set {TOKEN_VARIABLE}, or use 127.0.0.1"
        )
    if token and len(token) < _MIN_TOKEN_LENGTH:
        raise InputError(f"{TOKEN_VARIABLE} must have at least {_MIN_TOKEN_LENGTH} characters")
    family, shown = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise ToolsiftError(f"can't listen on {shown}:{port}: {error.strerror}") from None
    # asyncio sets this only on sockets that it made; without it each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    names = ["127.0.0.1", "localhost", "[::1]", *([shown] if local else [])]
    hosts = [*names, *(f"{name}:*" for name in names)]
    # Behind a token the gateway may go by any name; a web page still may not call it.
    security = TransportSecuritySettings(
        allowed_hosts=hosts,
        allowed_origins=[f"http://{name}" for name in hosts],
        validate_host=not token,
    )

    async def serve(server: Server[Any]) -> None:
        app = server.streamable_http_app(transport_security=security)
        settings = uvicorn.Config(
            _behind_token(app, token) if token else app,
            log_config=None,
            access_log=False,
            ws="none",
            # Longer than clients keep a connection, or one could be closed as a call is sent on it.
            timeout_keep_alive=120,
            timeout_graceful_shutdown=1,
        )
        log.info("listening on http://%s:%d/mcp", shown, listener.getsockname()[1])
        await uvicorn.Server(settings).serve([listener])

    return serve


def _parse_address(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not port.isdecimal() or int(port) > 65535:
        raise InputError(f"--http takes PORT or HOST:PORT, not {address!r}")
    return host.strip("[]") or "127.0.0.1", int(port)


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _behind_token(app: ASGIApp, token: str) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(
                given.encode(), token.encode()
            ):
                challenge = {"WWW-Authenticate": "Bearer"}
                refusal = PlainTextResponse("A valid bearer token is required.", 401, challenge)
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guarded
