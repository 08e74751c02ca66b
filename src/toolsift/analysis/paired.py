"""One set of episodes against another on the same tasks: a condition against FULL, or two runs."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from toolsift.analysis.bootstrap import Interval, TaskDifference, clustered, stratified
from toolsift.analysis.records import Episode

Pair = tuple[Episode, Episode]


@dataclass(frozen=True)
class Comparison:
    """`finding` follows `lead`. `sensitive_to` names the intervals that would find otherwise."""

    tasks: int
    dropped_pairs: int
    finding: str
    lead: Interval
    primary: Interval
    checks: dict[str, Interval]
    sensitive_to: list[str]
    supported: Interval | None
    schema_token_ratio: float | None
    input_token_ratio: float | None


def compare(
    episodes: Sequence[Episode], baseline: Sequence[Episode], comparisons: int = 3
) -> Comparison | None:
    """None when no pair was scored on both sides."""
    partners = {_slot(episode): episode for episode in baseline}
    matched = [(one, other) for one in episodes if (other := partners.get(_slot(one)))]
    pairs = [pair for pair in matched if all(episode.passed is not None for episode in pair)]
    if not pairs:
        return None
    tasks = task_differences(pairs)
    intervals = stratified(tasks, comparisons)
    checks = {
        "small_cell": intervals.small_cell,
        "multiplicity": intervals.multiplicity,
        "route_clusters": clustered(tasks),
        "overflows": _against_the_first(matched) if len(pairs) < len(matched) else intervals.lead,
    }
    finding = intervals.lead.finding
    others = {"primary": intervals.primary, **checks}
    supported = task_differences([pair for pair in pairs if pair[0].expects == "complete"])
    return Comparison(
        tasks=len(tasks),
        dropped_pairs=len(matched) - len(pairs),
        finding=finding,
        lead=intervals.lead,
        primary=intervals.primary,
        checks=checks,
        sensitive_to=[name for name, interval in others.items() if interval.finding != finding],
        supported=stratified(supported).lead if supported else None,
        schema_token_ratio=_ratio(pairs, lambda episode: episode.schema_tokens),
        input_token_ratio=_ratio(pairs, lambda e: e.input_tokens + e.router_tokens),
    )


def task_differences(pairs: Sequence[Pair]) -> list[TaskDifference]:
    """Catalog sizes and repeats are averaged inside a task, so they never count as more tasks."""
    by_task: dict[str, list[Pair]] = defaultdict(list)
    for pair in pairs:
        by_task[pair[0].semantic_task_id].append(pair)
    differences = []
    for name, group in sorted(by_task.items()):
        task = group[0][0]
        value = fmean(bool(one.passed) - bool(other.passed) for one, other in group)
        cluster = frozenset(task.required_routes) or name
        differences.append(TaskDifference(value, (task.task_stratum, task.language), cluster))
    return differences


def _against_the_first(matched: Sequence[Pair]) -> Interval:
    """With no pair dropped: an overflow fails the first side, and passes the baseline."""
    pairs = [
        (one, replace(other, passed=True) if other.too_large else other) for one, other in matched
    ]
    return stratified(task_differences(pairs)).lead


def _slot(episode: Episode) -> tuple[str, int, int]:
    return episode.semantic_task_id, episode.catalog_size, episode.repeat


def _ratio(pairs: Sequence[Pair], tokens: Callable[[Episode], int]) -> float | None:
    baseline = sum(tokens(other) for _, other in pairs)
    return sum(tokens(one) for one, _ in pairs) / baseline if baseline else None
