"""Past a limit, a command refuses with a short message, under a cap on its memory."""

import gzip
import json
import shutil
import sys
from pathlib import Path

import pytest
from support.commands import run_apart
from support.parking import write_suite

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

MEMORY = 2**30
LARGE, DEEP, MANY = "limit of 256 MB", "deeper than the limit of 100", "limit of 2,000,000 values"
ROUTE = "route refund --encoder none --tools {}"
EVAL = "eval --encoder none --tools tools.json --queries {}"
SUITE = "suite export {folder} out"
REPORT = "report {folder}"
STUDY = "study {} --status"

ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)


def nested(depth):
    return "[" * depth + "]" * depth


def lists():
    """45 MB that would take over a gigabyte as Python's lists."""
    return "[" + "[]," * 15_000_000 + "0]"


def doubling_references():
    parts = {f"a{n}": {"allOf": [{"$ref": f"#/$defs/a{n + 1}"}] * 2} for n in range(40)}
    return json.dumps([{"name": "a", "inputSchema": {"$ref": "#/$defs/a0", "$defs": parts}}])


def shared_body():
    field = {"title": "", "description": "", "type": "string"} | {f"k{n}": 0 for n in range(20)}
    schema = {"properties": {f"p{n}": field for n in range(3000)}}
    body = {"content": {"application/json": {"schema": {"$ref": "#/A"}}}}
    paths = {f"/{n}": {"put": {"requestBody": body}} for n in range(3000)}
    return json.dumps({"openapi": "3.0.0", "paths": paths, "A": schema})


# The file, what it holds (a number is that many zero bytes), the command, and the message.
CASES = [
    ("huge.json", 2**32, ROUTE, LARGE),
    ("huge.csv", 2**32, EVAL, LARGE),
    ("huge.toml", 2**32, STUDY, LARGE),
    ("many.json", lists, "serve {}", MANY),
    ("many.jsonl", lists, EVAL, MANY),
    ("many.toml", lambda: f"a = {lists()}", STUDY, MANY),
    ("many.csv", lambda: "query,tool\n" + "ab," * 20_000_000, EVAL, MANY),
    ("cell.csv", f"query,tool\n{'a' * 200_000},refund", EVAL, "field limit (131072)"),
    ("line.jsonl", json.dumps({"query": "a", "tool": "b" * 2**24}), EVAL, "no tool is named"),
    ("deep.jsonl", f'{{"query": "a", "tool": {nested(1000)}}}', EVAL, DEEP),
    ("deep.toml", f"a = {nested(100_000)}", STUDY, DEEP),
    ("dotted.toml", "a." * 100_000 + "a = 1", STUDY, DEEP),
    ("aliases.yaml", ALIASES, ROUTE, MANY),
    ("references.json", doubling_references, "suite init new --tools {}", MANY),
    ("body.json", shared_body, ROUTE, MANY),
    ("suite-1/catalog/services/aliases.yaml", ALIASES, SUITE, MANY),
    ("suite-2/catalog/nesting.yaml", f"6: {nested(100_000)}", SUITE, DEEP),
    ("suite-3/tasks/deep.jsonl", nested(100_000), SUITE, DEEP),
    ("suite-4/suite.toml", 'name="a"\ncatalog=""\ndesign.per_cell=99999999', SUITE, "slots"),
    ("run-1/manifest.json", nested(1000), REPORT, DEEP),
    ("run-2/episodes.jsonl.gz", gzip.compress(bytes(2**20)) * 4096, REPORT, LARGE),
]


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    root = tmp_path_factory.mktemp("limits")
    (root / "tools.json").write_text('[{"name": "refund"}]')
    commands = {}
    for name, content, command, _ in CASES:
        folder = name.partition("/")[0]
        if command is SUITE:
            write_suite(root / folder)
        elif command is REPORT:
            stored = Path(__file__).parent / "stored" / "1" / "run"
            shutil.copytree(stored, root / folder, ignore=shutil.ignore_patterns("episodes*"))
        content = content() if callable(content) else content
        with (root / name).open("wb") as file:
            if isinstance(content, int):
                file.truncate(content)
            else:
                file.write(content.encode() if isinstance(content, str) else content)
        commands[name] = command.format(name, folder=folder)
    yield run_apart(commands, root, memory=MEMORY)
    shutil.rmtree(root)


@pytest.mark.parametrize(("name", "message"), [(case[0], case[-1]) for case in CASES])
def test_an_input_past_a_limit_is_refused(outcomes, name, message):
    status, errors = outcomes[name]
    assert (status, message in errors, len(errors) < 500) == (2, True, True), errors[-2000:]
