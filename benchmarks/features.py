"""Time every feature through each interface, and print one Markdown table.

    python benchmarks/features.py [--only GROUP,...] [--catalogs FOLDER] [--cpu]

A group starts with an empty vector cache for each input; the encoder is already downloaded.
Cold is the first time: in a new process, and with only what the group's earlier rows left in the
cache. Warm is the median of the next times. A command is a whole process either way, and a
router never gets the same request twice. `heldout` is never touched.
"""

import argparse
import compileall
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import chdir, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from importlib.resources import files
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import psutil
from features_inputs import operations, requests, write_inputs

SIZES = (20, 1000)
SOURCES = {
    "tools.json": "an MCP tool list",
    "openai.json": "OpenAI definitions",
    "openapi.json": "OpenAPI as JSON",
    "openapi.yaml": "OpenAPI as YAML",
    "functions.py": "Python functions",
    "servers.json": "an MCP server, with its start",
}
STAGE = '[[stages]]\nname = "{0}"\nrole = "{0}"\nsuite = "controlled"\n'
STUDY = 'name = "s"\nagent = "ceiling"\n' + "".join(map(STAGE.format, ("b1", "b2", "claim")))


@dataclass(frozen=True)
class Timer:
    cpu: bool
    given: str = ""
    serving: bool = False

    def now(self):
        if not self.cpu:
            return time.perf_counter()
        # Finding the running children takes a millisecond, so it is done only where there are any.
        running = psutil.Process().children(recursive=True) if self.serving else []
        ended = resource.getrusage(resource.RUSAGE_CHILDREN)[:2]
        return time.process_time() + sum(ended) + sum(sum(p.cpu_times()[:4]) for p in running)

    @contextmanager
    def timing(self, times):
        started = self.now()
        yield
        times.append(self.now() - started)

    def row(self, feature, interface, times):
        warm = _duration(median(times[1:]))
        cells = feature, interface, self.given, _duration(times[0]), warm
        print(f"| {' | '.join(cells)} |", flush=True)

    def call(self, feature, action, again=3, interface="library"):
        """`action` is given the number of its turn."""
        times = []
        for turn in range(1 + again):
            with self.timing(times):
                action(turn)
        self.row(feature, interface, times)

    def command(self, feature, line, note="", again=1):
        """`{}` in the line stands for the number of the turn."""
        action = partial(toolsift, line)
        self.call(f"`{feature}`{note}", action, again, "command line")


def _duration(seconds):
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.{0 if seconds * scale >= 10 else 1}f} {unit}"


def toolsift(line, turn=0):
    command = [sys.executable, "-m", "toolsift", *line.format(turn).split()]
    finished = subprocess.run(command, capture_output=True, text=True)
    if finished.returncode:
        sys.exit(f"toolsift {line}: {finished.stderr}")


def apart(function, *arguments):
    """In a process that has imported nothing of toolsift."""
    process = get_context("spawn").Process(target=function, args=arguments)
    process.start()
    process.join()
    if process.exitcode:
        sys.exit(1)


def start(timer):
    for code in ("pass", "import toolsift", "from toolsift import Catalog, Router"):
        run = partial(subprocess.run, [sys.executable, "-c", code], check=True)
        timer.call(f'`python -c "{code}"`', lambda _, run=run: run())
    timer.command("--help", "--help", again=3)


def load(timer, size):
    for name, kind in SOURCES.items():
        apart(load_one, timer, kind, name)


def load_one(timer, kind, path):
    from toolsift import Catalog

    timer.call(f"Load {kind}", lambda _: Catalog.load(path), again=1)


def router(timer, size):
    from toolsift import Catalog, Router

    catalog, seeds = Catalog.load("tools.json"), count(1)

    def measure(label, **options):
        built = []
        timer.call(f"Build a router{label}", lambda _: built.append(Router(catalog, **options)), 1)
        singles = [request for request, _ in requests(size, 51, next(seeds))]
        timer.call(f"`route`{label}", lambda turn: built[0].route(singles[turn]), 50)
        return built[0]

    measure(", words only", encoder=None)
    found = measure("")
    batches = [[request for request, _ in requests(size, 100, next(seeds))] for _ in range(3)]
    timer.call("`explain`", lambda turn: found.explain(batches[2][turn]), 20)
    timer.call("`route_many`, 100 requests", lambda turn: found.route_many(batches[turn]), 1)
    added = [replace(tool, name=f"{tool.name}_again") for tool in list(catalog)[:4]]
    timer.call("`add` one tool", lambda turn: found.add(added[turn]))
    timer.call("`remove` one tool", lambda turn: found.remove(added[turn].name))


