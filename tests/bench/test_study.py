import json
from functools import partial

import pytest
from support.parking import write_suite

from toolsift.bench import prompt
from toolsift.bench.study.preregistration import PROTOCOL, read_preregistration

STUDY = """\
name = "trial"
router = "support.agents:parking_first"
agent = "support.agents:solver"

[[stages]]
name = "a"
role = "phase_a"
suite = "parking"
agent = "ceiling"
conditions = ["FULL", "SR-6"]

[[stages]]
name = "b1"
role = "b1"
suite = "parking"
conditions = ["FULL", "SR-6"]

[[stages]]
name = "b2"
role = "b2"
suite = "parking"
conditions = ["FULL", "SR-6"]

[[stages]]
name = "too-shallow"
suite = "parking"
promotion = { candidate = "SR-1", against = "SR-6" }

[[stages]]
name = "deep-enough"
suite = "parking"
promotion = { candidate = "SR-7", against = "SR-9", min_next_tool_shown = 0.97 }

[[stages]]
name = "only-recorded"
suite = "parking"
promotion = { candidate = "SR-8", against = "SR-9", joins_manifest = false }

[[stages]]
name = "final"
role = "claim"
suite = "parking"
conditions = ["FULL", "SR-6"]
"""


@pytest.fixture
def study(cli, tmp_path, word_tokenizer):
    write_suite(tmp_path / "parking", settings="sizes = [12, 14]\n")
    cli("suite", "freeze", "parking")
    (tmp_path / "study.toml").write_text(f"tokenizer = {json.dumps(word_tokenizer)}\n{STUDY}")
    return partial(cli, "study", "study.toml", "--out", "s", "--json")


def edit(folder, old, new):
    (folder / "study.toml").write_text((folder / "study.toml").read_text().replace(old, new))


def states(finished):
    return [stage["state"] for stage in finished.json["stages"]]


def test_only_a_promoted_condition_joins_the_manifest(study):
    finished = study()
    gates = [stage["promotion"]["status"] for stage in finished.json["stages"][3:6]]
    assert (finished.code, gates) == (0, ["not met", "met", "met"])
    assert finished.json["conditions"] == ["FULL", "SR-6", "SR-7"]
    assert study("--require-gate").code == 1


def test_the_claim_rests_on_what_earlier_stages_ran_for_that_very_condition(study, cli):
    claim = study().json["claim"]
    for name, status in ("SR-6", "met"), ("SR-7", "lacks evidence"):
        checks = claim[name]["checks"]
        assert checks["replication"]["status"] == checks["direction"]["status"] == status
    rebuilt = cli("report", "s/final", "--json").json["conditions"]
    assert rebuilt["SR-6"]["claim_gate"] == claim["SR-6"]


def test_no_later_stage_starts_until_the_earlier_ones_have_ended(study, tmp_path):
    finished = study("--sizes", 12)
    assert (finished.code, states(finished)) == (1, ["started"] + ["waiting"] * 6)
    assert (finished.json["conditions"], (tmp_path / "s" / "final").exists()) == ([], False)


def test_a_part_of_the_last_stage_leaves_the_claim_lacking_evidence(study):
    assert states(study("--until", "only-recorded")) == ["ended"] * 6 + ["waiting"]
    part = study("--sizes", 12, "--conditions", "FULL,SR-6")
    assert (part.code, part.json["stages"][-1]["pending"]) == (1, 24)
    assert "lacks evidence" in part.json["verdict"]
    assert study("--status").json == part.json
    assert states(study()) == ["ended"] * 7


def test_a_negative_result_cannot_be_run_again_or_edited(study, tmp_path):
    study("--until", "too-shallow")
    journal = tmp_path / "s" / "too-shallow" / "episodes.jsonl"
    journal.write_text(journal.read_text().replace('"passed":false', '"passed":true', 1))
    assert "too-shallow has changed" in study().err
    journal.unlink()
    assert "too-shallow has changed" in study().err


def test_the_preregistration_cannot_change_but_its_comments_can(study, tmp_path):
    study("--until", "a")
    file = tmp_path / "study.toml"
    file.write_text(f"# a comment\n{file.read_text()}")
    assert states(study("--status"))[0] == "ended"
    file.write_text(file.read_text().replace("0.97", "0.5"))
    assert "not the preregistration" in study().err


def test_removing_the_ledger_does_not_free_the_preregistration(study, tmp_path):
    study("--until", "a")
    (tmp_path / "s" / "study.json").unlink()
    edit(tmp_path, "0.97", "0.5")
    assert "not run under this preregistration" in study().err


def test_a_slip_in_a_late_stage_shows_before_anything_runs(study, tmp_path):
    edit(tmp_path, 'role = "claim"', 'role = "claim"\nsizes = [13]')
    assert "no catalog of 13 tools" in study().err
    assert not (tmp_path / "s").exists()


def test_an_agent_that_passes_nothing_replicates_and_promotes_nothing(study, tmp_path):
    edit(tmp_path, "agents:solver", "agents:silent")
    standing = study().json
    assert standing["conditions"] == ["FULL", "SR-6"]
    assert standing["claim"]["SR-6"]["checks"]["replication"]["status"] == "lacks evidence"


def test_the_prompt_cannot_change_between_stages(study, monkeypatch):
    study("--until", "a")
    monkeypatch.setattr(prompt, "SYSTEM", "Be brief.")
    assert "prompt.system changed after the stage a" in study().err


def test_the_protocols_study_ends_in_heldout_after_both_gates():
    stages = read_preregistration(PROTOCOL).stages
    assert [stage.role for stage in stages] == ["phase_a", "b1", "b2", None, None, "claim"]
    assert [stage.suite for stage in stages].index("heldout") == 5
    assert [stage.promotion.joins_manifest for stage in stages[3:5]] == [False, True]
