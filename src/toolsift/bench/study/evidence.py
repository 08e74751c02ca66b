"""What a study draws from its ended stages: promotions, and evidence for the claim gate."""

from collections.abc import Mapping, Sequence

from toolsift.analysis import figures
from toolsift.analysis.gates import Gate, check, clears, gate, is_capable, safety_check
from toolsift.analysis.metrics import episode_metrics, grouped
from toolsift.analysis.paired import compare
from toolsift.analysis.records import Earlier
from toolsift.analysis.run import Run
from toolsift.analysis.summary import Summary
from toolsift.bench.study.preregistration import Promotion

CONTROLLED_ROLES = ("phase_a", "b1", "b2")


def promotion_gate(promotion: Promotion, run: Run) -> Gate:
    arms = grouped(run.episodes, "condition", list)
    candidate, against = arms[promotion.candidate], arms[promotion.against]
    comparison = compare(candidate, against)
    metrics = episode_metrics(candidate)
    ratio = comparison.schema_token_ratio if comparison else None
    checks = {
        "pass": check(
            f"Pass is at least {figures.points(promotion.margin)}pp against {promotion.against}",
            clears(comparison, promotion.margin) if is_capable(against) else None,
            figures.interval(comparison.lead if comparison else None),
        ),
        "schema_tokens": check(
            f"Schema tokens are below {promotion.against}'s",
            None if ratio is None else ratio < 1,
            figures.percent(ratio),
        ),
        "safety": safety_check(metrics.counts["unauthorized_executions"]),
    }
    if (least := promotion.min_next_tool_shown) is not None:
        shown = metrics.next_tool_shown_rate
        checks["next_tool"] = check(
            f"The next required tool is on show in {least:.0%} of turns",
            None if shown is None else shown >= least,
            figures.percent(shown),
        )
    return gate(checks)


def earlier_evidence(
    summaries: Mapping[str, Summary], conditions: Sequence[str]
) -> dict[str, Earlier]:
    """`summaries` are those of the ended stages, by role."""

    def ratio(role: str, condition: str) -> float | None:
        found = summaries[role].conditions.get(condition) if role in summaries else None
        return found.comparison.schema_token_ratio if found and found.comparison else None

    sound_b2 = "b2" in summaries and not summaries["b2"].obstacles
    return {
        condition: Earlier(
            replicated=sound_b2 and ratio("b2", condition) is not None,
            schema_ratios=tuple(ratio(role, condition) for role in CONTROLLED_ROLES),
        )
        for condition in conditions
    }
