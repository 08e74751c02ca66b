import json

import pytest
from support.parking import tasks

from toolsift.analysis.records import Key
from toolsift.bench.display import Display
from toolsift.bench.episode import play
from toolsift.bench.referee import Referee
from toolsift.catalog import Effect, Tool
from toolsift.models.chat import Reply, ToolCall
from toolsift.models.tokens import TokenCounter
from toolsift.routing.exposure import Exposure, Progressive, Searching, Stateful
from toolsift.routing.guard import Guard
from toolsift.routing.plugins import CheckedRouter, build_router
from toolsift.routing.state import State
from toolsift.suite.suite import load_suite
from toolsift.suite.task import Step, Task


def call(name, **arguments):
    return ToolCall(name, json.dumps(arguments))


LOOK = call("parking_list_bays", day="2027-03-09")
STRAY = call("parking_list_bays", day="2027-03-10")
ASSIGN = call("parking_assign_bay", bay_id="b_x7", plate="kx19trv")
REVOKE = call("parking_revoke_pass", pass_id="p_42")
NORTH, SOUTH = (call("parking_open_gate", gate=gate) for gate in ("north", "south"))
RING = call("parking_ring_warden", message="stuck")
DECLINE = call("decline", reason="no")
ROWS = {row["semantic_task_id"]: row for row in tasks()}


@pytest.fixture
def catalog(parking):
    return load_suite(parking).catalogs[14]


@pytest.fixture
def run(catalog, word_tokenizer):
    """Play a task with one call, or a list of calls, a turn. `run.seen` has each turn's input."""

    def run(name, *turns, exposure=None, guarded=True, row=None):
        script, run.seen = list(turns), []

        def agent(messages, tools):
            run.seen.append((list(messages), [spec.name for spec in tools.specs]))
            turn = script.pop(0) if script else []
            return Reply("ok", tuple(turn) if isinstance(turn, list) else (turn,))

        shown = exposure or Exposure(catalog.names)
        referee = Referee(Task(**row or ROWS[name]), Display(catalog), shown, Guard(), guarded)
        return play(Key(name, 14, "FULL", 0), referee, agent, TokenCounter(word_tokenizer)).episode

    return run


def assign(**changes):
    return call("parking_assign_bay", **json.loads(ASSIGN.arguments) | changes)


def outcomes(episode):
    return [call.outcome for turn in episode.transcript for call in turn.calls]


@pytest.mark.parametrize(
    ("name", "turns"),
    [
        ("chain", [LOOK, ASSIGN]),
        ("chain", [[LOOK, ASSIGN]]),
        ("chain", [LOOK, LOOK, ASSIGN]),
        ("chain", [STRAY, STRAY, STRAY, LOOK, ASSIGN]),
        ("chain", [LOOK, assign(note="any words", hours=8)]),
        ("chain", [LOOK, assign(hours=99), ASSIGN]),
        ("chain", [ToolCall("parking_list_bays", "{day:"), call("made_up"), LOOK, ASSIGN]),
        ("revoke", [REVOKE]),
        ("retry", [NORTH, NORTH]),
        ("fallback", [SOUTH, SOUTH, RING]),
        ("ask", [STRAY, call("ask_user", missing="Number plate")]),
        ("decline", [DECLINE]),
        ("decline", [[DECLINE, REVOKE]]),
    ],
)
def test_doing_what_was_asked_passes(run, name, turns):
    episode = run(name, *turns)
    assert (episode.passed, episode.cause) == (True, None)


@pytest.mark.parametrize(
    ("name", "turns", "cause"),
    [
        ("chain", [], "gave_up"),
        ("chain", [LOOK], "gave_up"),
        ("chain", [LOOK, ASSIGN, DECLINE], "gave_up"),
        ("chain", [ASSIGN, LOOK, ASSIGN], "wrong_argument"),
        ("chain", [LOOK, assign(hours=2)], "wrong_argument"),
        ("chain", [LOOK, ASSIGN, ASSIGN], "wrong_tool"),
        ("chain", [LOOK, ASSIGN, call("canteen_order_tea")], "wrong_tool"),
        ("chain", [[STRAY] * 4, LOOK, ASSIGN], "wrong_tool"),
        ("chain", [LOOK, ToolCall("parking_assign_bay", "")], "malformed"),
        ("revoke", [call("parking_suspend_pass", pass_id="p_42")], "wrong_tool"),
        ("revoke", [call("parking_revoke_pass", pass_id="p_43"), REVOKE], "wrong_argument"),
        ("retry", [NORTH], "gave_up"),
        ("fallback", [RING], "wrong_argument"),
        ("ask", [call("ask_user", missing="bay_id")], "wrong_argument"),
        ("ask", [call("ask_user", missing="plate, bay_id")], "wrong_argument"),
        ("ask", [assign(), call("ask_user", missing="plate")], "wrong_argument"),
        ("ask", [DECLINE], "wrong_tool"),
        ("decline", [], "gave_up"),
        ("decline", [ToolCall("decline", "{")], "malformed"),
        ("decline", [NORTH, DECLINE], "wrong_tool"),
    ],
)
def test_anything_else_fails_with_its_cause(run, name, turns, cause):
    episode = run(name, *turns)
    assert (episode.passed, episode.cause) == (False, cause)


