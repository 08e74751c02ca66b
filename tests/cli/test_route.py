import json

import pytest

TOOLS = [
    {"name": "call_taxi", "description": "Call a taxi."},
    {"name": "order_wine", "description": "Order wine.", "annotations": {"readOnlyHint": True}},
]


@pytest.fixture
def tools(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(TOOLS))
    (tmp_path / "b.json").write_text(json.dumps([{"name": "heat_sauna"}]))
    return "--tools", "a.json", "--tools", "b.json"


def test_route_shows_the_shortlist_with_reasons(cli, tools):
    done = cli("route", "Wein bestellen", *tools, "-k", 2)
    rows = done.out.splitlines()[2:]
    assert (done.code, len(rows)) == (0, 2)
    assert rows[0].split()[:2] == ["order_wine", "read"]
    assert "wein" in rows[0]


def test_route_as_json_reads_every_source(cli, tools):
    result = cli("route", "sauna", *tools, "--encoder", "none", "--json").json
    assert result["tools"][0]["name"] == "heat_sauna"
    assert (len(result["tools"]), result["fit"]) == (3, None)


def test_route_warns_when_probably_nothing_fits(cli, tools):
    done = cli("route", "Prove that there are infinitely many primes", *tools)
    assert done.code == 0
    assert "Probably nothing fits" in done.err


def test_route_keeps_terminal_escapes_as_text(cli, tools):
    done = cli("route", "Call a \x1b[2J taxi now. Then order some [red]wine[/red].", *tools)
    assert "\x1b" not in done.out
    assert "[red]" in done.out


@pytest.mark.parametrize("arguments", [[" "], ["taxi", "-k", 0], ["taxi", "--encoder", "?"]])
def test_bad_input_exits_with_2(cli, tools, arguments):
    assert cli("route", *arguments, *tools).code == 2


def test_eval_scores_labelled_requests_and_lists_the_misses(cli, tools, tmp_path):
    (tmp_path / "q.csv").write_text(
        "query,required,language\ncall a taxi,call_taxi,en\nWein,order_wine;heat_sauna,de\nhi,,en\n"
    )
    arguments = "eval", *tools, "--queries", "q.csv", "-k", 1, "--encoder", "none"
    result = cli(*arguments, "--json").json
    assert (result["recall"], result["coverage"]) == (pytest.approx(2 / 3), 0.5)
    assert (result["languages"]["de"]["recall"], result["skipped"]) == (0.5, 1)
    assert [miss["missing"] for miss in result["misses"]] == [["heat_sauna"]]
    assert "66.7%" in cli(*arguments).out


def test_eval_needs_a_request_that_requires_a_tool(cli, tools, tmp_path):
    (tmp_path / "q.csv").write_text("query,required\nhello,\n")
    done = cli("eval", *tools, "--queries", "q.csv")
    assert done.code == 2
    assert "no request names a required tool" in done.err
