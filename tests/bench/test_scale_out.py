import shutil
import threading
import time

import pytest
from distributed import LocalCluster
from support.runs import rows, untimed


@pytest.fixture
def shards(bench):
    for number in (1, 2, 3):
        assert bench("--shard", f"{number}/3", "--out", f"s{number}").code == 0


def test_merged_shards_equal_one_run(bench, cli, shards, tmp_path):
    bench("--out", "whole")
    assert cli("report", "s3", "s1", "s2", "--out", "merged").code == 0
    assert untimed(tmp_path / "merged") == untimed(tmp_path / "whole")
    assert cli("report", "merged", "--json").json["planned"] == 60


def test_gaps_overlaps_and_mixed_manifests_are_rejected(bench, cli, shards, tmp_path):
    shutil.copytree(tmp_path / "s1", tmp_path / "copy")
    shutil.copytree(tmp_path / "s3", tmp_path / "torn")
    (tmp_path / "torn" / "episodes.jsonl").write_text("")
    bench("--shard", "3/3", "--router", "lexical", "--out", "other")
    for last, message in [
        ([], "no folder holds shard 3/3"),
        (["torn"], "20 episodes are pending"),
        (["s3", "copy"], "both are shard 1/3"),
        (["other"], "differ in router.name"),
    ]:
        finished = cli("report", "s1", "s2", *last)
        assert (finished.code, message in finished.err) == (2, True)


def test_merging_again_never_reports_earlier_shards(cli, shards, tmp_path):
    assert [cli("report", "s1", "s2", "s3").code for _ in range(2)] == [0, 0]
    journal = tmp_path / "s1" / "episodes.jsonl"
    journal.write_text(journal.read_text().replace('"passed":true', '"passed":false'))
    assert "holds other episodes" in cli("report", "s1", "s2", "s3").err


def test_a_cluster_that_loses_a_worker_gives_the_same_summary(bench, tmp_path):
    agent = ["--agent", "support.agents:slow_solver"]
    journal = tmp_path / "spread" / "episodes.jsonl"
    killed_at = []

    def kill_a_worker(nanny):
        while not journal.exists() or journal.read_bytes().count(b"\n") < 5:
            time.sleep(0.005)
        nanny.process.process._process.kill()
        killed_at.append(journal.read_bytes().count(b"\n"))

    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, local_directory=tmp_path, **settings) as cluster:
        threading.Thread(target=kill_a_worker, args=(cluster.workers[0],), daemon=True).start()
        assert bench(*agent, "--cluster", cluster.scheduler_address, "--out", "spread").code == 0
    bench(*agent, "--concurrency", 8, "--out", "single")
    assert killed_at[0] < len(rows(tmp_path / "spread")) == 60
    assert untimed(tmp_path / "spread") == untimed(tmp_path / "single")
