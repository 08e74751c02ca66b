"""The server that gateway.py calls: over stdio, or with the argument `http` over loopback."""

import socket
import sys

import anyio
import uvicorn
from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("echo", log_level="ERROR")


@server.tool(annotations=ToolAnnotations(read_only_hint=True), structured_output=False)
async def echo(text: str, pause: float) -> str:
    """Repeat a text after a pause in seconds."""
    await anyio.sleep(pause)
    return text


if __name__ == "__main__":
    if sys.argv[1:] == ["http"]:
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print(f"listening on http://127.0.0.1:{listener.getsockname()[1]}/mcp", file=sys.stderr)
        settings = uvicorn.Config(server.streamable_http_app(), log_level="error")
        uvicorn.Server(settings).run([listener])
    else:
        server.run()
