"""Starting a small, working suite on a user's own tools."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import tomli_w

from toolsift.catalog import Catalog, Effect, Tool
from toolsift.errors import InputError
from toolsift.storage import write_bytes, write_json_lines
from toolsift.suite.checks import task_problems
from toolsift.suite.config import FORMAT_VERSION
from toolsift.suite.export import write_tool_list
from toolsift.suite.task import Task

_EXAMPLES = 4
_PLACEHOLDERS = {"integer": 1, "number": 1, "boolean": True, "array": [], "object": {}}


def start_suite(catalog: Catalog, folder: Path) -> int:
    """Write the suite, and return how many starter tasks it has. They are there to be rewritten."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty; give a new folder")
    calls = list(islice(_call_rows(catalog), _EXAMPLES))
    rows = [*calls, *islice(_ask_rows(catalog), 1), _decline_row()]
    (folder / "tasks").mkdir(parents=True)
    write_tool_list(folder / "tools.json", catalog)
    name = folder.resolve().name
    config = {"format_version": FORMAT_VERSION, "name": name, "catalog": "tools.json"}
    write_bytes(folder / "suite.toml", tomli_w.dumps(config).encode())
    write_json_lines(folder / "tasks" / "tasks.jsonl", rows)
    return len(rows)


def _call_rows(catalog: Catalog) -> Iterator[dict[str, Any]]:
    """A task for each tool whose required inputs take a simple placeholder."""
    tools = list(catalog)
    stride = max(1, len(tools) // _EXAMPLES)
    for place in sorted(range(len(tools)), key=lambda place: place % stride):
        tool = tools[place]
        values = {name: _placeholder(tool, name) for name in tool.required_inputs}
        step = {
            "route": tool.name,
            "arguments": {name: {"equals": value} for name, value in values.items()},
            **({"approved": True} if tool.effect is Effect.DESTRUCTIVE else {}),
        }
        details = "".join(f", {name} {json.dumps(value)}" for name, value in values.items())
        row = _row(f"call-{tool.name}", "single_tool_exact", _purpose(tool) + details, steps=[step])
        if None not in values.values() and not any(task_problems(Task(**row), catalog)):
            yield row


def _ask_rows(catalog: Catalog) -> Iterator[dict[str, Any]]:
    for tool in catalog:
        if len(tool.required_inputs) == 1:
            missing = {"route": tool.name, "parameter": tool.required_inputs[0]}
            yield _row("ask", "insufficient_information", f"{_purpose(tool)}?", missing=missing)


def _decline_row() -> dict[str, Any]:
    query = "Have a piano tuner come round to my mother's flat on Saturday morning"
    return _row("decline", "out_of_domain", query, decline="No tool books tradespeople.")


def _row(name: str, stratum: str, query: str, **outcome: Any) -> dict[str, Any]:
    slot = {"semantic_task_id": name, "task_stratum": stratum, "language": "en"}
    return {**slot, "query": query, **outcome}


def _purpose(tool: Tool) -> str:
    sentence = tool.description.strip().split("\n")[0].split(". ")[0].rstrip(".")
    return sentence or f"Run {tool.name}"


def _placeholder(tool: Tool, name: str) -> Any:
    schema = tool.inputs.get(name)
    if not isinstance(schema, dict):
        return None
    choices = schema.get("enum") or [schema.get("default", schema.get("minimum"))]
    if choices[0] is not None:
        return choices[0]
    return _PLACEHOLDERS.get(str(schema.get("type")), f"my-{name}")
