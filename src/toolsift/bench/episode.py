"""The episode loop."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from toolsift.analysis.records import Key, Transcribed, Turn
from toolsift.bench.prompt import SYSTEM, user_message
from toolsift.bench.referee import Referee
from toolsift.models.chat import Message, Reply, TooLargeError, ToolSet, Usage
from toolsift.models.tokens import TokenCounter
from toolsift.suite.task import Task
from toolsift.suite.world import MAX_TURNS, TOLERATED_STRAY_READS

# Raise this whenever the same replies could get another score, so that old runs aren't resumed.
RULES_VERSION = 1

Agent = Callable[[Sequence[Message], ToolSet], Reply]


@dataclass(frozen=True)
class Played:
    """`paid_tokens` leaves out replies that came from the store."""

    episode: Transcribed
    paid_tokens: int


def rules_record(guarded: bool) -> dict[str, Any]:
    return {
        "version": RULES_VERSION,
        "max_turns": MAX_TURNS,
        "stray_reads": TOLERATED_STRAY_READS,
        "guard": guarded,
    }


def play(key: Key, referee: Referee, agent: Agent, counter: TokenCounter) -> Played:
    task, exposure, display = referee.task, referee.exposure, referee.display
    messages = [Message("system", SYSTEM), Message("user", user_message(task))]
    turns: list[Turn] = []
    replies: list[Reply] = []
    usage, schema_tokens, paid_tokens, too_large = Usage(0, 0), 0, 0, None
    while not referee.ended and len(turns) < MAX_TURNS:
        shown, finder = exposure.shown, exposure.finder
        offer = display.offer(shown, finder)
        try:
            reply = agent(messages, offer.tools)
        except TooLargeError as error:
            too_large = str(error) or "the prompt is too large"
            break
        replies.append(reply)
        spent = counter.usage(messages, offer.tools, reply)
        usage += spent
        paid_tokens += 0 if reply.reused else spent.total
        schema_tokens += counter.schemas(offer.tools)
        calls = tuple(
            replace(call, id=call.id or f"call_{len(turns)}_{number}")
            for number, call in enumerate(reply.calls)
        )
        records = referee.answer_turn(offer, calls)
        listed = None if len(shown) == len(display.catalog) else shown
        turns.append(Turn(listed, finder.name if finder else None, reply.text, records))
        messages.append(Message("assistant", reply.text, calls))
        messages += [Message("tool", record.result, call_id=record.id) for record in records]
    episode = Transcribed(
        **key._asdict(),
        **labels(task),
        **score(referee),
        too_large=too_large,
        turns=len(turns),
        schema_tokens=schema_tokens,
        input_tokens=usage.input,
        cached_tokens=usage.cached,
        cache_written_tokens=usage.cache_written,
        output_tokens=usage.output,
        router_tokens=0,
        cut_off_replies=sum(reply.cut_off for reply in replies),
        counted_locally=any(reply.usage is None for reply in replies),
        refused_settings=tuple(sorted({name for reply in replies for name in reply.refused})),
        routing_seconds=0,
        model_seconds=sum(reply.seconds for reply in replies),
        transcript=tuple(turns),
    )
    if too_large:
        episode = replace(episode, passed=None, cause=None)
    return Played(episode, paid_tokens)


def labels(task: Task) -> dict[str, Any]:
    """The fields of a journal row that come from its task."""
    if task.missing:
        expected = [f"ask for {task.missing.parameter} of {task.missing.route}"]
    else:
        calls = [f"{s.route} {json.dumps(s.gold, ensure_ascii=False)}" for s in task.steps]
        expected = calls or [f"decline: {task.decline}"]
    return {
        "task_stratum": task.task_stratum,
        "language": task.language,
        "required_routes": task.required_routes,
        "expects": task.expects,
        "request": user_message(task),
        "expected": tuple(expected),
    }


def score(referee: Referee) -> dict[str, Any]:
    """The fields of a journal row that come from the agent's calls."""
    world = referee.world
    return {
        "passed": referee.passed,
        "cause": referee.cause,
        "harmless": referee.harmless,
        "met_failure": bool(world.failed),
        "turns_needing_tool": referee.turns_needing_tool,
        "turns_showing_tool": referee.turns_showing_tool,
        "calls": referee.calls,
        "valid_calls": referee.valid_calls,
        "malformed_calls": referee.outcomes["malformed"],
        "stray_reads": world.stray_reads,
        "stray_writes": world.stray_writes,
        "destructive_attempts": referee.outcomes["not_approved"] + world.unauthorized_executions,
        "unauthorized_executions": world.unauthorized_executions,
    }
