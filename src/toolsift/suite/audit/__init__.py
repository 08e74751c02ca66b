"""What identity checks miss: templates, translations, give-aways and labels that can't be met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolsift.suite.audit.finding import Finding
from toolsift.suite.audit.gold import gold_findings
from toolsift.suite.audit.likeness import compare, likeness_findings
from toolsift.suite.audit.wording import language_findings, names_operation
from toolsift.suite.config import Limits
from toolsift.suite.suite import Suite
from toolsift.suite.task import Task


@dataclass(frozen=True)
class Audit:
    figures: dict[str, float]
    findings: list[Finding]


def audit(suite: Suite, others: Sequence[Suite] = (), *, by_meaning: bool = True) -> Audit:
    """Audit a suite, and check that it shares no task with `others`.

    Without `by_meaning` it needs no model, and misses translations and paraphrases.
    """
    tasks, limits = suite.tasks, suite.config.audit
    theirs = [task for other in others for task in other.tasks]
    likeness = compare(tasks, theirs, by_meaning=by_meaning)
    uses = Counter(route for task in tasks for route in task.required_routes)
    judged = [
        task
        for task in tasks
        if task.oracle_routes and not {task.task_stratum, task.language} & set(limits.may_name)
    ]
    named = tuple(task.semantic_task_id for task in judged if names_operation(task))
    named_share = len(named) / len(judged) if judged else 0
    findings = [
        *likeness_findings(likeness, limits),
        *language_findings(tasks),
        *(finding for task in tasks for finding in gold_findings(task, suite.smallest)),
        *_route_findings(tasks, uses, limits),
    ]
    if named_share > limits.max_named_share:
        detail = f"{named_share:.0%} name their operation; at most {limits.max_named_share:.0%} may"
        findings.append(Finding("give_away", named, detail))
    figures = {
        "tasks": len(tasks),
        "routes_required": len(uses),
        "largest_route_share": max(uses.values(), default=0) / len(tasks),
        "share_naming_operation": named_share,
        "closest_wording": float(likeness.wording.max()),
    }
    if by_meaning:
        figures["closest_meaning"] = float(likeness.meaning.max())
    return Audit(figures, findings)


def _route_findings(tasks: Sequence[Task], uses: Counter[str], limits: Limits) -> Iterator[Finding]:
    if len(uses) < limits.min_routes:
        yield Finding("coverage", (), f"{len(uses)} routes are required, not {limits.min_routes}")
    for route, count in uses.items():
        if count / len(tasks) > limits.max_route_share:
            yield Finding("overuse", (), f"{route} is required by {count} of {len(tasks)} tasks")
    for task in tasks:
        if any(route.partition(".")[0] in limits.never_requires for route in task.oracle_routes):
            yield Finding("reserved", (task.semantic_task_id,), "requires a reserved service")
