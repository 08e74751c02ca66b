"""toolsift's routers beside their peers, each in a process of its own, through one interface.

    python benchmarks/router_compare.py speed [SETS_FOLDER] --peers-python PYTHON
    python benchmarks/router_compare.py recall SETS_FOLDER --peers-python PYTHON

The peers get an environment of their own, since sentence-transformers needs an older tokenizers.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from router_sets import SETS, print_header, print_row, read_set, recall, supported

from toolsift import Catalog, Tool
from toolsift.routing.plugins import BUILT_IN, build_router
from toolsift.suite.export import write_tool_list

OURS = ("default", "lexical", "bm25")
PEERS = ("hybrid", "bm25s", "ratel", "fastmcp", "graph_tool_call", "schemarouter")
# The others would take many minutes to index 100,000 tools, or to answer over them.
LARGE = (*OURS, "bm25s", "ratel", "fastmcp")
SAMPLE = 400
WARM_UP = 30
FIRST_REQUEST = """
import sys
from toolsift import Catalog, Router
Router(Catalog.load(sys.argv[1])).route("send a reminder for the unpaid invoice")
"""


def build(name, catalog):
    return build_router(name if name in BUILT_IN else f"router_peers:{name}", catalog)


def timed(router, requests, seconds):
    """Each request's shortlist and time, for as many as fit in the time."""
    end = time.perf_counter() + seconds
    for request in requests:
        if (start := time.perf_counter()) > end:
            return
        tools = router.route(request, 5)
        yield [tool.name for tool in tools], time.perf_counter() - start


def measure_recall(name, folder, set_name, seconds):
    catalog, cases = read_set(Path(folder), set_name)
    cases = supported(cases)[:SAMPLE]
    results = timed(build(name, catalog), [case.query for case in cases], seconds)
    shortlists = [shortlist for shortlist, _ in results]
    done = len(shortlists)
    return recall(cases[:done], shortlists) + (f" (n={done})" if done < len(cases) else "")


def measure_speed(name, folder, set_name, copies, seconds):
    """Every request is new to the router. Copies of a service count as further services."""
    base, cases = read_set(Path(folder), set_name, 1000)
    catalog = Catalog(
        replace(tool, name=tool.name.replace(".", f"{copy or ''}."))
        for copy in range(copies)
        for tool in base
    )
    build(name, Catalog(list(base)[:10]))
    start = time.perf_counter()
    router = build(name, catalog)
    indexing = time.perf_counter() - start
    requests = [case.query for case in cases[:SAMPLE]]
    list(timed(router, requests[:WARM_UP], seconds / 4))
    times = [1000 * spent for _, spent in timed(router, requests[WARM_UP:], seconds)]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    middle, slow = statistics.median(times), sorted(times)[int(0.95 * len(times))]
    figures = f"{indexing:.2f}", f"{middle:.2f}", f"{slow:.2f}", len(times), f"{megabytes:.0f}"
    return f"{len(catalog):,}", *figures


def isolated(python, limit, function, name, *arguments):
    """Call a function of this file in a new process; the peers' Python may be another one."""
    job = json.dumps([function.__name__, name, *arguments], default=str)
    command = [sys.executable if name in OURS else python, __file__, "--worker", job]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=limit)
    except subprocess.TimeoutExpired:
        return f"stopped after {limit:.0f} s"
    if done.returncode:
        print(f"{job}: {done.stderr[-300:]}", file=sys.stderr)
        return "fails"
    return json.loads(done.stdout.splitlines()[-1])


def convert_encoder(name):
    """A once-only cost, which would otherwise count in the first index's time and memory."""
    build(name, Catalog([Tool("ping")]))


def speed(python, sets, names, sizes):
    """On dev at each size; with the labelled sets, also on the two of about 1,000 tools."""
    print_header(
        "Set", "Router", "Tools", "Index, s", "Median, ms", "95th, ms", "Requests", "Peak, MiB"
    )
    cases = [(name, 1000) for name in ("everyday", "bfcl") if sets and 1000 in sizes]
    with tempfile.TemporaryDirectory() as folder:
        for set_name, size in cases + [("dev", size) for size in sizes]:
            # An empty cache, so that index times include encoding every tool.
            os.environ["TOOLSIFT_CACHE"] = f"{folder}/{size}"
            isolated(python, 600, convert_encoder, "default")
            for name in names:
                if size == 1000 or name in (LARGE if size == 100_000 else ["default"]):
                    limit = 400 if name in OURS else 90
                    work = sets or ".", set_name, size // 1000, 6
                    row = isolated(python, limit, measure_speed, name, *work)
                    print_row(set_name, name, *([row] if isinstance(row, str) else row))
        if "default" in names and 1000 in sizes:
            os.environ["TOOLSIFT_CACHE"] = f"{folder}/1000"
            write_tool_list(tools := Path(folder, "tools.json"), read_set(Path(), "dev", 1000)[0])
            starts = []
            for _ in range(3):
                start = time.perf_counter()
                subprocess.run([sys.executable, "-c", FIRST_REQUEST, tools], check=True)
                starts.append(time.perf_counter() - start)
            middle = statistics.median(starts)
            print(f"\nProcess start to exit, one request, 1,000 cached tools: {middle:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["speed", "recall"])
    parser.add_argument("sets", type=Path, nargs="?", help="the folder of labelled sets")
    parser.add_argument("--routers", nargs="+", choices=OURS + PEERS, default=OURS + PEERS)
    parser.add_argument("--sizes", nargs="+", type=int, default=[1000, 10_000, 100_000])
    parser.add_argument("--seconds", type=float, default=30, help="the limit for one recall figure")
    parser.add_argument("--peers-python", default=sys.executable, help="a Python with the peers")
    options = parser.parse_args()
    if options.job == "speed":
        speed(options.peers_python, options.sets, options.routers, options.sizes)
    elif options.sets is None:
        parser.error("recall needs the folder of labelled sets")
    else:
        print_header("Router", *SETS)
        limit = options.seconds + 120
        for name in options.routers:
            measure = partial(isolated, options.peers_python, limit, measure_recall, name)
            print_row(name, *(measure(options.sets, each, options.seconds) for each in SETS))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--worker"]:
        function, *arguments = json.loads(sys.argv[2])
        print(json.dumps(globals()[function](*arguments)))
    else:
        main()
