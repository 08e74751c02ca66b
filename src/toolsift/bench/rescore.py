"""Scoring a run again from its journal, with today's rules and labels and no model."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from toolsift.analysis.records import Transcribed, Turn
from toolsift.analysis.run import MANIFEST, Run, load_run
from toolsift.bench.display import Display
from toolsift.bench.episode import labels, rules_record, score
from toolsift.bench.journal import appending, begin, locked
from toolsift.bench.manifest import describe_suite
from toolsift.bench.prompt import HARNESS_TOOLS, user_message
from toolsift.bench.referee import Referee
from toolsift.catalog import Tool
from toolsift.errors import InputError
from toolsift.models.chat import ToolCall
from toolsift.routing.exposure import Exposure
from toolsift.routing.guard import Guard
from toolsift.suite.suite import Suite
from toolsift.suite.world import MAX_TURNS


class _Recorded(Exposure):
    """Shows what the journal says was shown."""

    turn: Turn

    @property
    def finder(self) -> Tool | None:
        return HARNESS_TOOLS.get(self.turn.finder or "")


def rescore(run: Run, suite: Suite, out: Path) -> Run:
    """An episode in which the agent would now have been told something else is left pending."""
    old = run.manifest
    info = describe_suite(suite)
    if info.catalogs_digest != old.suite.catalogs_digest:
        raise InputError(f"the catalogs of {suite.name} are not the ones that this run showed")
    tasks = {task.semantic_task_id: task for task in suite.tasks}
    if lost := [name for name in old.task_ids if name not in tasks]:
        raise InputError(f"{suite.name} has no task {lost[0]}, which this run played")
    for episode in run.transcripts():
        if episode.request != user_message(tasks[episode.semantic_task_id]):
            raise InputError(f"the request of {episode.semantic_task_id} has changed; run it anew")
    guarded = old.rules["guard"]
    changes = {
        "suite": info.model_copy(update={"sealed": info.sealed or old.suite.sealed}),
        "rules": rules_record(guarded),
        "relabelled": old.relabelled or info.digest != old.suite.digest,
    }
    manifest = old.model_copy(update=changes)
    rows = [replace(row, needs=tasks[row.semantic_task_id].needs) for row in run.retrieval]
    displays, guard = {size: Display(suite.catalogs[size]) for size in old.sizes}, Guard()
    with locked(out):
        if (out / MANIFEST).exists():
            raise InputError(f"{out} already holds a run; give another --out")
        begin(out, manifest, rows)
        with appending(out) as append:
            for episode in run.transcripts():
                task, display = tasks[episode.semantic_task_id], displays[episode.catalog_size]
                exposure = _Recorded(())
                referee = Referee(task, display, exposure, guard, guarded, suite.first_choice)
                if turns := _replay(episode, referee, exposure):
                    append(replace(episode, **labels(task), **score(referee), transcript=turns))
                elif episode.too_large:
                    append(replace(episode, **labels(task)))
        return load_run(out)


def _replay(episode: Transcribed, referee: Referee, exposure: _Recorded) -> tuple[Turn, ...]:
    """The turns as they are answered now, or none if the agent's later replies no longer follow."""
    oracle = tuple(sorted(referee.task.oracle_routes))
    turns = []
    for turn in () if episode.too_large else episode.transcript:
        shown = tuple(referee.display.catalog.names) if turn.shown is None else turn.shown
        if referee.ended or (episode.condition == "ORACLE" and shown != oracle):
            return ()
        exposure.turn, exposure.shown = turn, shown
        calls = tuple(ToolCall(call.name, call.arguments, call.id) for call in turn.calls)
        answered = referee.answer_turn(referee.display.offer(shown, exposure.finder), calls)
        # A search is the router's doing, and is kept as it was.
        records = tuple(
            was if was.outcome == "search" else now
            for was, now in zip(turn.calls, answered, strict=False)
        )
        turns.append(replace(turn, calls=records))
    heard = zip(episode.transcript[:-1], turns, strict=False)
    faithful = all(_results(was) == _results(now) for was, now in heard)
    return tuple(turns) if faithful and (referee.ended or len(turns) == MAX_TURNS) else ()


def _results(turn: Turn) -> Sequence[str]:
    return [call.result for call in turn.calls]
