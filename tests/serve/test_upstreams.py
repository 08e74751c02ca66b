import json
import os
import signal
from contextlib import ExitStack
from typing import Any

import anyio
import pytest
from mcp.server.mcpserver import Context, MCPServer
from mcp.types import CallToolResult, ImageContent, ToolAnnotations

from toolsift import Catalog, Effect, ToolsiftError

pytestmark = pytest.mark.anyio
READ = ToolAnnotations(read_only_hint=True)
WRITE = ToolAnnotations(destructive_hint=False)


async def until(condition):
    with anyio.fail_after(20):
        while not await condition():
            await anyio.sleep(0.02)


async def whoami(agent):
    return json.loads(await agent.text("read", "whoami"))


def shop():
    """A server of the current revision."""
    server = MCPServer("shop", log_level="CRITICAL")

    @server.tool(annotations=READ)
    def authorization(context: Context) -> str:
        return context.request_context.request.headers["authorization"]

    @server.tool(annotations=READ)
    def photo() -> CallToolResult:
        image = ImageContent(data="AAAA" * 500_000, mime_type="image/png")
        return CallToolResult(content=[image], structured_content=[1, 2])

    @server.tool(annotations=WRITE)
    async def grow(context: Context) -> Any:
        server.add_tool(lambda: "sunny", "forecast", description="Weather", annotations=READ)
        await context.notify_tools_changed()

    return server


@pytest.mark.parametrize("quirk", ["paged", "repeating"])
def test_every_page_is_fetched_and_a_repeated_cursor_ends_the_list(config, wire, quirk):
    catalog = Catalog.load(config({"a": wire(quirk)}))
    assert len(catalog) == 13
    assert catalog["chart"].output_schema == {"type": "object"}
    effects = [catalog[name].effect for name in ("echo", "add_note", "wipe", "unmarked")]
    assert effects == [Effect.READ, Effect.WRITE, Effect.DESTRUCTIVE, Effect.DESTRUCTIVE]


def test_a_list_that_never_ends_is_refused(config, wire):
    with pytest.raises(ToolsiftError, match="limit of 1000 pages"):
        Catalog.load(config({"a": wire("endless")}))


async def test_load_works_in_an_event_loop_and_reports_broken_servers(config, wire, caplog):
    servers = {"a": wire(), "dead": wire("exits"), "absent": {"command": "no-such-server"}}
    assert "echo" in Catalog.load(config(servers, effects={"dead.*": "read"}))
    assert "'dead' is unavailable: it closed the connection" in caplog.text
    assert "'no-such-server' was not found" in caplog.text


def test_a_config_that_starts_the_gateway_on_itself_does_not_recurse(
    config, wire, serve_command, tmp_path, capfd
):
    command, *args = [*serve_command, str(tmp_path / "mcp.json"), "--encoder", "none"]
    catalog = Catalog.load(config({"a": wire(), "toolsift": {"command": command, "args": args}}))
    assert {"echo", "search_tools"} <= set(catalog.names)
    assert "starts toolsift on itself" in capfd.readouterr().err


async def test_healthy_servers_are_served_and_the_rest_reported(gateway, config, wire):
    servers = {
        "good": wire(),
        "dead": wire("exits"),
        "hung": wire("silent"),
        "absent": {"command": "no-such-server"},
        "unset": wire(KEY="${TOOLSIFT_TEST_UNSET}"),
        "empty": {},
        "other": {"type": "ws", "url": "ws://127.0.0.1/"},
    }
    async with gateway(config(servers, apis={"lost": {"spec": "no.json"}}, timeout=1.5)) as agent:
        found = await agent.search("repeat a text")
        assert await agent.text("read", "echo", text="x") == "echo:x"
    assert "echo" in [tool["name"] for tool in found["tools"]]
    assert set(found["unavailable"]) == set(servers) - {"good"} | {"lost"}
    assert "did not answer in time" in found["unavailable"]["hung"]
    assert "TOOLSIFT_TEST_UNSET is not set" in found["unavailable"]["unset"]


