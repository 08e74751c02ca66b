"""Two runs on the same suite, such as two routers or two agents, paired task by task."""

from dataclasses import dataclass

from toolsift.analysis.metrics import grouped, pass_rate
from toolsift.analysis.paired import Comparison, compare
from toolsift.analysis.run import Run
from toolsift.errors import InputError


@dataclass(frozen=True)
class Contrast:
    """Over the episodes that both runs scored. The comparison is the second less the first."""

    first_pass_rate: float | None
    second_pass_rate: float | None
    comparison: Comparison


@dataclass(frozen=True)
class RunComparison:
    differences: list[str]
    conditions: dict[str, Contrast]


def compare_runs(first: Run, second: Run) -> RunComparison:
    names = f"{first.folders[0]} and {second.folders[0]}"
    if first.manifest.suite.digest != second.manifest.suite.digest:
        raise InputError(f"{names} ran different suites, so their tasks can't be paired")
    runs = (first, second)
    shared = set.intersection(
        *({episode.key for episode in run.episodes if not episode.too_large} for run in runs)
    )
    before, after = (grouped(run.episodes, "condition", list) for run in runs)
    conditions = {}
    for condition in first.manifest.conditions:
        arms = before.get(condition.name, []), after.get(condition.name, [])
        if comparison := compare(arms[1], arms[0]):
            rates = [pass_rate(e for e in arm if e.key in shared) for arm in arms]
            conditions[condition.name] = Contrast(rates[0], rates[1], comparison)
    if not conditions:
        raise InputError(f"{names} have no scored episode in common")
    return RunComparison(first.manifest.differences(second.manifest), conditions)
