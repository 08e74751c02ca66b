"""The harness's own cost: a scripted run the size of the protocol's, and one ten times larger.

The tasks are numbered copies of `dev`'s, so `heldout` is not touched. Each run is a whole
`toolsift bench` process with retrieval, statistics and the report.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from toolsift.storage import write_json_lines
from toolsift.suite.config import BUILT_IN
from toolsift.suite.export import write_tool_list
from toolsift.suite.plan import Design
from toolsift.suite.suite import load_suite

EPISODES_PER_TASK = 3 * 5


def stand_in(folder, per_cell):
    cells = {}
    for task in load_suite("dev").tasks:
        cells.setdefault((task.task_stratum, task.language), []).append(task)
    rows = []
    for number, slot in enumerate(Design(per_cell=per_cell).slots("stand-in")):
        task = cells[slot.task_stratum, slot.language][number % 3]
        rows.append(task.to_row() | vars(slot) | {"query": f"{task.query} ({number})"})
    (folder / "tasks").mkdir(parents=True)
    write_json_lines(folder / "tasks" / "tasks.jsonl", rows)
    catalog = json.dumps(str(BUILT_IN / "catalog"))
    settings = f"catalog = {catalog}\nsizes = [100, 250, 500]\nretrieval_sizes = [1000]\n"
    (folder / "suite.toml").write_text(f'name = "stand-in"\n{settings}')
    return len(rows) * EPISODES_PER_TASK


def measure(suite, out, *options):
    command = [sys.executable, "-m", "toolsift", "bench", "--suite", suite, "--out", out, *options]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the run failed")
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def seconds_to_open(report):
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page()
        started = time.perf_counter()
        page.goto(report.as_uri())
        page.wait_for_selector("#episodes details")
        return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inspect-python", help="a Python with inspect-ai, to time it as well")
    parser.add_argument("--skip-large", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        measure("dev", root / "warm", "--sample", "1")
        print(
            "| Harness | Episodes | Wall | CPU per episode | Peak memory |\n|---|---|---|---|---|"
        )
        for per_cell in (10,) if arguments.skip_large else (10, 100):
            episodes = stand_in(root / f"suite{per_cell}", per_cell)
            wall, cpu, memory = measure(root / f"suite{per_cell}", root / f"run{per_cell}")
            each = cpu / episodes * 1000
            print(f"| toolsift | {episodes:,} | {wall:.1f} s | {each:.2f} ms | {memory:.0f} MB |")
        if arguments.inspect_python:
            write_tool_list(root / "tools.json", load_suite("dev").catalogs[500])
            script = Path(__file__).with_name("inspect_peer.py")
            command = [arguments.inspect_python, script, root / "tools.json", "20"]
            peer = json.loads(subprocess.check_output(command))
            each = peer["cpu_seconds"] * 1000
            print(f"| Inspect AI {peer['version']}, 500 tools | 20 | | {each:.0f} ms | |")
        report = root / "run10" / "report.html"
        size, seconds = report.stat().st_size / 1e6, seconds_to_open(report)
        print(f"\nThe 11,700-episode report is {size:.0f} MB and opens in {seconds:.2f} s")


if __name__ == "__main__":
    main()
