"""Checks on a task's labels: they replay, and every value comes from somewhere."""

import re
from collections.abc import Iterator
from typing import Any

from toolsift.catalog import Catalog, Tool
from toolsift.catalog.schema import compile_schema, violation
from toolsift.suite.audit.finding import Finding
from toolsift.suite.rules import Rule, fold
from toolsift.suite.task import Call, Step, Task
from toolsift.suite.world import MAX_TURNS, World


def gold_findings(task: Task, catalog: Catalog) -> Iterator[Finding]:
    here = (task.semantic_task_id,)
    known: dict[str, str] = {}
    for step in task.steps:
        before = " ".join(
            [fold(task.query), str(task.today or ""), *map(known.__getitem__, step.after)]
        )
        known[step.id] = f"{before} {_flatten([step.output, step.error and step.error.message])}"
        for call in step.calls:
            tool = catalog[call.route]
            if not _replays(task, catalog, step, call):
                yield Finding("replay", here, f"step {step.id} does not replay")
            for name, rule in call.arguments.items():
                if not (rule.optional or _has_source(rule, tool.inputs[name], before)):
                    detail = f"step {step.id}: {name} is not in the request or an earlier output"
                    yield Finding("provenance", here, detail)
            if problem := _output_problem(call, tool):
                yield Finding("output", here, f"step {step.id}: {problem}")


def _replays(task: Task, catalog: Catalog, varied: Step, variant: Call) -> bool:
    """Whether the gold calls, with `variant` standing in for one step, finish the task in time.

    Steps that are ready together are tried both ways round, since a loose rule in one can swallow
    the call that was meant for another.
    """
    for direction in (1, -1):
        world = World(task)
        for _ in range(MAX_TURNS):
            for step in world.ready[::direction]:
                call = variant if step is varied else step
                world.execute(catalog[call.route], call.gold)
                if step.id not in world.done | world.failed:
                    return False
        if world.remaining or world.stray_reads or world.stray_writes:
            return False
    return True


def _has_source(rule: Rule, schema: Any, known: str) -> bool:
    if rule.source:
        return fold(rule.source) in known
    if rule.text:
        return any(fold(term) in known for term in rule.mentions or ("",))
    return any(_appears(value, schema, known) for value in rule.values)


def _appears(value: Any, schema: Any, known: str) -> bool:
    schema = schema if isinstance(schema, dict) else {}
    if isinstance(value, bool) or "enum" in schema or schema.get("default") == value:
        return True
    if isinstance(value, list):
        return all(_appears(item, schema.get("items"), known) for item in value)
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        return all(_appears(item, fields.get(key), known) for key, item in value.items())
    text = fold(str(value))
    if not isinstance(value, str):
        text = text.removesuffix(".0")
    # Digits must not be the middle of a longer number.
    return re.search(rf"(?<!\d){re.escape(text)}(?!\d)", known) is not None


def _flatten(value: Any) -> str:
    if isinstance(value, dict | list):
        return " ".join(map(_flatten, value.values() if isinstance(value, dict) else value))
    return "" if value is None else fold(str(value))


def _output_problem(call: Call, tool: Tool) -> str | None:
    if call.output is None or tool.output_schema is None:
        return None
    if violation(compile_schema(tool.output_schema, tool.name), call.output):
        return "the output has a value of the wrong type for its tool"
    if field := next(_undeclared(call.output, tool.output_schema), None):
        return f"the output has a field {field!r} that its tool doesn't declare"
    return None


def _undeclared(value: Any, schema: Any) -> Iterator[str]:
    if isinstance(value, list) and isinstance(schema, dict):
        for item in value:
            yield from _undeclared(item, schema.get("items"))
    elif isinstance(value, dict) and isinstance(schema, dict) and "properties" in schema:
        for key, item in value.items():
            if key not in schema["properties"]:
                yield key
            yield from _undeclared(item, schema["properties"].get(key))
