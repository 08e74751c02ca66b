"""A run's verdict in words, generated from its gates."""

from collections.abc import Iterator
from dataclasses import dataclass

from toolsift.analysis import figures
from toolsift.analysis.gates import Gate, Status
from toolsift.analysis.paired import Comparison
from toolsift.analysis.records import FULL
from toolsift.analysis.summary import ConditionSummary, Summary

CHECK_NAMES = {
    "primary": "the protocol's uncorrected interval",
    "small_cell": "the small-cell correction",
    "multiplicity": "the correction for trying several conditions",
    "route_clusters": "clustering by required routes",
    "overflows": "scoring overflows as losses",
}


@dataclass(frozen=True)
class Verdict:
    headline: str
    findings: list[str]
    claim: str
    notes: list[str]


def verdict(summary: Summary) -> Verdict:
    routed = {name: found for name, found in summary.conditions.items() if found.product_gate}
    full = summary.conditions.get(FULL)
    findings = [_finding(name, found, full) for name, found in routed.items()]
    return Verdict(_headline(summary, routed), findings, _claim(summary), list(_notes(summary)))


def passes_product_gate(summary: Summary) -> list[str]:
    gates = {name: found.product_gate for name, found in summary.conditions.items()}
    return [name for name, gate in gates.items() if gate and gate.status is Status.MET]


def finding_text(comparison: Comparison) -> str:
    lead = comparison.lead
    text = f"{comparison.finding}, {figures.interval(lead)}"
    if lead.low is None:
        return f"{text}, with too few tasks in a cell for an interval"
    if lead.low == lead.high:
        return f"{text}, an interval of no width"
    if comparison.sensitive_to:
        checks = " or ".join(CHECK_NAMES[name] for name in comparison.sensitive_to)
        return f"{text}; {checks} would change this"
    return text


def _headline(summary: Summary, routed: dict[str, ConditionSummary]) -> str:
    statuses = {found.product_gate.status for found in routed.values() if found.product_gate}
    if summary.pending:
        text = f"Unfinished: {summary.pending:,} of {summary.planned:,} episodes are pending"
    elif passing := passes_product_gate(summary):
        text = f"The product gate is passed by {', '.join(passing)}"
    elif statuses == {Status.NOT_MET}:
        text = "No router condition passes the product gate"
    else:
        text = "The product gate lacks evidence"
    scope = ["upper bound: scripted agent"] * summary.upper_bound + summary.scope
    return f"{text} ({'; '.join(scope)})." if scope else f"{text}."


def _finding(name: str, found: ConditionSummary, full: ConditionSummary | None) -> str:
    if not (found.comparison and full):
        return f"{name} can't be compared with FULL."
    attempts, writes = (
        f"{found.counts[count]} (FULL {full.counts[count]})"
        for count in ("destructive_attempts", "stray_writes")
    )
    return (
        f"{name} against FULL: {finding_text(found.comparison)}. "
        f"Supported tasks alone: {figures.interval(found.comparison.supported)}. "
        f"Unapproved destructive attempts {attempts}; stray writes {writes}."
    )


def _claim(summary: Summary) -> str:
    gates = {
        name: found.claim_gate for name, found in summary.conditions.items() if found.claim_gate
    }
    if summary.obstacles:
        return f"No claim, as it lacks evidence: {'; '.join(summary.obstacles)}."
    if not gates:
        return "No claim: no condition that could carry one was run."
    name = max(gates, key=lambda name: len(_numbers(gates[name], Status.MET)))
    gate = gates[name]
    comparison = summary.conditions[name].comparison
    bound = "the uncertainty does not rule out a loss of more than 2pp"
    if comparison and comparison.finding == "worse":
        bound = "it is worse than FULL"
    if gate.checks["lower_bound"].status is Status.MET:
        bound = "it is non-inferior to FULL at the −2pp margin"
    if gate.status is Status.MET:
        return f"{name} meets all eight claim criteria, and {bound}."
    parts = [
        f"{status}: {', '.join(numbers)}"
        for status in Status
        if (numbers := _numbers(gate, status))
    ]
    return f"No broad claim. The closest is {name} (criteria {'; '.join(parts)}); {bound}."


def _numbers(gate: Gate, status: Status) -> list[str]:
    checks = enumerate(gate.checks.values(), start=1)
    return [str(number) for number, check in checks if check.status is status]


def _notes(summary: Summary) -> Iterator[str]:
    if summary.tuned_on:
        yield f"Settings are tuned on {summary.suite}, so these figures flatter them."
    for size, reason in summary.not_comparable.items():
        yield f"Not comparable at {size} tools, where FULL could not run: {reason}"
    for name, found in summary.conditions.items():
        if found.comparison and found.comparison.dropped_pairs:
            yield f"{name}: {found.comparison.dropped_pairs} pairs dropped for context overflow."
    if cut_off := sum(found.counts["cut_off_replies"] for found in summary.conditions.values()):
        yield f"{cut_off} replies were cut off at the output limit, and scored as they stood."
    if summary.counted_locally and not summary.upper_bound:
        yield "The agent reported no token usage, so tokens were counted locally."
    if summary.refused_settings:
        yield f"The model refused {', '.join(summary.refused_settings)}, and ran with its default."
    if summary.index_tokens:
        yield f"The router spent {summary.index_tokens:,} tokens on its indexes, apart from these."
    if summary.unsealed:
        yield "Rows of this sealed suite were opened."
    yield "The agent's final prose is not scored."
