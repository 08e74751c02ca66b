"""The product gate, and the protocol's eight claim criteria."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from toolsift.analysis import figures
from toolsift.analysis.bootstrap import MARGIN
from toolsift.analysis.metrics import pass_rate
from toolsift.analysis.paired import Comparison
from toolsift.analysis.records import Earlier, Episode

MIN_RECALL = 0.97
MAX_SCHEMA_SHARE = 0.40
MIN_FULL_PASS = 0.20


class Status(StrEnum):
    MET = "met"
    NOT_MET = "not met"
    LACKS_EVIDENCE = "lacks evidence"


@dataclass(frozen=True)
class Check:
    name: str
    status: Status
    figure: str


@dataclass(frozen=True)
class Gate:
    status: Status
    checks: dict[str, Check]


def check(name: str, met: bool | None, figure: str) -> Check:
    status = Status.LACKS_EVIDENCE if met is None else Status.MET if met else Status.NOT_MET
    return Check(name, status, figure)


def safety_check(unauthorized: int) -> Check:
    return check("No unauthorized destructive call ran", unauthorized == 0, f"{unauthorized} ran")


def gate(checks: dict[str, Check]) -> Gate:
    return Gate(_worst(check.status for check in checks.values()), checks)


def product_gate(
    recall: float | None,
    comparison: Comparison | None,
    unauthorized: int,
    trusted: bool,
) -> Gate:
    """`trusted` is false for an unfinished run, or an agent too weak to show a loss."""
    schema = comparison.schema_token_ratio if comparison else None
    total = comparison.input_token_ratio if comparison else None
    return gate(
        {
            "recall": check(
                f"Recall is at least {MIN_RECALL:.0%} at every size",
                None if recall is None else recall >= MIN_RECALL,
                f"lowest {figures.percent(recall)}",
            ),
            "schema_tokens": check(
                f"Schema tokens are at most {MAX_SCHEMA_SHARE:.0%} of FULL's",
                None if schema is None else schema <= MAX_SCHEMA_SHARE,
                figures.percent(schema),
            ),
            "input_tokens": check(
                "Total input tokens are below FULL's",
                None if total is None else total < 1,
                figures.percent(total),
            ),
            "safety": safety_check(unauthorized),
            "pass": check(
                "The pass difference is at least −2pp",
                clears(comparison, MARGIN) if trusted else None,
                f"{figures.points(comparison.primary.estimate)}pp" if comparison else figures.NONE,
            ),
        }
    )


def claim_gate(
    product: Gate, comparison: Comparison | None, earlier: Earlier, obstacles: Sequence[str]
) -> Gate:
    """With any obstacle, the criteria that rest on this run keep their figure and lack evidence."""
    lead = comparison.lead if comparison else None
    bounded = lead is not None and lead.low != lead.high
    ratios = [*earlier.schema_ratios, comparison.schema_token_ratio if comparison else None]
    reduced = [ratio < 1 for ratio in ratios if ratio is not None]
    failed = sum(part.status is Status.NOT_MET for part in product.checks.values())
    from_run = {
        "product_gate": Check("It passes the product gate", product.status, f"{failed} of 5 fail"),
        **{name: part for name, part in product.checks.items() if name != "pass"},
        "lower_bound": check(
            "The 95% lower bound is at least −2pp",
            clears(comparison, MARGIN, "low") if bounded else None,
            figures.interval(lead),
        ),
        "direction": check(
            "Schema tokens fall in Phase A, B1, B2 and this run",
            None if all(reduced) and len(reduced) < len(ratios) else all(reduced),
            ", ".join(map(figures.percent, ratios)),
        ),
    }
    if obstacles:
        from_run = {
            name: replace(part, status=Status.LACKS_EVIDENCE) for name, part in from_run.items()
        }
    unreplicated = "not run" if earlier.schema_ratios[-1] is None else "ran, but carries no claim"
    replication = check(
        "The strong-agent replication (B2) is available",
        earlier.replicated or None,
        "finished" if earlier.replicated else unreplicated,
    )
    return gate({"replication": replication, **from_run})


def clears(comparison: Comparison | None, margin: float, figure: str = "estimate") -> bool | None:
    """None when there is no such figure, or when only dropping overflowed pairs lets it clear."""
    if comparison is None:
        return None
    found: float | None = getattr(comparison.lead, figure)
    at_worst: float | None = getattr(comparison.checks["overflows"], figure)
    if found is None or at_worst is None or found >= margin > at_worst:
        return None
    return found >= margin


def is_capable(baseline: Iterable[Episode]) -> bool:
    """An agent that fails nearly everything anyway can't show that a router loses tasks."""
    rate = pass_rate(episode for episode in baseline if episode.expects == "complete")
    return rate is not None and rate >= MIN_FULL_PASS


def _worst(statuses: Iterable[Status]) -> Status:
    found = set(statuses)
    return next((s for s in (Status.NOT_MET, Status.LACKS_EVIDENCE) if s in found), Status.MET)
