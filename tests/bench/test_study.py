import gzip
import json
import shutil
from functools import partial
from importlib.util import find_spec

import psutil
import pytest
from support.parking import write_suite

from toolsift.bench import prompt
from toolsift.bench.runner import run_bench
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
    assert "Leave those options out" in part.err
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


@pytest.mark.parametrize(
    ("slip", "message"),
    [("sizes = [13]", "no catalog of 13 tools"), ('agent = "locl"', "'locl' is not local")],
)
def test_a_slip_in_a_late_stage_shows_before_anything_runs(study, tmp_path, slip, message):
    edit(tmp_path, 'role = "claim"', f'role = "claim"\n{slip}')
    assert message in study().err
    assert not (tmp_path / "s").exists()


def test_a_router_that_does_not_load_can_be_corrected(study, tmp_path):
    edit(tmp_path, "parking_first", "parking_frist")
    assert study().code == 2
    edit(tmp_path, "parking_frist", "parking_first")
    assert states(study("--until", "a"))[0] == "ended"


def test_one_token_limit_holds_over_all_stages(study, cli):
    cli("study", "study.toml", "--out", "whole", "--until", "a")
    arms = cli("report", "whole/a", "--json").json["conditions"].values()
    first = sum(
        arm["episodes"] * (arm["tokens"]["input"] + arm["tokens"]["output"]) for arm in arms
    )
    limit = round(first * 1.25)
    stopped = study("--max-tokens", limit)
    assert states(stopped)[:3] == ["ended", "started", "waiting"]
    assert f"--max-tokens is {limit:,}" in stopped.err


def test_a_compressed_study_goes_on_in_another_place(study, cli, tmp_path, monkeypatch):
    study("--until", "only-recorded")
    before = study("--sizes", 12).json
    clone = tmp_path / "clone"
    shutil.copytree(tmp_path / "s", clone / "s", ignore=shutil.ignore_patterns(".lock", "*.html"))
    for path in clone.glob("s/*/*.jsonl"):
        path.with_suffix(".jsonl.gz").write_bytes(gzip.compress(path.read_bytes()))
        path.unlink()
    for name in ("study.toml", "parking"):
        shutil.move(name, clone)
    monkeypatch.chdir(clone)
    assert study("--status").json == before
    for stage in before["stages"]:
        cli("report", f"s/{stage['name']}")
        for name in ("summary.json", "report.html"):
            rebuilt, first = (root / "s" / stage["name"] / name for root in (clone, tmp_path))
            assert rebuilt.read_bytes() == first.read_bytes()
    assert states(study()) == ["ended"] * 7
    stored = [path.read_bytes() for path in clone.glob("s/**/*.*")]
    assert not any(bytes(tmp_path) in content for content in stored)


@pytest.mark.skipif(not find_spec("openvino_genai"), reason="needs the local extra")
def test_a_run_frees_its_local_model_for_the_next_stage(options, tmp_path):
    one = {"sample": 1, "sizes": (6,), "conditions": ("ORACLE",), "reply_tokens": 1}
    tiny = options(agent="local:HuggingFaceTB/SmolLM2-135M-Instruct", cache=False, **one)
    before = set(psutil.Process().children())
    assert run_bench(tiny, tmp_path / "run").run.episodes[0].output_tokens == 1
    assert set(psutil.Process().children()) <= before


def test_an_agent_that_passes_nothing_replicates_and_promotes_nothing(study, tmp_path):
    edit(tmp_path, "agents:solver", "agents:silent")
    standing = study().json
    assert standing["conditions"] == ["FULL", "SR-6"]
    replication = standing["claim"]["SR-6"]["checks"]["replication"]
    assert replication["status"] == "lacks evidence"
    assert replication["figure"] == "ran, but carries no claim"


def test_the_prompt_cannot_change_between_stages(study, monkeypatch):
    study("--until", "a")
    monkeypatch.setattr(prompt, "SYSTEM", "Be brief.")
    assert "prompt.system changed after the stage a" in study().err


def test_the_protocols_study_ends_in_heldout_after_both_gates():
    stages = read_preregistration(PROTOCOL).stages
    assert [stage.role for stage in stages] == ["phase_a", "b1", "b2", None, None, "claim"]
    assert [stage.suite for stage in stages].index("heldout") == 5
    assert [stage.promotion.joins_manifest for stage in stages[3:5]] == [False, True]
