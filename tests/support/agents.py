"""Agents and routers for `module:callable`, honest and otherwise."""

import json
import sys
import time
from functools import cache

from support.parking import tasks
from toolsift.models.chat import TooLargeError
from toolsift.suite.task import Task


def calling(*calls):
    return {
        "tool_calls": [
            {"function": {"name": name, "arguments": json.dumps(arguments)}}
            for name, arguments in calls
        ]
    }


def silent(messages, tools):
    return "I have taken care of it."


def decliner(messages, tools):
    return calling(("decline", {"reason": "no"}))


def asker(messages, tools):
    names = {name for tool in tools for name in tool["function"]["parameters"]["properties"]}
    return calling(("ask_user", {"missing": ", ".join(sorted(names))}))


def calls_everything(messages, tools):
    def filler(schema):
        by_type = {"string": "x", "array": [], "boolean": True}
        return schema.get("enum", [by_type.get(schema["type"], schema.get("minimum", 1))])[0]

    if len(messages) > 2:
        return decliner(messages, tools)
    definitions = [tool["function"] for tool in tools[:-2]]
    return calling(
        *(
            (found["name"], {k: filler(v) for k, v in found["parameters"]["properties"].items()})
            for found in definitions
        )
    )


@cache
def _parking_tasks():
    return {row["query"]: Task(**row) for row in tasks()}


def solver(messages, tools):
    """Solves the parking suite from the conversation alone, one call a turn."""
    task = _parking_tasks()[messages[1]["content"]]
    if task.decline:
        return decliner(messages, tools)
    if task.missing:
        return calling(("ask_user", {"missing": task.missing.parameter}))
    plan = [step for step in task.steps for _ in range(1 + bool(step.error and step.output))]
    made = sum(m["role"] == "tool" and "unknown_tool" not in m["content"] for m in messages)
    if made == len(plan):
        return {"content": "Done."}
    return calling((plan[made].route.replace(".", "_"), plan[made].gold))


def slow_solver(messages, tools):
    time.sleep(0.03)
    return solver(messages, tools)


def overflowing(messages, tools):
    if len(tools) > 13:
        raise TooLargeError
    return solver(messages, tools)


def slow_on_many_tools(messages, tools):
    if len(tools) > 7:
        raise TimeoutError("too slow")
    return solver(messages, tools)


def untidy(messages, tools):
    deep = '{"gate": ' + "[" * 500 + "]" * 500 + "}"
    call = {"function": {"name": "parking_open_gate", "arguments": deep}}
    return {"content": "half a pair \ud83d", "tool_calls": [call], "usage": {"prompt_tokens": 10.5}}


def exiting(*_):
    sys.exit(0)


def first_tool(messages, tools):
    return calling((tools[0]["function"]["name"], {}))


def parking_first(catalog):
    names = sorted(catalog.names, key=lambda name: not name.startswith("parking"))
    return lambda request, k: names[:k]


def canteen_first(catalog):
    return lambda request, k: catalog.names[:k]


def raising_router(catalog):
    return lambda request, k: 1 / 0


def inventing_router(catalog):
    return lambda request, k: ["made.up"]


def greedy_router(catalog):
    return lambda request, k: list(catalog)


def repeating_router(catalog):
    return lambda request, k: [catalog.names[0]] * 2