async def test_a_call_that_hangs_times_out_and_holds_up_no_other(gateway, config, wire, calls):
    replies = []

    async def call(*arguments, **more):
        replies.append(await agent.text(*arguments, **more))

    async with gateway(config({"a": wire()}, timeout=1)) as agent, anyio.create_task_group() as tg:
        await agent.search("note")
        tg.start_soon(call, "write", "stall")
        await anyio.sleep(0.05)
        await call("read", "echo", text="x")
    assert replies[0] == "echo:x"
    assert "timed out" in replies[1] and "may have taken effect" in replies[1]
    assert calls() == ["stall", "echo"]


async def test_a_server_that_freezes_is_replaced(gateway, config, wire):
    async with gateway(config({"a": wire()}, timeout=1)) as agent:
        first = await whoami(agent)
        assert "timed out" in await agent.text("read", "freeze")

        async def answers():
            return await agent.text("read", "echo", text="x") == "echo:x"

        await until(answers)
        assert (await whoami(agent))["pid"] != first["pid"]


async def test_after_a_crash_a_read_is_sent_again_and_a_write_is_not(gateway, config, wire, calls):
    async with gateway(config({"a": wire()})) as agent:
        assert "was not retried" in await agent.text("write", "crash_writing")
        assert await agent.text("read", "crash_reading") == "crash_reading:"
    assert calls() == ["crash_writing", "crash_reading", "crash_reading"]


async def test_a_server_that_dies_while_idle_is_started_again(gateway, config, wire):
    async with gateway(config({"a": wire()})) as agent:
        os.kill((await whoami(agent))["pid"], signal.SIGKILL)

        async def noticed():
            return "unavailable" in await agent.search("note")

        await until(noticed)
        assert await agent.text("write", "add_note", text="x") == "add_note:x"


@pytest.mark.parametrize("revision", ["2025", "2026"])
async def test_changed_tools_are_indexed_again(gateway, config, wire, hosting, revision):
    with hosting(shop().streamable_http_app()) as port:
        entry = wire() if revision == "2025" else {"url": f"http://127.0.0.1:{port}/mcp"}
        async with gateway(config({"a": entry})) as agent:

            async def indexed():
                return "forecast" in await agent.found("weather forecast")

            assert not await indexed()
            await agent.call("write", "grow")
            await until(indexed)
            assert not (await agent.call("read", "forecast")).is_error


async def test_a_server_gets_its_own_variables_and_no_others(
    gateway, config, wire, monkeypatch, tmp_path
):
    monkeypatch.setenv("SHOP_KEY", "k1")
    (tmp_path / ".env").write_text("FROM_FILE='a b'\n")
    entry = wire(A="${SHOP_KEY}", B="x-${env:SHOP_KEY}", PORT=8080) | {"envFile": ".env"}
    async with gateway(config({"a": entry})) as agent:
        env = (await whoami(agent))["env"]
    assert [env[key] for key in ("A", "B", "PORT", "FROM_FILE")] == ["k1", "x-k1", "8080", "a b"]
    assert "SHOP_KEY" not in env


@pytest.mark.parametrize("path", ["mcp", "sse"])
async def test_an_http_server_gets_its_headers_and_sends_large_images(
    gateway, config, hosting, monkeypatch, path
):
    monkeypatch.setenv("SHOP_KEY", "k1")
    with hosting(shop().streamable_http_app() if path == "mcp" else shop().sse_app()) as port:
        headers = {"Authorization": "Bearer ${SHOP_KEY}"}
        file = config({"shop": {"url": f"http://127.0.0.1:{port}/{path}", "headers": headers}})
        assert "photo" in Catalog.load(file)
        async with gateway(file, mode="legacy") as agent:
            assert await agent.text("read", "authorization") == "Bearer k1"
            photo = await agent.call("read", "photo")
    assert photo.content[0].data == "AAAA" * 500_000
    assert photo.structured_content == {"result": [1, 2]}


async def test_an_http_server_is_used_again_when_it_comes_back(gateway, config, hosting):
    with ExitStack() as first:
        port = first.enter_context(hosting(shop().streamable_http_app()))
        async with gateway(config({"shop": {"url": f"http://127.0.0.1:{port}/mcp"}})) as agent:
            assert "photo" in await agent.found("photo")
            first.close()
            assert "was not called" in await agent.text("write", "grow")
            with hosting(shop().streamable_http_app(), port):

                async def back():
                    return not (await agent.call("read", "photo")).is_error

                await until(back)
