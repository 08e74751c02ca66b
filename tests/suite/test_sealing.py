import json

import pytest
from support.parking import task, tasks, write_suite, write_tasks

from toolsift.catalog import Catalog
from toolsift.suite.freeze import contents
from toolsift.suite.identity import validate
from toolsift.suite.suite import load_suite

DESIGN = '[design]\nstrata = ["stops"]\nlanguages = ["en"]\nper_cell = 5\n'


def test_the_plan_has_780_slots_and_nothing_else(cli):
    plan = cli("suite", "plan", "--json").json
    assert len({slot["semantic_task_id"] for slot in plan["slots"]}) == 780
    assert {tuple(slot) for slot in plan["slots"]} == {
        ("semantic_task_id", "task_stratum", "language")
    }
    assert round(plan["worst_half_width"], 4) == 0.0702
    assert plan["tasks_for_margin"] == 9604


def test_the_plan_takes_another_design(cli):
    design = ["--strata", "a,b", "--languages", "fr", "--per-cell", 392]
    plan = cli("suite", "plan", *design, "--discordance", 0.04, "--json").json
    assert plan["tasks"] == 784
    assert plan["power"] == pytest.approx(0.8, abs=0.001)


def test_validation_lists_every_violation_with_its_row(cli, tmp_path):
    def row(number, query, **changes):
        return task(f"parking-stops-en-0{number}", "stops", query, decline="no") | changes

    rows = [
        row(1, "Open  the gate"),
        row(2, "ｏｐｅｎ the GATE "),
        row(3, " "),
        row(3, "again"),
        row(4, "hola", language="es"),
        row(9, "unplanned"),
    ]
    folder = write_suite(tmp_path / "suite", rows, DESIGN)
    before = (folder / "tasks" / "tasks.jsonl").read_bytes()
    finished = cli("suite", "validate", folder, "--json")
    expected = [
        ":2: the request repeats",
        ":3: the request is empty",
        ":4: parking-stops-en-03 also fills its slot",
        ":5: language is es, but was planned as en",
        ":6: parking-stops-en-09 is not in the plan",
        "no row fills parking-stops-en-05",
    ]
    assert finished.code == 1
    for part, violation in zip(expected, finished.json["violations"], strict=True):
        assert part in violation
    assert (folder / "tasks" / "tasks.jsonl").read_bytes() == before


def test_identity_digests_ignore_order_and_line_ends_but_not_wording(parking):
    before = validate(parking)
    path = parking / "tasks" / "tasks.jsonl"
    path.write_bytes(b"\r\n".join(reversed(path.read_bytes().splitlines())))
    assert validate(parking) == before
    path.write_bytes(path.read_bytes().replace(b"Lyon", b"Nice"))
    after = validate(parking)
    assert after.identity_sha256 == before.identity_sha256
    assert after.query_content_sha256 != before.query_content_sha256


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("tasks/tasks.jsonl", "Lyon", "Nice", "task decline was edited"),
        ("tasks/tasks.jsonl", '"p_1"', '"p_2"', "task chain was edited"),
        ("tasks/tasks.jsonl", json.dumps(tasks()[1]), "", "task revoke was dropped"),
        ("catalog/services/canteen.yaml", "Order tea", "Brew tea", "size 14 was edited"),
        ("suite.toml", "sizes", "sealed = true\nsizes", "suite.toml was edited"),
    ],
)
def test_a_change_after_the_freeze_is_refused_by_name(cli, bench, parking, file, old, new, message):
    assert cli("suite", "verify", parking).code == 1
    assert cli("suite", "freeze", parking).code == 0
    assert cli("suite", "verify", parking).code == 0
    (parking / file).write_text((parking / file).read_text().replace(old, new))
    for finished in cli("suite", "verify", parking), cli("suite", "freeze", parking), bench():
        assert finished.code == 1
        assert message in finished.err


def test_a_suite_that_fails_validation_cannot_be_frozen(cli, parking):
    write_tasks(parking, [*tasks(), tasks()[0] | {"semantic_task_id": "twin"}])
    assert "the request repeats" in cli("suite", "freeze", parking).err
    assert not (parking / "freeze.json").exists()


def test_an_export_holds_the_same_tasks_and_tools(cli, parking, tmp_path):
    suite = load_suite(parking)
    assert cli("suite", "export", parking, "out").code == 0
    assert list(Catalog.load(tmp_path / "out" / "catalog-14.json")) == list(suite.catalogs[14])
    exported = (tmp_path / "out" / "tasks.jsonl").read_text()
    routes = {
        row["semantic_task_id"]: row["required_routes"]
        for row in map(json.loads, exported.splitlines())
    }
    assert routes["fallback"] == ["parking.open_gate", "parking.ring_warden"]
    assert routes["ask"] == routes["decline"] == []
    (parking / "tasks" / "tasks.jsonl").write_text(exported)
    assert contents(load_suite(parking)) == contents(suite)


def test_init_starts_a_suite_that_runs(cli, parking, word_tokenizer):
    cli("suite", "export", parking, "out")
    assert cli("suite", "init", "mine", "--tools", "out/catalog-14.json").code == 0
    assert cli("suite", "validate", "mine").code == 0
    run = cli(
        "bench", "--suite", "mine", "--router", "bm25", "--tokenizer", word_tokenizer, "--json"
    )
    assert run.json["tasks"] == 6
    assert run.json["conditions"]["FULL"]["pass_rate"] == 1
    assert "not empty" in cli("suite", "init", "mine", "--tools", "out/catalog-14.json").err
