"""A run loses nothing and repeats nothing, however it is stopped."""

import gzip
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.runs import rows, untimed

from toolsift.bench import prompt
from toolsift.bench.journal import locked

EPISODES = 6 * 2 * 5
SOLVER = ["--agent", "support.agents:slow_solver", "--concurrency", "4"]


@pytest.fixture
def start(bench_arguments, tmp_path):
    """Start a slow run in another process, and wait until it has journaled `count` episodes."""

    def start(count, **popen):
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
        command = [sys.executable, "-m", "toolsift", *bench_arguments, *SOLVER, "--out", "run"]
        process = subprocess.Popen(
            command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE, text=True, **popen
        )
        journal = tmp_path / "run" / "episodes.jsonl"
        while process.poll() is None and (
            not journal.exists() or journal.read_bytes().count(b"\n") < count
        ):
            time.sleep(0.002)
        return process

    return start


@pytest.fixture
def assert_resumes(bench, tmp_path):
    def check():
        journal = tmp_path / "run" / "episodes.jsonl"
        kept = journal.read_bytes().rpartition(b"\n")[0]
        assert 0 < kept.count(b"\n") + 1 < EPISODES
        assert bench(*SOLVER, "--out", "run").code == 0
        assert journal.read_bytes().startswith(kept)
        found = rows(tmp_path / "run")
        keys = {(r["semantic_task_id"], r["catalog_size"], r["condition"]) for r in found}
        assert len(found) == len(keys) == EPISODES

    return check


def test_a_run_resumes_after_being_killed_twice(start, assert_resumes):
    for count in (3, 20):
        process = start(count)
        process.kill()
        process.communicate()
    assert_resumes()


def test_ctrl_c_says_how_to_resume_and_exits_non_zero(start, assert_resumes):
    process = start(3, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    process.send_signal(signal.SIGINT)
    message = process.communicate()[1]
    assert process.returncode == 1
    assert "Run the same command to resume" in message
    assert "Traceback" not in message
    assert_resumes()


def test_a_run_resumes_after_the_disk_fills(start, assert_resumes, tmp_path):
    limit = (20_000, 20_000)
    process = start(EPISODES, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit))
    message = process.communicate()[1]
    assert process.returncode == 1
    assert "File too large" in message
    assert "Traceback" not in message
    assert not (tmp_path / "run" / "episodes.jsonl").read_bytes().endswith(b"\n")
    assert_resumes()


def test_a_second_process_is_refused(bench, tmp_path):
    with locked(tmp_path / "run"):
        finished = bench("--out", "run")
    assert (finished.code, "in use" in finished.err) == (2, True)


def test_an_unfinished_run_reports_as_incomplete(bench, cli, tmp_path):
    bench("--out", "run")
    journal = tmp_path / "run" / "episodes.jsonl"
    journal.write_bytes(journal.read_bytes()[:-5])
    finished = cli("report", "run")
    assert finished.code == 1
    assert "Unfinished: 1 of 60 episodes are pending" in finished.out


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: [lines[0][:40] + b"\n", *lines[1:]], "episodes.jsonl:1: damaged row"),
        (lambda lines: [*lines, lines[0]], "is repeated"),
    ],
)
def test_a_damaged_journal_is_refused_and_left_alone(bench, tmp_path, damage, message):
    bench("--out", "run")
    journal = tmp_path / "run" / "episodes.jsonl"
    damaged = b"".join(damage(journal.read_bytes().splitlines(keepends=True)))
    journal.write_bytes(damaged)
    assert message in bench("--out", "run").err
    assert journal.read_bytes() == damaged


def test_a_gzipped_journal_opens_and_resumes(bench, cli, tmp_path):
    bench("--out", "run")
    whole = untimed(tmp_path / "run")
    journal = tmp_path / "run" / "episodes.jsonl"
    part = b"".join(journal.read_bytes().splitlines(keepends=True)[:25])
    journal.with_suffix(".jsonl.gz").write_bytes(gzip.compress(part))
    journal.unlink()
    assert cli("report", "run", "--json").json["pending"] == EPISODES - 25
    assert bench("--out", "run").code == 0
    assert untimed(tmp_path / "run") == whole


@pytest.mark.parametrize(
    ("change", "part"),
    [
        (["--conditions", "FULL,SR-6"], "conditions"),
        (["--router", "lexical"], "router.name"),
        (["--agent", "support.agents:silent"], "agent.name"),
        (["--sample", "3"], "task_ids"),
        (["--no-guard"], "rules.guard"),
        (["--shard", "1/2"], "shard"),
    ],
)
def test_resuming_with_other_options_is_refused_by_name(bench, change, part):
    bench("--conditions", "FULL,SR-5", "--out", "run")
    finished = bench("--conditions", "FULL,SR-5", "--out", "run", *change)
    assert (finished.code, part in finished.err) == (2, True)


def test_resuming_with_another_prompt_is_refused_by_name(bench, monkeypatch):
    bench("--out", "run")
    monkeypatch.setattr(prompt, "SYSTEM", "Be brief.")
    assert "differs in prompt.system" in bench("--out", "run").err


def test_edited_candidate_sets_are_refused(bench, tmp_path):
    bench("--out", "run")
    path = tmp_path / "run" / "retrieval.jsonl"
    path.write_text(path.read_text().replace("canteen.order_tea", "parking.open_gate"))
    assert "candidate sets differ" in bench("--out", "run").err


def test_the_same_command_finds_its_own_folder(bench):
    first, again, other = (
        bench("--json", *more).json["folder"] for more in ([], [], ["--sizes", 6])
    )
    assert first == again != other
