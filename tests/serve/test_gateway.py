import pytest
from mcp import MCPError
from mcp.types import ElicitResult

pytestmark = pytest.mark.anyio
revisions = pytest.mark.parametrize("mode", ["auto", "legacy"])
YES = ElicitResult(action="accept", content={"approve": True})


async def test_lists_the_same_four_tools_whatever_happens(gateway, config, wire):
    async with gateway(config({"a": wire()}), cache=None) as agent:
        before = (await agent.client.list_tools()).tools
        await agent.search("note")
        await agent.call("write", "grow")
        assert (await agent.client.list_tools()).tools == before
    hints = {t.name: (t.annotations.read_only_hint, t.annotations.destructive_hint) for t in before}
    assert hints == {
        "search_tools": (True, False),
        "call_read": (True, False),
        "call_write": (False, False),
        "call_destructive": (False, True),
    }


@revisions
async def test_finds_a_tool_and_passes_results_and_errors_through(gateway, config, wire, mode):
    async with gateway(config({"a": wire()}), mode=mode) as agent:
        assert (await agent.found("save a note"))["add_note"] == "write"
        assert await agent.text("write", "add_note", text="우유") == "add_note:우유"
        chart = await agent.call("read", "chart")
        assert await agent.text("read", "fail") == "error: no such note"
        with pytest.raises(MCPError) as raised:
            await agent.call("read", "refuse")
    assert [block.model_dump(by_alias=True, exclude_none=True) for block in chart.content] == [
        {"type": "text", "text": "차트 <b>1</b>"},
        {"type": "image", "data": "iVBORw0KGgo=", "mimeType": "image/png"},
        {"type": "resource_link", "uri": "file:///chart.png", "name": "chart"},
    ]
    assert chart.structured_content == {"points": [1, None, 2.5], "unit": None}
    assert chart.meta["example.com/trace"] == "t1"
    error = raised.value
    assert (error.code, error.message, error.data) == (-32050, "over quota", {"wait": 3})


async def test_a_bad_request_gets_a_message_and_reaches_no_server(gateway, config, wire, calls):
    deep = {}
    for _ in range(120):
        deep = {"a": deep}
    async with gateway(config({"a": wire()})) as agent:
        assert "Invalid arguments: text" in await agent.text("read", "echo", text=3)
        assert "did you mean 'echo'" in await agent.text("read", "ecko")
        assert "limit of 100" in await agent.text("read", "chart", deep=deep)
        for name, arguments in [
            ("search_tools", {"query": " "}),
            ("search_tools", {"query": "a " * 100_000}),
            ("call_read", {}),
            ("call_read", {"name": "echo", "text": "misplaced"}),
            ("echo", {"text": "hi"}),
        ]:
            assert (await agent.client.call_tool(name, arguments)).is_error
    assert calls() == []


async def test_a_milder_call_tool_never_reaches_a_graver_tool(gateway, config, wire, calls):
    async with gateway(config({"a": wire()}, approve=["*"])) as agent:
        assert "use call_write" in await agent.text("read", "add_note", text="x")
        for effect in ("read", "write"):
            for name in ("wipe", "a.wipe", "unmarked"):
                assert "use call_destructive" in await agent.text(effect, name, text="x")
        assert calls() == []
        assert await agent.text("destructive", "echo", text="x") == "echo:x"


async def test_config_approves_only_the_tools_it_names(gateway, config, wire, calls):
    async with gateway(config({"a": wire()}, approve=["a.wipe"])) as agent:
        assert await agent.text("destructive", "wipe", text="x") == "wipe:x"
        assert "Invalid arguments" in await agent.text("destructive", "wipe")
        blocked = await agent.text("destructive", "unmarked")
    assert '"a.unmarked" under "approve"' in blocked
    assert '{"effects": {"unmarked": "read"}}' in blocked
    assert calls() == ["wipe"]


async def test_config_overrides_a_servers_hints(gateway, config, wire, calls):
    effects = {"unmarked": "read", "a.echo": "destructive"}
    async with gateway(config({"a": wire()}, effects=effects)) as agent:
        await agent.call("read", "unmarked")
        assert "use call_destructive" in await agent.text("read", "echo", text="x")
    assert calls() == ["unmarked"]


@revisions
async def test_asks_the_user_each_time_and_runs_only_on_yes(gateway, config, wire, calls, mode):
    answers = [
        YES,
        ElicitResult(action="accept", content={"approve": False}),
        ElicitResult(action="accept"),
        ElicitResult(action="decline", content={"approve": True}),
        ElicitResult(action="cancel"),
    ]
    questions = []

    async def user(context, params):
        questions.append(params.message)
        return answers[len(questions) - 1]

    async with gateway(config({"a": wire()}), mode=mode, elicitation_callback=user) as agent:
        assert "Invalid arguments" in await agent.text("destructive", "wipe")
        replies = [await agent.text("destructive", "wipe", text="Übersicht") for _ in answers]
    assert (
        replies == ["wipe:Übersicht"] + ["error: Blocked: the user has not approved this call."] * 4
    )
    assert len(questions) == 5
    assert "'wipe'" in questions[0] and "Übersicht" in questions[0]
    assert calls() == ["wipe"]


async def test_an_approval_holds_for_one_call_with_its_arguments(gateway, config, wire, calls):
    async def user(context, params):
        return YES

    async with gateway(config({"a": wire()}), elicitation_callback=user) as agent:

        async def send(text, state):
            return await agent.client.session.call_tool(
                "call_destructive",
                {"name": "wipe", "arguments": {"text": text}},
                input_responses={"approval": YES},
                request_state=state,
                allow_input_required=True,
            )

        unasked = await send("one", None)
        other = await send("two", unasked.request_state)
        assert calls() == []
        assert (await send("two", other.request_state)).content[0].text == "wipe:two"
        assert (await send("two", other.request_state)).result_type == "input_required"
    assert calls() == ["wipe"]


async def test_two_servers_with_one_tool_name_are_told_apart(gateway, config, wire):
    async with gateway(config({"a": wire("A"), "b": wire("B")})) as agent:
        assert {"a.echo", "b.echo"} <= set(await agent.found("repeat a text"))
        assert await agent.text("read", "a.echo", text="x") == "Aecho:x"
        assert await agent.text("read", "b.echo", text="x") == "Becho:x"
        assert "choose from a.echo and b.echo" in await agent.text("read", "echo", text="x")
