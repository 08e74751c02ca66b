import csv
import json

import pytest
from support.parking import tasks, write_suite, write_tasks
from support.runs import rows

from toolsift.routing.plugins import build_router
from toolsift.suite.suite import load_suite


def test_the_default_run_writes_the_documented_folder(cli, tmp_path):
    finished = cli("bench", "--sample", 26, "--out", "run")
    folder = tmp_path / "run"
    summary = json.loads((folder / "summary.json").read_text())
    manifest = json.loads((folder / "manifest.json").read_text())
    episodes, retrieval = rows(folder), rows(folder, "retrieval.jsonl")
    assert finished.code == 0
    assert "upper bound" in finished.out
    assert list(summary["conditions"]) == ["FULL", "SR-5", "SR-10", "SR-PROGRESSIVE", "ORACLE"]
    assert summary["conditions"]["SR-5"]["delta_vs_full"].keys() == {"estimate", "low", "high"}
    assert [manifest[part]["name"] for part in ("suite", "router", "agent")] == [
        "dev",
        "default",
        "ceiling",
    ]
    assert {row["catalog_size"] for row in episodes} == {100, 250, 500}
    assert {row["catalog_size"] for row in retrieval} == {100, 250, 500, 1000}
    assert len(episodes) == 26 * 3 * 5
    assert {part["format_version"] for part in (summary, manifest, episodes[0], retrieval[0])} == {
        1
    }


def test_a_negative_result_is_done_unless_the_gate_is_required(bench):
    bad = ["--router", "support.agents:canteen_first"]
    assert (bench(*bad).code, bench(*bad, "--require-gate").code) == (0, 1)


def test_a_router_that_loses_nothing_passes_the_required_gate(bench, tmp_path):
    suite = write_suite(tmp_path / "small", tasks()[3:4], "sizes = [14]\n")
    (tmp_path / "two.py").write_text(
        "def router(catalog):\n"
        "    return lambda request, k: ['parking.open_gate', 'parking.ring_warden']\n"
    )
    assert bench("--suite", suite, "--router", "two:router", "--require-gate").code == 0


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["--router", "support.agents:raising_router"], 1, "raised ZeroDivisionError"),
        (["--router", "support.agents:inventing_router"], 1, "'made.up', not a known tool"),
        (["--router", "support.agents:greedy_router"], 1, "more than the 5 tools"),
        (["--router", "support.agents:repeating_router"], 1, "the same tool twice"),
        (["--router", "nowhere:router"], 2, "No module named 'nowhere'"),
        (["--router", "bm52"], 2, "did you mean 'bm25'"),
        (["--agent", "support.agents:raising_router"], 1, "raised TypeError"),
        (["--agent", "operator:is_"], 1, "must return text or a message"),
        (["--agent", "support.agents:exiting"], 1, "raised SystemExit"),
        (["--router", "support.agents:exiting"], 1, "raised SystemExit"),
        (["--agent", "openai:m", "--base-url", "http://127.0.0.1:port"], 2, "not valid"),
        (["--agent", "gpt", "--dry-run"], 2, "is not local"),
        (["--agent", "gpt"], 2, "is not local"),
        (["--agent", "openai:m"], 2, "set OPENAI_API_KEY"),
        (["--suite", "devv"], 2, "did you mean 'dev'"),
        (["--sizes", "7"], 2, "it has 6, 14"),
        (["--sizes", "big"], 2, "whole numbers"),
        (["--conditions", "SR-0"], 2, "no condition 'SR-0'"),
        (["--conditions", "SR-5-STATE", "--router", "support.agents:canteen_first"], 2, "state)"),
        (["--strata", "act"], 2, "did you mean 'acts'"),
        (["--shard", "3/2"], 2, "numbered from 1/2"),
        (["--prices", "1,2"], 2, "INPUT,CACHED,OUTPUT"),
        (["--sample", "0"], 2, "--sample"),
    ],
)
def test_a_mistake_gets_a_clear_error(bench, provider, arguments, code, message):
    finished = bench(*arguments)
    assert (finished.code, message in finished.err) == (code, True), finished.err


def test_an_overflow_without_a_message_is_still_not_scored(bench):
    summary = bench("--agent", "support.agents:overflowing", "--json").json
    assert list(summary["not_comparable"]) == ["14"]
    assert summary["conditions"]["FULL"]["pass_rate"] == 1


def test_an_arm_that_always_times_out_holds_up_no_other(bench):
    agent = ["--agent", "support.agents:slow_on_many_tools", "--repeats", 3]
    finished = bench(*agent, "--conditions", "FULL,ORACLE", "--json")
    assert (finished.code, finished.json["pending"]) == (1, 36)
    assert finished.json["conditions"]["ORACLE"]["episodes"] == 36


