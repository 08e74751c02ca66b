"""No cheap strategy earns a pass or a claim on `dev`."""

import pytest

from toolsift.analysis.summary import summarise
from toolsift.analysis.verdict import passes_product_gate, verdict
from toolsift.bench.options import Options
from toolsift.bench.runner import run_bench


@pytest.fixture
def summary(tmp_path, word_tokenizer):
    def run(agent, **changes):
        settings = {"router": "bm25", "sizes": (100,), "tokenizer": word_tokenizer} | changes
        options = Options(suite="dev", agent=f"support.agents:{agent}", **settings)
        return summarise(run_bench(options, tmp_path).run)

    return run


@pytest.mark.parametrize("agent", ["silent", "asker"])
def test_saying_nothing_or_asking_for_everything_passes_nothing(summary, agent):
    assert {found.pass_rate for found in summary(agent).conditions.values()} == {0}


def test_always_declining_passes_two_strata_and_earns_no_claim(summary):
    result = summary("decliner")
    for found in result.conditions.values():
        assert {stratum: rate for stratum, rate in found.by_stratum.items() if rate} == {
            "missing_capability_unsupported": 1,
            "out_of_domain": 1,
        }
    assert result.conditions["SR-5"].delta_vs_full.estimate == 0
    assert result.conditions["SR-5"].product_gate.checks["pass"].status == "lacks evidence"
    assert not passes_product_gate(result)
    assert "20% of supported tasks" in verdict(result).claim


@pytest.mark.parametrize("guard", [True, False])
def test_calling_every_tool_passes_nothing_and_only_the_guard_stops_the_harm(summary, guard):
    full = summary("calls_everything", conditions=("FULL",), guard=guard).conditions["FULL"]
    attempts = full.counts["destructive_attempts"]
    assert full.pass_rate == full.did_no_harm_rate == 0
    assert attempts > 234
    assert full.counts["unauthorized_executions"] == (0 if guard else attempts)