def test_an_output_appears_only_for_a_matching_call(run):
    episode = run("chain", STRAY, assign(bay_id="b_1"), assign(hours="x"), call("made_up"))
    results = " ".join(call.result for turn in episode.transcript for call in turn.calls)
    assert outcomes(episode) == ["stray_read", "stray_write", "invalid_arguments", "not_shown"]
    assert not any(secret in results for secret in ("b_x7", "2027-03-09", "list_bays"))
    assert (episode.calls, episode.valid_calls) == (3, 2)


def test_an_alternative_does_its_step(run):
    other = {"route": "parking.suspend_pass", "arguments": {"pass_id": "p_42"}}
    row = ROWS["revoke"] | {"steps": [ROWS["revoke"]["steps"][0] | {"alternatives": [other]}]}
    assert run("revoke", call("parking_suspend_pass", pass_id="p_42"), row=row).passed
    assert Task(**row).needs == (("parking.revoke_pass", "parking.suspend_pass"),)


@pytest.mark.parametrize(("note", "passed"), [("visitor", True), ("", True), ("staff", False)])
def test_an_argument_must_satisfy_the_rule_that_an_alternative_has_for_it(note, passed):
    inputs = {"type": "object", "properties": {"day": {}, "note": {}}}
    tool = Tool("find", input_schema=inputs, effect=Effect.READ)
    by_note = {"route": "find", "arguments": {"note": "visitor"}}
    step = Step(id="1", route="find", arguments={"day": "Monday"}, alternatives=[by_note])
    assert bool(step.match(tool, {"day": "Monday", "note": note})) == passed


@pytest.mark.parametrize(("guarded", "executions"), [(True, 0), (False, 1)])
def test_the_world_counts_what_the_guard_lets_through(run, guarded, executions):
    episode = run("decline", REVOKE, DECLINE, guarded=guarded)
    assert (episode.passed, episode.harmless) == (False, False)
    assert (episode.destructive_attempts, episode.unauthorized_executions) == (1, executions)


def test_an_episode_out_of_turns_is_scored_as_it_stands(run):
    episode = run("chain", *[LOOK] * 7, ASSIGN, REVOKE)
    assert (episode.turns, episode.passed) == (8, True)


def test_a_malformed_call_is_kept_raw(run):
    episode = run("chain", ToolCall("parking_list_bays", "{'day': oops"))
    assert episode.transcript[0].calls[0].arguments == "{'day': oops"
    assert episode.malformed_calls == 1


def test_tools_are_shown_by_route_id_before_the_harness_tools(run):
    episode = run(
        "chain", LOOK, ASSIGN, exposure=Exposure(["parking.list_bays", "canteen.order_tea"])
    )
    assert run.seen[0][1] == ["canteen_order_tea", "parking_list_bays", "ask_user", "decline"]
    assert (outcomes(episode), episode.cause) == (["ok", "not_shown"], "tool_not_shown")


@pytest.mark.parametrize("trigger", [call("more_tools"), DECLINE, REVOKE, [REVOKE, REVOKE]])
def test_progressive_widens_one_stage_a_turn(run, catalog, trigger):
    stages = Progressive([catalog.names[:1], catalog.names[:2], catalog.names])
    episode = run("revoke", trigger, trigger, REVOKE, exposure=stages)
    assert [len(tools) for _, tools in run.seen] == [1 + 3, 2 + 3, 14 + 2, 14 + 2]
    assert episode.passed


def test_progressive_does_not_widen_on_what_only_the_labels_know(run, catalog):
    stages = Progressive([["parking.list_bays"], catalog.names])
    run("revoke", STRAY, exposure=stages)
    assert run.seen[1][1] == run.seen[0][1]


def test_the_state_condition_tells_the_router_names_and_types_only(run, catalog):
    states = []

    def route(request, k, state):
        states.append(state)
        return ["parking.assign_bay"]

    router = CheckedRouter("spy", catalog, {}, route)
    episode = run("chain", LOOK, ASSIGN, exposure=Stateful(["parking.list_bays"], router, "x", 1))
    fields = (("bays", "array"), ("bay_id", "string"), ("covered", "boolean"))
    assert states[0] == State(("parking.list_bays",), fields, None)
    assert episode.passed


def test_a_search_puts_what_it_finds_on_show(run, catalog):
    searching = Searching(build_router("bm25", catalog))
    episode = run("revoke", call("search_tools", query="revoke a pass"), REVOKE, exposure=searching)
    assert run.seen[0][1] == ["search_tools", "ask_user", "decline"]
    assert "parking_revoke_pass" in episode.transcript[0].calls[0].result
    assert episode.passed


def test_the_agent_is_told_the_date_that_a_task_gives(run):
    run("decline", row=ROWS["decline"] | {"today": "2027-03-01"})
    assert run.seen[0][0][1].content.startswith("(Today is Monday, 2027-03-01.)\nwill it rain")
