"""`toolsift serve` as a process."""

import signal
import time
from contextlib import suppress

import anyio
import httpx2
import psutil
import pytest
from mcp.client.streamable_http import streamable_http_client
from mcp.types import ElicitResult

pytestmark = pytest.mark.anyio
TOKEN = "a-token-of-some-length"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def log_until(child, *wanted):
    log = ""
    while not all(text in log for text in wanted):
        log += (line := child.stderr.readline())
        assert line, log
    return log


def url_of(child):
    return log_until(child, "listening on").split()[-1]


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


async def test_http_serves_clients_of_both_revisions_at_once(process, config, wire, connect):
    url = url_of(process(config({"a": wire()}), "--http", "0"))
    replies = {}

    async def client(number):
        async def user(context, params):
            return ElicitResult(action="accept", content={"approve": number < 4})

        mode = "legacy" if number % 2 else "auto"
        async with connect(url, mode=mode, elicitation_callback=user) as agent:
            replies[number] = await agent.text("destructive", "wipe", text=str(number))

    async with anyio.create_task_group() as group:
        for number in range(8):
            group.start_soon(client, number)
    assert url.startswith("http://127.0.0.1:")
    assert [replies[n] for n in range(4)] == [f"wipe:{n}" for n in range(4)]
    assert all("Blocked" in replies[n] for n in range(4, 8))
    async with httpx2.AsyncClient() as http:
        foreign = await http.post(url, json=PING, headers={"Origin": "http://page.example"})
        renamed = await http.post(url, json=PING, headers={"Host": "page.example"})
    assert (foreign.status_code, renamed.status_code) == (403, 421)


async def test_with_a_token_every_request_must_carry_it(
    process, config, wire, connect, monkeypatch
):
    monkeypatch.setenv("TOOLSIFT_TOKEN", TOKEN)
    url = url_of(process(config({"a": wire()}), "--http", "127.0.0.1:0"))
    async with httpx2.AsyncClient() as http:
        for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": TOKEN}):
            assert (await http.post(url, json=PING, headers=headers)).status_code == 401
        http.headers["Authorization"] = f"Bearer {TOKEN}"
        foreign = await http.post(url, json=PING, headers={"Origin": "http://page.example"})
        assert foreign.status_code == 403
        async with connect(streamable_http_client(url, http_client=http)) as agent:
            assert TOKEN not in await agent.text("read", "whoami")
            assert await agent.text("read", "echo", text="x") == "echo:x"


@pytest.mark.parametrize(
    ("address", "token", "message"),
    [("0.0.0.0:0", "", "needs a token"), ("0", "short", "16 characters"), ("x", "", "HOST:PORT")],
)
def test_an_unsafe_or_bad_address_is_refused(
    cli, config, wire, monkeypatch, address, token, message
):
    monkeypatch.setenv("TOOLSIFT_TOKEN", token)
    finished = cli("serve", config({"a": wire()}), "--http", address)
    assert finished.code == 2 and message in finished.err


def test_an_empty_config_is_refused(cli, config):
    finished = cli("serve", config({}))
    assert finished.code == 2 and "nothing to serve" in finished.err


def test_no_process_outlives_the_gateway_however_it_ends(process, config, wire):
    file = config({"a": wire("stubborn")})
    gateways = {ending: process(file) for ending in (0, signal.SIGINT, signal.SIGKILL)}
    gateways[signal.SIGTERM] = process(file, "--http", "0")
    family = []
    for ending, child in gateways.items():
        log_until(child, "a: 13 tools")
        family += psutil.Process(child.pid).children(recursive=True)
        assert family[-1].name() == "sleep"
        child.send_signal(ending) if ending else child.stdin.close()
    assert [-child.wait(20) for child in gateways.values()] == list(gateways)
    deadline = time.monotonic() + 20
    while any(map(alive, family)):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert not any("Traceback" in child.stderr.read() for child in gateways.values())


def test_no_secret_or_terminal_escape_reaches_the_log(process, config, wire, service, monkeypatch):
    monkeypatch.setenv("KEY", "s3cret")
    service.reply = 401, {}, b""
    servers = {
        "env\x1b[2J": wire("exits", KEY="s3cret"),
        "denied": {"url": service.url + "/mcp?key=${KEY}", "headers": {"X-Key": "${KEY}"}},
        "old": {"url": service.url + "/sse?key=${KEY}"},
        "malformed": {"url": service.url, "headers": {"X-Key": "s3cret\n"}},
    }
    child = process(config(servers))
    log = log_until(child, *(f"{name[-3:]}: unavailable" for name in servers))
    log += child.communicate()[1]
    assert service.seen[0].line.endswith("key=s3cret")
    assert "denied: unavailable: it answered HTTP 401" in log
    assert "s3cret" not in log and "\x1b" not in log
