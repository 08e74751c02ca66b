from dataclasses import replace

import pytest
from support.runs import made_up_run

from toolsift.analysis import bootstrap
from toolsift.analysis.metrics import Prices
from toolsift.analysis.records import Earlier, StudyInfo
from toolsift.analysis.retrieval import retrieval_metrics
from toolsift.analysis.summary import summarise
from toolsift.analysis.verdict import verdict


@pytest.fixture(autouse=True)
def fewer_iterations(monkeypatch):
    monkeypatch.setattr(bootstrap, "ITERATIONS", 500)


def study(replicated=True, schema_ratios=(0.1, 0.1, 0.1)):
    earlier = {"SR-5": Earlier(replicated=replicated, schema_ratios=schema_ratios)}
    return StudyInfo(preregistration="", stages={}, earlier=earlier)


def run(routed=None, fails=lambda number: number % 200 == 0, full_fails=lambda n: False, **changes):
    """By default, a run that meets all eight criteria."""

    def outcome(number, size, condition):
        if condition == "FULL":
            return {"passed": not full_fails(number)}
        return {"passed": not fails(number), **(routed or {})}

    return made_up_run(outcome, **{"study": study()} | changes)


def unmet(found):
    checks = summarise(found).conditions["SR-5"].claim_gate.checks
    return {name: check.status for name, check in checks.items() if check.status != "met"}


def test_a_good_router_meets_all_eight_criteria():
    summary = summarise(run())
    assert [c.status for c in summary.conditions["SR-5"].claim_gate.checks.values()] == ["met"] * 8
    assert verdict(summary).claim == (
        "SR-5 meets all eight claim criteria, and it is non-inferior to FULL at the −2pp margin."
    )


@pytest.mark.parametrize(
    ("changes", "criterion"),
    [
        ({"found": lambda number: number % 25}, "recall"),
        ({"routed": {"schema_tokens": 401}}, "schema_tokens"),
        ({"routed": {"router_tokens": 900}}, "input_tokens"),
        ({"routed": {"unauthorized_executions": 1}}, "safety"),
    ],
)
def test_a_failed_part_of_the_product_gate_fails_its_own_criterion_and_no_other(changes, criterion):
    assert unmet(run(**changes)) == {criterion: "not met", "product_gate": "not met"}


def test_a_wide_interval_fails_the_bound_alone_and_is_never_called_non_inferior():
    found = run(fails=lambda n: n % 7 == 0, full_fails=lambda n: n % 7 == 1)
    assert unmet(found) == {"lower_bound": "not met"}
    words = verdict(summarise(found))
    assert "non-inferior" not in str(words)
    assert "inconclusive" in words.findings[0]


def test_a_loss_beyond_the_margin_fails_the_product_gate():
    found = run(fails=lambda number: number % 20 == 0)
    assert unmet(found) == {"product_gate": "not met", "lower_bound": "not met"}
    assert "worse" in verdict(summarise(found)).findings[0]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"study": study(schema_ratios=(0.1, 1.2, 0.1))}, {"direction": "not met"}),
        ({"study": study(schema_ratios=(0.1, None, 0.1))}, {"direction": "lacks evidence"}),
        ({"study": study(replicated=False)}, {"replication": "lacks evidence"}),
        ({"study": None}, {"replication": "lacks evidence", "direction": "lacks evidence"}),
        ({"fails": lambda number: False}, {"lower_bound": "lacks evidence"}),
    ],
)
def test_a_criterion_can_fail_or_lack_evidence_alone(changes, expected):
    assert unmet(run(**changes)) == expected


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"scripted": True}, "scripted"),
        ({"suite": {"tasks": 1000}}, "a sample"),
        ({"suite": {"frozen": False}}, "not frozen"),
        ({"suite": {"tuned_on": True}}, "tuned on"),
        ({"repeats": 2}, "unfinished"),
        ({"rules": {"guard": False}}, "guard is off"),
        ({"full_fails": lambda number: number % 6}, "20% of supported"),
    ],
)
def test_no_claim_comes_from_a_run_that_cannot_bear_one(changes, reason):
    found = run(**changes)
    assert list(unmet(found).values()) == ["lacks evidence"] * 7
    words = verdict(summarise(found))
    assert reason in words.claim
    assert "non-inferior" not in str(words)


