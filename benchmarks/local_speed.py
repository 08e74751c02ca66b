"""Compare `--agent local` with a llama.cpp server on episodes per hour and ORACLE pass.

Start the server yourself, with the same model and tool calling on, and leave the machine idle:

    python benchmarks/local_speed.py http://127.0.0.1:8080/v1 --out runs/local-speed

Both agents play the same episodes, one agent after the other, with no stored reply. Each time is
that of the whole command, so `local` pays for loading its model and the server does not. Restart
the server between comparisons: it keeps prompts cached.
"""

import argparse
import json
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

from toolsift.models.chat import Message
from toolsift.models.local import DEFAULT_MODEL, LocalModel
from toolsift.storage import read_json_lines, write_json

TARGET = 2


def measure(options: list[str], out: Path) -> dict[str, float]:
    toolsift = Path(sysconfig.get_path("scripts"), "toolsift")
    command = [toolsift, "bench", *options, "--out", out, "--json"]
    started = time.perf_counter()
    run = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    seconds = time.perf_counter() - started
    if run.returncode:
        sys.exit(f"the run in {out} did not finish, so there is nothing to compare")
    rows = [row for _, row in read_json_lines(out / "episodes.jsonl")]
    if any(row["passed"] is None for row in rows):
        sys.exit(f"some episodes in {out} overflowed the context; give the model a longer one")
    return {
        "episodes": len(rows),
        "seconds": seconds,
        "episodes_per_hour": len(rows) / seconds * 3600,
        "oracle_pass": json.loads(run.stdout)["conditions"]["ORACLE"]["pass_rate"],
        **{
            key: sum(row[key] for row in rows) for key in ("turns", "input_tokens", "output_tokens")
        },
    }


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("url", help="the server's address, ending in /v1")
    parser.add_argument("--out", type=Path, required=True, help="a new folder for both runs")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--sample", default="13")
    parser.add_argument("--sizes", default="100")
    parser.add_argument("--conditions", default="FULL,SR-5,SR-10,SR-PROGRESSIVE,ORACLE")
    parser.add_argument("--slots", default="8", help="the server's --parallel")
    args = parser.parse_args()
    if "ORACLE" not in args.conditions.split(","):
        parser.error("--conditions must include ORACLE")
    if args.out.exists():
        parser.error(f"{args.out} exists, and a resumed run would look fast; name a new folder")

    # Downloading and converting happen once in a model's life, so they stay out of the timing.
    model = LocalModel(args.model, max_tokens=1)
    model.complete([Message("user", "Hello")])
    model.close()

    # BM25 has no index to download or cache, which would burden only the first run.
    shared = ["--suite", "dev", "--router", "bm25", "--no-cache", "--sample", args.sample]
    shared += ["--sizes", args.sizes, "--conditions", args.conditions, "--reply-tokens", "256"]
    hosted = ["--agent", f"openai:{args.model}", "--base-url", args.url]
    server = measure([*shared, *hosted, "--concurrency", args.slots], args.out / "llama.cpp")
    local = measure([*shared, "--agent", f"local:{args.model}"], args.out / "local")

    ratio = local["episodes_per_hour"] / server["episodes_per_hour"]
    met = ratio >= TARGET and local["oracle_pass"] >= server["oracle_pass"]
    result = {"options": shared, "local": local, "llama.cpp": server, "ratio": ratio, "met": met}
    write_json(args.out / "result.json", result)
    print(json.dumps(result, indent=2))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
