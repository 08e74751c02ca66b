from functools import partial

import pytest
from support.parking import tasks, write_tasks
from support.runs import rows, untimed

CONDITIONS = ["--conditions", "FULL,SR-1,SR-PROGRESSIVE,SR-SEARCH,ORACLE"]


@pytest.fixture
def rescore(bench, cli, parking):
    bench(*CONDITIONS, "--out", "old")
    return partial(cli, "rescore", "old", "--suite", parking, "--out", "new", "--json")


def test_unchanged_labels_give_the_same_journal(rescore, tmp_path):
    assert rescore().code == 0
    assert rows(tmp_path / "new") == rows(tmp_path / "old")
    assert untimed(tmp_path / "new") == untimed(tmp_path / "old")


def test_a_corrected_label_changes_the_score(rescore, parking):
    corrected = tasks()
    corrected[4]["missing"]["parameter"] = "bay_id"
    write_tasks(parking, corrected)
    summary = rescore().json
    assert summary["conditions"]["FULL"]["by_stratum"]["stops"] == 0.5
    assert "the suite was changed after the run" in summary["obstacles"]


def test_rescoring_does_not_unseal(bench, cli, parking, tmp_path):
    settings = (parking / "suite.toml").read_text()
    (parking / "suite.toml").write_text(f"sealed = true\n{settings}")
    bench("--out", "old")
    (parking / "suite.toml").write_text(settings)
    assert cli("rescore", "old", "--suite", parking, "--out", "new").code == 0
    assert "Lyon" not in (tmp_path / "new" / "report.html").read_text()


def test_an_episode_whose_world_changed_waits_for_the_agent(rescore, bench, parking):
    corrected = tasks()
    corrected[2]["steps"][0]["error"] = {"kind": "timeout", "message": "Too slow."}
    write_tasks(parking, corrected)
    finished = rescore()
    assert finished.code == 1
    assert finished.json["conditions"]["FULL"]["episodes"] == 10
    assert bench(*CONDITIONS, "--out", "new").code == 0


def test_a_changed_request_cannot_be_rescored(rescore, parking):
    write_tasks(parking, [row | {"query": row["query"] + "!"} for row in tasks()])
    assert "has changed" in rescore().err