def test_a_size_where_full_cannot_run_is_never_a_win():
    def outcome(number, size, condition):
        if size == 250 and condition == "FULL":
            return {"passed": None, "too_large": "too many tools"}
        return {"passed": size == 250 or number % 2 == 0}

    summary = summarise(made_up_run(outcome))
    routed = summary.conditions["SR-5"]
    assert summary.not_comparable == {"250": "too many tools"}
    assert (routed.pass_rate, routed.delta_vs_full.estimate) == (0.5, 0)
    assert routed.by_size == {"100": 0.5, "250": 1}
    assert summary.obstacles == ["no comparison at 250 tools"]
    assert "no comparison at 250 tools" in verdict(summary).headline


def test_an_overflow_within_an_episode_drops_its_pair_and_is_counted():
    def outcome(number, size, condition):
        overflows = (number, size, condition) == (0, 250, "FULL")
        return {"passed": None, "too_large": "too long"} if overflows else {}

    summary = summarise(made_up_run(outcome))
    comparison = summary.conditions["SR-5"].comparison
    assert (comparison.dropped_pairs, comparison.primary.estimate) == (1, 0)
    assert (summary.conditions["FULL"].pass_rate, summary.not_comparable) == (1, {})


def test_overflows_neither_win_a_gate_nor_hide_harm():
    def outcome(number, size, condition):
        if condition == "SR-5" and size == 250 and number % 4 == 0:
            return {"passed": None, "too_large": "too long", "stray_writes": 1}
        return {"passed": condition == "FULL" or number % 200 > 0}

    found = made_up_run(outcome, study=study())
    assert unmet(found) == {"product_gate": "lacks evidence", "lower_bound": "lacks evidence"}
    [finding] = verdict(summarise(found)).findings
    assert "scoring overflows as losses would change this" in finding
    assert "stray writes 195 (FULL 0)" in finding


def test_losing_every_task_is_worse_though_the_interval_has_no_width():
    assert "it is worse than FULL" in verdict(summarise(run(fails=lambda number: True))).claim


def test_easy_refusals_do_not_mask_a_loss_on_supported_tasks():
    def outcome(number, size, condition):
        supported = number % 2 == 0
        passed = supported == (condition == "FULL")
        return {"passed": passed, "expects": "complete" if supported else "decline"}

    comparison = summarise(made_up_run(outcome)).conditions["SR-5"].comparison
    assert (comparison.primary.estimate, comparison.supported.estimate) == (0, -1)


def test_fewer_tokens_can_cost_more():
    found = run()
    cached = [replace(e, cached_tokens=990) if e.condition == "FULL" else e for e in found.episodes]
    conditions = summarise(replace(found, episodes=cached), Prices.parse("10,0.5,0")).conditions
    assert conditions["FULL"].cost == pytest.approx((10 * 10 + 990 * 0.5) / 1e6)
    assert conditions["SR-5"].cost == pytest.approx(100 * 10 / 1e6)


def test_retrieval_metrics_match_a_worked_example():
    found = retrieval_metrics(
        [
            ([["a"], ["b", "b2"], ["c"]], ["x", "b2", "a"]),
            ([["a"]], ["a", "y", "z"]),
            ([], ["a"]),
        ]
    )
    assert (found.requests, found.recall, found.coverage, found.mrr) == (2, 3 / 4, 1 / 2, 3 / 4)
    assert found.ndcg == pytest.approx(((0.63093 + 0.5) / (1 + 0.63093 + 0.5) + 1) / 2, abs=1e-5)
    assert retrieval_metrics([([], ["a"])]) is None
    assert retrieval_metrics([([["a"], ["b"]], ["a"])], k=5).ndcg == pytest.approx(
        1 / 1.63093, 1e-5
    )
