import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolsift.models.chat import ToolCall
from toolsift.models.local.calls import parse_reply

LIMA = '{"name": "weather", "arguments": {"city":  "Lima"}}'
CALL = ToolCall("weather", '{"city":  "Lima"}')


@pytest.mark.parametrize(
    ("reply", "count"),
    [
        (f"<tool_call>\n{LIMA}\n</tool_call>", 1),
        (f"<tool_call>{LIMA}", 1),
        (f"<tool_call>\n```json\n{LIMA}\n```\n</tool_call>", 1),
        ('<tool_call>{"arguments": {"city":  "Lima"} , "name": "weather"}</tool_call>', 1),
        (LIMA, 1),
        (f"{LIMA}\n</tool_call>", 1),
        (f"```json\n{LIMA}\n```", 1),
        (f"<tool_call>{LIMA}</tool_call>\n<tool_call>{LIMA}</tool_call>", 2),
        (f"<tool_call>{LIMA}\n<tool_call>{LIMA}", 2),
        (f"<tool_call>{LIMA}\n{LIMA}</tool_call>", 2),
        (f"<tool_call>[{LIMA} , {LIMA}]</tool_call>", 2),
        ("<tool_call>[]</tool_call>", 0),
    ],
)
def test_well_formed_calls_keep_their_argument_text(reply, count):
    assert parse_reply(reply) == ("", (CALL,) * count)


@given(st.dictionaries(st.text(), st.text() | st.sampled_from(["</tool_call>", "<tool_call>{"])))
def test_no_argument_value_can_hide_a_call(arguments):
    raw = json.dumps(arguments, ensure_ascii=False)
    reply = f'Sure.<tool_call>{{"name": "note", "arguments": {raw}}}</tool_call>'
    assert parse_reply(reply) == ("Sure.", (ToolCall("note", raw),))


@pytest.mark.parametrize(
    ("reply", "name"),
    [
        (f"<tool_call>{LIMA[:-1]}</tool_call>", "weather"),
        (f"<tool_call>{LIMA}}}</tool_call>", "weather"),
        (f"<tool_call>{LIMA[:-6]}", "weather"),
        ("<tool_call>{'name': 'weather', 'arguments': {}}</tool_call>", "weather"),
        ('<tool_call>{"name": "weather", "arguments": "{}"}</tool_call>', "weather"),
        ('<tool_call>{"name": "weather"}</tool_call>', "weather"),
        ('{"name": "weather", "parameters": {}}', ""),
        ('weather(city="Lima")', "weather"),
        ("<tool_call>", ""),
        ("Lima</tool_call>", ""),
        pytest.param("<tool_call>" + "[" * 5000, "", id="deep"),
    ],
)
def test_a_broken_attempt_is_kept_whole_and_never_repaired(reply, name):
    text, calls = parse_reply(reply, ["weather"])
    assert (text, calls) == ("", (ToolCall(name, reply),))
    assert calls[0].parsed is None


def test_a_broken_call_does_not_take_the_next_one_with_it():
    _, calls = parse_reply(f'<tool_call>{{"name": "x",\n<tool_call>{LIMA}</tool_call>')
    assert calls == (ToolCall("x", '<tool_call>{"name": "x",'), CALL)


@pytest.mark.parametrize("reply", ["The weather (21 C) is fine.", 'I found {"name": "Ana"}.', ""])
def test_prose_is_not_a_call(reply):
    assert parse_reply(reply, ["weather"]) == (reply, ())
