"""What the gateway adds to a call, and whether it keeps many clients' replies apart.

    python benchmarks/gateway.py [--calls N] [--clients N] [--catalogs FOLDER]

Exits with 1 if the median added time is over 3 ms, or a reply is wrong or lost.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import anyio
from mcp import Client, StdioServerParameters

from toolsift import Catalog

BUDGET_MS = 3
WARM_UP = 50
CALLS_PER_CLIENT = 40
UPSTREAM = [sys.executable, str(Path(__file__).with_name("gateway_upstream.py"))]


def stdio(command):
    return StdioServerParameters(command=command[0], args=command[1:])


@contextmanager
def listening(command):
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
        try:
            yield next(line for line in child.stderr if "listening on" in line).split()[-1]
        finally:
            child.terminate()


async def echo(client, text, *, through_gateway, pause=0.0):
    """Whether the right reply came back."""
    name, arguments = "echo", {"text": text, "pause": pause}
    if through_gateway:
        name, arguments = "call_read", {"name": name, "arguments": arguments}
    result = await client.call_tool(name, arguments)
    return not result.is_error and [block.text for block in result.content] == [text]


async def latency(label, direct, gateway, calls):
    """The two take turns, so that a change in the machine's load falls on both."""
    times = {False: [], True: []}
    async with Client(direct) as plain, Client(gateway) as fronted:
        for number in range(WARM_UP + calls):
            for through, client in ((False, plain), (True, fronted)):
                began = time.perf_counter()
                if not await echo(client, str(number), through_gateway=through):
                    sys.exit(f"{label}: wrong reply to call {number}")
                times[through].append(1000 * (time.perf_counter() - began))
    without, behind = times[False][WARM_UP:], times[True][WARM_UP:]
    added = [b - a for a, b in zip(without, behind, strict=True)]
    median = statistics.median(added)
    print(
        f"{label}: {calls} calls, median {statistics.median(without):.2f} ms direct and "
        f"{statistics.median(behind):.2f} ms through the gateway; added: median {median:.2f} ms, "
        f"95th percentile {statistics.quantiles(added, n=20)[-1]:.2f} ms"
    )
    return median <= BUDGET_MS


async def concurrency(url, clients):
    """All connect before any calls. The upstream pauses unevenly, so replies cross."""
    outcomes, connected, everyone = Counter(), set(), anyio.Event()

    async def one(number):
        async with Client(url, mode="legacy" if number % 2 else "auto") as client:
            connected.add(number)
            if len(connected) == clients:
                everyone.set()
            await everyone.wait()
            for call in range(CALLS_PER_CLIENT):
                pause = (number + call) % 5 / 200
                right = await echo(client, f"{number}/{call}", through_gateway=True, pause=pause)
                outcomes["right" if right else "wrong"] += 1

    with anyio.move_on_after(60):
        async with anyio.create_task_group() as group:
            for number in range(clients):
                group.start_soon(one, number)
    sent = clients * CALLS_PER_CLIENT
    print(
        f"{clients} HTTP clients at once, half on the 2025 revision: {sent} calls, "
        f"{outcomes['right']} right, {outcomes['wrong']} wrong, {sent - outcomes.total()} lost"
    )
    return outcomes["right"] == sent


async def measure(serve, options):
    passed = [await latency("stdio", stdio(UPSTREAM), stdio(serve), options.calls)]
    with listening([*serve, "--http", "0"]) as url, listening([*UPSTREAM, "http"]) as direct:
        passed.append(await latency("HTTP", direct, url, options.calls))
        passed.append(await concurrency(url, options.clients))
    return all(passed)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--catalogs", type=Path, help="also time loading each source in a folder")
    options = parser.parse_args()
    for path in sorted(options.catalogs.iterdir()) if options.catalogs else []:
        if path.suffix in (".json", ".yaml"):
            began = time.perf_counter()
            count = len(Catalog.load(path))
            print(f"{path.name}: {count} tools in {time.perf_counter() - began:.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "mcp.json")
        server = {"command": UPSTREAM[0], "args": UPSTREAM[1:]}
        config.write_text(json.dumps({"mcpServers": {"echo": server}}))
        serve = [sys.executable, "-m", "toolsift", "serve", str(config), "--encoder", "none"]
        sys.exit(0 if anyio.run(measure, serve, options) else 1)


if __name__ == "__main__":
    main()
