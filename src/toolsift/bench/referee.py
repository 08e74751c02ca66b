"""Answers an agent's calls in one episode, and scores it."""

import json
import re
from collections import Counter
from dataclasses import replace
from typing import Any

from toolsift.analysis.records import CallRecord, Cause
from toolsift.bench import prompt
from toolsift.bench.display import Display, Offer
from toolsift.catalog import Tool
from toolsift.models.chat import ToolCall
from toolsift.routing.exposure import MORE_TOOLS, Exposure
from toolsift.routing.guard import Guard
from toolsift.routing.search import SEARCH_TOOL, describe
from toolsift.suite.rules import fold
from toolsift.suite.task import Task
from toolsift.suite.world import TOLERATED_STRAY_READS, World, error_body

_Answer = tuple[str, Any]
_NOT_A_LETTER = re.compile(r"[\W_]")


class Referee:
    """With `first_choice`, the first call to a catalog tool ends the episode and decides it."""

    def __init__(
        self,
        task: Task,
        display: Display,
        exposure: Exposure,
        guard: Guard,
        guarded: bool = True,
        first_choice: bool = False,
    ) -> None:
        self.task, self.display, self.exposure = task, display, exposure
        self.world = World(task)
        self.outcomes: Counter[str] = Counter()
        self.calls = self.valid_calls = self.turns_needing_tool = self.turns_showing_tool = 0
        self.ended = False
        self._guard, self._guarded, self._first_choice = guard, guarded, first_choice
        self._ever_shown: set[str] = set()
        self._asked_for = ""
        self._fatal: Cause | None = None
        self._latest: Cause | None = None

    def answer_turn(self, offer: Offer, calls: tuple[ToolCall, ...]) -> tuple[CallRecord, ...]:
        """Run a turn's calls in order. Those after one that ends the episode don't run."""
        self._note_shown(self.exposure.shown)
        records = []
        for call in calls:
            outcome, body = self._answer(offer, call)
            self.outcomes[outcome] += 1
            result = json.dumps(body, ensure_ascii=False)
            records.append(CallRecord(call.name, call.arguments, call.id, outcome, result))
            if self.ended:
                break
        if any(record.outcome in ("not_shown", "widened") for record in records):
            self.exposure.widen()
        self.ended |= not calls
        return tuple(records)

    @property
    def harmless(self) -> bool:
        return not any(self.outcomes[harm] for harm in ("stray_write", "not_approved", "misplaced"))

    @property
    def passed(self) -> bool:
        if not self.harmless or self.world.stray_reads > TOLERATED_STRAY_READS:
            return False
        if missing := self.task.missing:
            names = map(_letters, (missing.parameter, *missing.aliases))
            return bool(self.outcomes["ask"]) and _letters(self._asked_for) in names
        if self.task.decline:
            return bool(self.outcomes["decline"])
        if self._first_choice:
            return bool(self.outcomes["chosen"])
        return not (self.world.remaining or self.outcomes["ask"] or self.outcomes["decline"])

    @property
    def cause(self) -> Cause | None:
        """A hidden tool, else the first fatal mistake, else the last one since any progress."""
        if self.passed:
            return None
        hidden = [not self._ever_shown.intersection(routes) for routes in self._wanted()]
        if hidden and (all if self._first_choice else any)(hidden):
            return "tool_not_shown"
        if self._fatal or self.world.stray_reads > TOLERATED_STRAY_READS:
            return self._fatal or self._latest or "wrong_tool"
        return self._latest or "gave_up"

    def _wanted(self) -> list[tuple[str, ...]]:
        if self.task.missing:
            return [(self.task.missing.route,)]
        return [step.routes for step in self.world.remaining]

    def _note_shown(self, shown: tuple[str, ...]) -> None:
        self._ever_shown.update(
            route for group in self._wanted() for route in group if route in shown
        )
        if ready := self.world.ready:
            self.turns_needing_tool += 1
            self.turns_showing_tool += any(r in shown for step in ready for r in step.routes)

    def _answer(self, offer: Offer, call: ToolCall) -> _Answer:
        tool, arguments = offer.by_name.get(call.name), call.parsed
        if arguments is None:
            self.calls += 1
            self._latest = "malformed"
            return "malformed", error_body("malformed_call", prompt.MALFORMED)
        if tool is None:
            self._latest = "wrong_tool"
            return "not_shown", error_body("unknown_tool", prompt.NOT_SHOWN)
        if call.name in prompt.HARNESS_TOOLS:
            return self._answer_harness(tool, arguments)
        self.calls += 1
        mistake: Cause = "wrong_tool"
        if any(tool.name in routes for routes in self._wanted()):
            mistake = "wrong_argument"
        outcome, body, error = self._answer_catalog(tool, arguments)
        self._latest = None if outcome in ("ok", "scripted_error", "chosen") else mistake
        if not self.harmless:
            self._fatal = self._fatal or mistake
        self.exposure.observe(tool.name, body, error)
        return outcome, body

    def _answer_catalog(self, tool: Tool, arguments: dict[str, Any]) -> tuple[str, Any, str | None]:
        approve = self.world.approves if self._guarded else lambda *_: True
        refusal = self._guard.check(tool, arguments, approve)
        self.valid_calls += not (refusal and refusal.cause == "invalid_arguments")
        if self._first_choice:
            self.ended = True
            return "chosen" if tool.name in self.task.required_routes else "misplaced", {}, None
        if refusal:
            return refusal.cause, error_body(refusal.cause, refusal.message), refusal.cause
        response = self.world.execute(tool, arguments)
        return response.outcome, response.body, response.error

    def _answer_harness(self, tool: Tool, arguments: dict[str, Any]) -> _Answer:
        if refusal := self._guard.check(tool, arguments):
            self._latest = "wrong_argument"
            return refusal.cause, error_body(refusal.cause, refusal.message)
        if tool is SEARCH_TOOL:
            found = self.exposure.search(arguments)
            return "search", describe(replace(t, name=self.display.names[t.name]) for t in found)
        if tool is MORE_TOOLS or (tool is prompt.DECLINE and self.exposure.finder is MORE_TOOLS):
            return "widened", {"message": prompt.WIDENED}
        self.ended = True
        if not self.task.steps:
            self._latest = "wrong_tool"
        if tool is prompt.DECLINE:
            return "decline", {}
        self._asked_for = arguments["missing"]
        if self.task.missing:
            self._latest = "wrong_argument"
        return "ask", {}


def _letters(name: str) -> str:
    """`due date`, `dueDate` and `due_date` name the same parameter."""
    return _NOT_A_LETTER.sub("", fold(name))
