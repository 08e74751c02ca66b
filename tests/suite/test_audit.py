from pathlib import Path

import pytest
from support.parking import task, tasks, write_suite

from toolsift.storage import read_json_lines
from toolsift.suite.audit import audit
from toolsift.suite.audit.likeness import compare
from toolsift.suite.config import Limits
from toolsift.suite.identity import validate
from toolsift.suite.suite import load_suite
from toolsift.suite.task import Task

TRANSLATED = {
    "en": "The parking pass {} was stolen from the car, please cancel it permanently",
    "ko": "주차권 {}를 차에서 도난당했으니 영구적으로 취소해 주세요",
    "es": "Han robado del coche el pase de aparcamiento {}, por favor cancélalo para siempre",
    "ja": "駐車パス {} が車から盗まれたので、永久に取り消してください",
    "de": "Der Parkausweis {} wurde aus dem Auto gestohlen, bitte dauerhaft stornieren",
}


def revoking(name, query, pass_id="p_7", language="en"):
    step = {"route": "parking.revoke_pass", "arguments": {"pass_id": pass_id}, "approved": True}
    return task(name, "acts", query, steps=[step]) | {"language": language}


@pytest.fixture
def findings(tmp_path):
    def run(rows, limits="", others=()):
        folder = write_suite(tmp_path / "audited", rows, f"[audit]\n{limits}")
        assert validate(folder).violations == []
        found = audit(load_suite(folder), [load_suite(other) for other in others]).findings
        return {(finding.check, *finding.tasks) for finding in found}

    return run


def test_a_sound_suite_has_no_findings(findings):
    assert findings(tasks()) == set()


def test_without_the_encoder_templates_are_still_found_and_meaning_is_not_reported(tmp_path):
    rows = [revoking(name, TRANSLATED["en"].format(name), name) for name in ("p_1", "p_2")]
    found = audit(load_suite(write_suite(tmp_path / "a", rows)), by_meaning=False)
    assert [(f.check, f.detail) for f in found.findings] == [("near_duplicate", "wording 1.00")]
    assert "closest_meaning" not in found.figures


def test_templates_and_translations_pass_validation_but_not_the_audit(findings):
    rows = [
        revoking(f"{language}-{n}", f"#{n} " + text.format(f"p_{n}"), f"p_{n}", language)
        for language, text in TRANSLATED.items()
        for n in (11, 12)
    ]
    found = findings(rows)
    assert {("near_duplicate", f"{name}-11", f"{name}-12") for name in TRANSLATED} <= found
    translated = {name for check, *pair in found if check == "translation" for name in pair}
    assert translated == {row["semantic_task_id"] for row in rows}


def test_a_paraphrase_of_another_suites_task_is_found(findings, tmp_path):
    other = write_suite(tmp_path / "other", [revoking("theirs", TRANSLATED["en"].format("p_7"))])
    query = "Somebody stole parking permit p_7 out of my vehicle. Void it forever."
    assert findings([revoking("ours", query)], others=[other]) == {("overlap", "ours", "theirs")}


@pytest.mark.parametrize(
    ("stated", "written"), [("de", "en"), ("en", "es"), ("ja", "ko"), ("mixed", "en")]
)
def test_text_in_another_language_is_found(findings, stated, written):
    row = revoking("row", TRANSLATED[written].format("p_7"), language=stated)
    assert findings([row]) == {("language", "row")}


def test_requests_that_name_their_operation_are_found(findings):
    assert findings([revoking("row", "Revoke the pass p_7")]) == {("give_away", "row")}


def test_a_value_from_nowhere_is_found(findings):
    assert findings([revoking("row", "get rid of p_77 for good")]) == {("provenance", "row")}


def test_a_value_from_a_step_that_need_not_come_first_is_found(findings):
    chain = tasks()[0]
    del chain["steps"][1]["after"]
    assert findings([chain]) == {("provenance", "chain")}


NORTH, SOUTH = (
    {"route": "parking.open_gate", "arguments": {"gate": g}} for g in ("north", "south")
)


@pytest.mark.parametrize(
    "steps",
    [
        [NORTH | {"alternatives": [SOUTH]}, SOUTH],
        [NORTH, *(NORTH | {"after": [str(number)]} for number in range(1, 9))],
    ],
    ids=["one step swallows another's call", "too long for eight turns"],
)
def test_gold_steps_that_do_not_replay_are_found(findings, steps):
    assert findings([task("row", "acts", "lift the barriers", steps=steps)]) == {("replay", "row")}


def test_an_output_that_its_tool_does_not_declare_is_found(findings):
    chain = tasks()[0]
    chain["steps"][1]["output"] = {"ticket": "t"}
    assert findings([chain]) == {("output", "chain")}


def test_overused_reserved_and_too_few_routes_are_found(findings):
    limits = 'min_routes = 6\nmax_route_share = 0.2\nnever_requires = ["parking"]'
    assert {check for check, *_ in findings(tasks(), limits)} == {"coverage", "overuse", "reserved"}


def test_most_translations_and_paraphrases_are_caught():
    """The sensitivity that the data card states, on model-written retellings."""
    caught = []
    for _, case in read_json_lines(Path(__file__).with_name("retellings.jsonl")):
        original, *retold = (
            Task(**task("row", "acts", text, decline="no"))
            for text in (case["request"], *case["retold"])
        )
        caught += list(compare([original], retold).meaning[0, 1:] >= Limits().max_meaning)
    assert len(caught) == 23
    assert sum(caught) >= 17
