"""The scripted agent that does the right thing whenever the tools on show allow it."""

import json
from collections.abc import Sequence
from typing import Any

from toolsift.bench.display import Display
from toolsift.bench.prompt import ASK_USER, DECLINE
from toolsift.models.chat import Message, Reply, ToolCall, ToolSet
from toolsift.routing.exposure import MORE_TOOLS
from toolsift.routing.search import SEARCH_TOOL
from toolsift.suite.task import Task
from toolsift.suite.world import World

CEILING = "ceiling"


class Ceiling:
    """Plays one episode. It reads the gold steps, so its pass rate is an upper bound."""

    def __init__(self, task: Task, display: Display) -> None:
        self._task, self._display = task, display
        self._progress = World(task)
        self._searched: set[str] = set()

    def complete(self, messages: Sequence[Message], tools: ToolSet) -> Reply:
        task, names = self._task, self._display.names
        shown = {spec.name for spec in tools.specs}
        if task.decline:
            return _decline()
        if task.missing:
            if names[task.missing.route] in shown:
                return _reply(ASK_USER.name, {"missing": task.missing.parameter})
            return self._look_for(task.missing.route, shown)
        ready = self._progress.ready
        if not ready:
            return Reply("Done.")
        calls: list[ToolCall] = []
        for step in ready:
            if call := next((call for call in step.calls if names[call.route] in shown), None):
                self._progress.execute(self._display.catalog[call.route], call.gold)
                calls += _reply(names[call.route], call.gold).calls
        return Reply(calls=tuple(calls)) if calls else self._look_for(ready[0].route, shown)

    def _look_for(self, route: str, shown: set[str]) -> Reply:
        if MORE_TOOLS.name in shown:
            return _reply(MORE_TOOLS.name, {})
        if SEARCH_TOOL.name in shown and route not in self._searched:
            self._searched.add(route)
            tool = self._display.catalog[route]
            return _reply(SEARCH_TOOL.name, {"query": f"{tool.name} {tool.description}"})
        return _decline()


def _reply(name: str, arguments: dict[str, Any]) -> Reply:
    return Reply(calls=(ToolCall(name, json.dumps(arguments, ensure_ascii=False)),))


def _decline() -> Reply:
    return _reply(DECLINE.name, {"reason": "No tool in the list does this."})
