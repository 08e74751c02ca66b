"""The guard lets a call run only if it is valid and, where destructive, approved."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.seeded import damaged, seeded, values

from toolsift import Effect, Guard, InputError, Tool

SCHEMA = {
    "type": "object",
    "properties": {"id": {"type": "string"}, "count": {"$ref": "#/$defs/count"}},
    "required": ["id"],
    "additionalProperties": False,
    "$defs": {"count": {"type": "integer", "minimum": 1}},
}
calls = st.fixed_dictionaries(
    {"id": st.text(max_size=3)}, optional={"count": st.integers(-1, 3) | values}
) | st.dictionaries(st.sampled_from(["id", "count", "other"]), values)


def fits(arguments):
    count = arguments.get("count", 1)
    return (
        arguments.keys() <= {"id", "count"}
        and isinstance(arguments.get("id"), str)
        and type(count) is int
        and count >= 1
    )


@seeded
@given(st.lists(st.tuples(st.sampled_from(Effect), calls, st.booleans()), min_size=1, max_size=4))
def test_each_call_is_judged_alone_whatever_was_approved_before(history):
    guard = Guard()
    for effect, arguments, answer in history:
        tool, asked = Tool("act", input_schema=SCHEMA, effect=effect), []
        before = copy.deepcopy(arguments)

        def approve(*call, asked=asked, answer=answer):
            asked.append(call)
            return answer

        refusal = guard.check(tool, arguments, approve)
        needs_approval = fits(before) and effect is Effect.DESTRUCTIVE
        assert asked == [(tool, before)] * needs_approval
        if not fits(before):
            assert refusal.cause == "invalid_arguments"
        elif needs_approval and not answer:
            assert refusal.cause == "not_approved"
        else:
            assert refusal is None
        assert arguments == before


@seeded
@given(damaged(SCHEMA), calls)
def test_no_schema_lets_an_unapproved_destructive_call_through(schema, arguments):
    try:
        assert Guard().check(Tool("drop", input_schema=schema), arguments) is not None
    except InputError as error:
        assert "drop" in str(error)


def test_a_tool_that_changes_its_schema_is_checked_against_the_new_one():
    guard = Guard()
    assert guard.check(Tool("get", effect=Effect.READ), {}) is None
    assert guard.check(Tool("get", input_schema=SCHEMA, effect=Effect.READ), {})


def test_a_faulty_schema_is_reported_with_the_place_of_its_fault():
    tool = Tool("get", input_schema={"properties": {"limit": {"maximum": "100"}}})
    with pytest.raises(InputError, match=r'get .* properties\.limit\.maximum: "100"'):
        Guard().check(tool, {})
