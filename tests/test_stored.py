"""Suites and runs written in each released format still open whole. Never regenerate these."""

import json
from pathlib import Path

import pytest

from toolsift.analysis.run import load_run

STORED = sorted(Path(__file__).with_name("stored").iterdir())


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_a_stored_suite_still_verifies(cli, folder):
    assert cli("suite", "verify", folder / "suite").code == 0


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_a_stored_run_gives_the_same_figures(cli, folder):
    before = json.loads((folder / "run" / "summary.json").read_text(encoding="utf-8"))
    now = cli("report", folder / "run", "--out", "rebuilt", "--json").json
    assert now["manifest"] == before["manifest"]
    for name, condition in before["conditions"].items():
        for figure in ("pass_rate", "delta_vs_full", "tokens", "counts", "failures"):
            assert now["conditions"][name][figure] == condition[figure]
    assert sum(bool(row.transcript) for row in load_run(folder / "run").transcripts()) == 18


def test_a_run_from_a_later_version_asks_for_an_upgrade(cli, tmp_path):
    (tmp_path / "manifest.json").write_text('{"format_version": 99}')
    assert "upgrade" in cli("report", tmp_path).err
