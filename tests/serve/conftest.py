import json
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
import uvicorn
from mcp import Client

from toolsift import Router
from toolsift.catalog.config import read_configs
from toolsift.serve.gateway import open_gateway


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def wire(tmp_path):
    """A config entry for the misbehaving server."""

    def entry(*quirk, **env):
        script = str(Path(__file__).with_name("wire_server.py"))
        env |= {"CALL_LOG": str(tmp_path / "calls")}
        return {"command": sys.executable, "args": ["-S", script, *quirk], "env": env}

    return entry


@pytest.fixture
def calls(tmp_path):
    """The calls that have reached that server."""
    (tmp_path / "calls").touch()
    return lambda: (tmp_path / "calls").read_text().split()


@pytest.fixture
def config(tmp_path):
    def write(servers=None, **more):
        path = tmp_path / "mcp.json"
        path.write_text(json.dumps({"mcpServers": servers, **more}))
        return path

    return write


class Agent:
    """An MCP client, used as an agent would use the gateway."""

    def __init__(self, client):
        self.client = client

    async def search(self, query):
        result = await self.client.call_tool("search_tools", {"query": query})
        assert not result.is_error, result
        return json.loads(result.content[0].text)

    async def found(self, query):
        return {tool["name"]: tool["effect"] for tool in (await self.search(query))["tools"]}

    async def call(self, effect, name, /, **arguments):
        return await self.client.call_tool(f"call_{effect}", {"name": name, "arguments": arguments})

    async def text(self, effect, name, /, **arguments):
        result = await self.call(effect, name, **arguments)
        return "error: " * result.is_error + " ".join(block.text for block in result.content)


@pytest.fixture
def connect():
    @asynccontextmanager
    async def agent(server, **options):
        async with Client(server, **options) as client:
            yield Agent(client)

    return agent


@pytest.fixture
def gateway(connect):
    """The gateway in this process, with a client connected."""

    @asynccontextmanager
    async def agent(path, **options):
        lexical = partial(Router, encoder=None)
        async with (
            open_gateway(read_configs([path]), lexical) as server,
            connect(server, **options) as agent,
        ):
            yield agent

    return agent


@pytest.fixture
def serve_command():
    return [sys.executable, "-m", "toolsift", "serve"]


@pytest.fixture
def process(serve_command):
    """`toolsift serve` as a process."""
    with ExitStack() as stack:

        def start(*arguments):
            command = [*serve_command, *map(str, arguments), "--encoder", "none"]
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            child = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
            stack.callback(child.kill)
            return child

        yield start


@pytest.fixture
def hosting():
    """Serves an ASGI app on loopback, and gives the port."""

    @contextmanager
    def host(app, port=0):
        with socket.create_server(("127.0.0.1", port)) as listener:
            settings = uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=0)
            server = uvicorn.Server(settings)
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            try:
                yield listener.getsockname()[1]
            finally:
                server.should_exit = True
                thread.join()

    return host


@pytest.fixture
def service():
    """An HTTP service on loopback that records requests. A `reply` of None hangs up."""
    state = SimpleNamespace(seen=[], reply=(200, {"Content-Type": "application/json"}, b'{"id":7}'))

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            line = f"{self.command} {self.path}"
            state.seen.append(SimpleNamespace(line=line, headers=self.headers, body=body))
            if state.reply:
                status, headers, content = state.reply
                self.send_response_only(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(content)

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        state.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield state
        server.shutdown()
