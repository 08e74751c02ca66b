"""Whether a task makes sense on its catalog."""

from collections.abc import Iterator
from functools import lru_cache

import jsonschema_rs

from toolsift.catalog import Catalog, Effect, Tool
from toolsift.catalog.schema import compile_schema, violation
from toolsift.errors import nearest
from toolsift.suite.rules import is_moment
from toolsift.suite.task import Call, Task


def task_problems(task: Task, catalog: Catalog) -> Iterator[str]:
    routes = [route for step in task.steps for route in step.routes] + list(task.oracle_routes)
    if outside := [route for route in routes if route not in catalog]:
        hint = nearest(outside[0], catalog.names)
        yield f"route {outside[0]!r} is outside the suite's smallest catalog{hint}"
        return
    if task.missing and task.missing.parameter not in catalog[task.missing.route].required_inputs:
        yield f"{task.missing.parameter!r} is not a required input of {task.missing.route}"
    for step in task.steps:
        for call in step.calls:
            tool = catalog[call.route]
            if tool.effect is Effect.DESTRUCTIVE and not step.approved:
                yield f'step {step.id}: {tool.name} is destructive, so it needs "approved": true'
            yield from (f"step {step.id}: {problem}" for problem in _call_problems(call, tool))


def _call_problems(call: Call, tool: Tool) -> Iterator[str]:
    for name in (*call.arguments, *call.free):
        if name not in tool.inputs:
            yield f"{tool.name} has no input {name!r}{nearest(name, tool.inputs)}"
    for name in tool.required_inputs:
        if name in call.arguments and call.arguments[name].optional:
            yield f"{name!r} is required by {tool.name}, so its rule can't be optional"
    variants = [call.gold] + [
        {**call.gold, name: value}
        for name, rule in call.arguments.items()
        for value in rule.values[1:]
    ]
    for arguments in variants:
        if problem := violation(_validator(tool), arguments):
            yield f"the arguments break the schema of {tool.name}: {problem}"
            return


@lru_cache(maxsize=1024)
def _validator(tool: Tool) -> jsonschema_rs.Validator:
    return compile_schema(tool.input_schema, tool.name, {"date-time": is_moment})