def test_an_untidy_reply_is_journaled_and_read_back(bench):
    full = bench("--agent", "support.agents:untidy", "--json").json["conditions"]["FULL"]
    assert (full["valid_argument_rate"], full["tokens"]["input"]) == (0, 80)


def test_a_report_never_overwrites_another_runs(bench, cli):
    bench("--out", "a")
    bench("--out", "b", "--sizes", 6)
    assert "holds another run" in cli("report", "a", "--out", "b").err


def test_the_optional_conditions_run_and_search_takes_no_part_in_the_claim(bench):
    arguments = ["--router", "lexical", "--conditions", "FULL,SR-5-STATE,SR-SEARCH", "--json"]
    found = bench(*arguments).json["conditions"]
    assert found["SR-SEARCH"]["pass_rate"] == 1
    assert found["SR-SEARCH"]["claim_gate"] is None
    assert found["SR-5-STATE"]["claim_gate"]["status"] == "lacks evidence"


def test_labelled_requests_score_the_agents_first_choice(cli, parking, tmp_path, word_tokenizer):
    cli("suite", "export", parking, "out")
    (tmp_path / "q.csv").write_text(
        "query,required\nopen the gate,parking.open_gate\nbread,canteen.order_bread\n"
        "ring the warden,parking.open_gate\nsing a song,\n"
    )
    own = ["--tools", "out/catalog-14.json", "--queries", "q.csv", "--conditions", "FULL,SR-1"]
    settings = ["--router", "bm25", "--tokenizer", word_tokenizer, "--json"]
    found = cli("bench", *own, *settings, "--agent", "support.agents:first_tool").json["conditions"]
    assert (found["FULL"]["pass_rate"], found["SR-1"]["pass_rate"]) == (0.25, 0.5)
    assert found["SR-1"]["failures"] == {"tool_not_shown": 1, "wrong_tool": 1}
    assert found["SR-1"]["turns"] == 1
    assert cli("bench", *own, *settings).json["conditions"]["FULL"]["pass_rate"] == 1


def test_two_routers_are_compared_task_by_task(bench, cli):
    for name in ("canteen_first", "parking_first"):
        bench("--router", f"support.agents:{name}", "--conditions", "FULL,SR-6", "--out", name)
    result = cli("report", "canteen_first", "parking_first", "--json").json
    assert result["differences"] == ["router.name"]
    assert result["conditions"]["FULL"]["comparison"]["primary"]["estimate"] == 0
    routed = result["conditions"]["SR-6"]["comparison"]
    assert routed["primary"]["estimate"] == pytest.approx(5 / 12)
    assert routed["finding"] == "better"
    assert "better, +41.7pp" in cli("report", "canteen_first", "parking_first").out


def test_users_text_stays_text_in_a_csv_and_the_terminal(bench, cli, parking, tmp_path):
    write_tasks(parking, [row | {"task_stratum": "=1+1 한글"} for row in tasks()])
    (parking / "suite.toml").write_text('name = "\\u001b[31m[bold]x"\ncatalog = "catalog"\n')
    printed = bench("--out", "run").out
    assert "\x1b" not in printed
    assert "[bold]x" in printed
    cli("report", "run", "--csv", "episodes.csv")
    with (tmp_path / "episodes.csv").open(encoding="utf-8-sig", newline="") as file:
        exported = list(csv.DictReader(file))
    assert len(exported) == 30
    assert {row["task_stratum"] for row in exported} == {"'=1+1 한글"}


def test_a_sealed_suite_shows_aggregates_until_it_is_unsealed(bench, cli, tmp_path):
    suite = write_suite(tmp_path / "secret", settings="sealed = true\n")
    report = tmp_path / "run" / "report.html"
    bench("--suite", suite, "--out", "run")
    assert "Lyon" not in report.read_text()
    assert "needs --unseal" in cli("report", "run", "--csv", "rows.csv").err
    cli("report", "run", "--unseal")
    assert "Lyon" in report.read_text()
    assert "were opened" in cli("report", "run").out
    assert "Lyon" not in report.read_text()
    assert "were opened" in report.read_text()


@pytest.mark.parametrize("name", ["bm25", "lexical", "default"])
def test_candidate_sets_are_what_the_router_gives_for_each_k(bench, parking, tmp_path, name):
    bench("--router", name, "--out", "run")
    suite = load_suite(parking)
    router = build_router(name, suite.catalogs[14])
    queries = {task.semantic_task_id: task.query for task in suite.tasks}
    for row in rows(tmp_path / "run", "retrieval.jsonl")[6:]:
        asked = {
            k: router.route(queries[row["semantic_task_id"]], int(k)) for k in ("3", "5", "10")
        }
        assert row["shortlists"] == {k: [tool.name for tool in asked[k]] for k in asked}