def guard(timer, size):
    from toolsift import Catalog, Definitions, Guard

    catalog, check = Catalog.load("tools.json"), Guard().check
    tools, arguments = list(catalog), dict.fromkeys(operations(size)[0].fields, "x")
    timer.call("`Guard.check`", lambda _: check(tools[0], arguments), 100)
    timer.call("`Definitions.openai`, every tool", lambda _: Definitions(catalog).openai(tools))


def commands(timer, size):
    labelled = "--tools tools.json --queries requests.csv"
    timer.command("route --encoder none", "route permit-{} --tools tools.json --encoder none")
    timer.command("route", "route permit-{} --tools tools.json")
    timer.command("eval", f"eval {labelled}", ", 100 requests")
    timer.command("bench --queries", f"bench {labelled} --out run{{}}", ", 100 requests")


def gateway(timer, size):
    import anyio
    from mcp import Client, StdioServerParameters

    timer = replace(timer, serving=True)
    command = ["-m", "toolsift", "serve", "servers.json"]
    server = StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))
    read, times = operations(size)[0], defaultdict(list)
    call = {"name": read.name, "arguments": {read.fields[0]: "x"}}

    async def session(seed):
        started = timer.now()
        async with Client(server) as client:
            await client.list_tools()
            times["Start, and list the four tools"].append(timer.now() - started)
            for number, (request, _) in enumerate(requests(size, 21, seed)):
                search = "A later search" if number else "The first search, at once"
                for feature, name, arguments in (
                    (search, "search_tools", {"query": request}),
                    ("A call", "call_read", call),
                ):
                    with timer.timing(times[feature]):
                        result = await client.call_tool(name, arguments)
                    if result.is_error:
                        sys.exit(f"{name}: {result.content}")

    for seed in (1, 2):
        anyio.run(session, seed)
    for feature, found in times.items():
        timer.row(feature, "gateway", found)


def bench(timer, suite):
    timer.command("bench", f"bench --suite {suite} --out run{{}}")
    timer.command("bench", f"bench --suite {suite} --out run0", ", with nothing left to play")
    timer.command("report A", "report run0")
    timer.command("report A B", "report run0 run1")
    timer.command("rescore", "rescore run0 --out rescored{}")


def suites(timer, suite):
    for name in ("plan", "validate", "verify", "audit"):
        timer.command(f"suite {name}", f"suite {name} {suite}")
    timer.command("suite export", f"suite export {suite} exported{{}}")


def authoring(timer, size):
    timer.command("suite init", "suite init suite{} --tools tools.json")
    timer.command("suite freeze", "suite freeze suite{}")


def study(timer):
    Path("study.toml").write_text(STUDY)
    toolsift("study study.toml")
    replace(timer, given="three stages").command("study --status", "study study.toml --status")


PLAIN = {"": ()}
BY_SIZE = {f"{size:,} tools": (size,) for size in SIZES}
BY_SUITE = {"`controlled`, 23 tasks": ("controlled",), "`dev`, 234 tasks": ("dev",)}
GROUPS = {
    start: PLAIN,
    load: BY_SIZE,
    router: BY_SIZE,
    guard: BY_SIZE,
    commands: BY_SIZE,
    gateway: BY_SIZE,
    bench: BY_SUITE,
    suites: BY_SUITE,
    authoring: BY_SIZE,
    study: PLAIN,
}


def main():
    from toolsift.models.encoder import load_encoder
    from toolsift.storage import cache_dir

    names = [group.__name__ for group in GROUPS]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", default=",".join(names), help="of: %(default)s")
    parser.add_argument("--catalogs", type=Path, help="also load each document in this folder")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    options = parser.parse_args()
    chosen = options.only.split(",")
    if unknown := set(chosen) - set(names):
        parser.error(f"no group {', '.join(sorted(unknown))}; give some of {', '.join(names)}")
    documents = sorted(options.catalogs.iterdir()) if options.catalogs else []
    # As pip does on install. Otherwise each process might compile toolsift again.
    compileall.compile_dir(str(files("toolsift")), quiet=1)
    load_encoder()
    encoders = cache_dir("encoders").resolve()
    print("| Feature | Interface | Input | Cold | Warm |\n|---|---|---|---|---|", flush=True)
    for group in (group for group in GROUPS if group.__name__ in chosen):
        for given, arguments in GROUPS[group].items():
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                os.environ["TOOLSIFT_CACHE"] = str(Path(folder, "cache"))
                (cache_dir() / "encoders").symlink_to(encoders)
                if GROUPS[group] is BY_SIZE:
                    write_inputs(Path(folder), *arguments)
                apart(group, Timer(options.cpu, given), *arguments)
        for path in documents if group is load else []:
            if path.suffix in (".json", ".yaml"):
                timer = Timer(options.cpu, f"{path.stat().st_size / 1e6:.1f} MB")
                apart(load_one, timer, f"`{path.name}`", path)


if __name__ == "__main__":
    main()
