"""Hosted models, over real HTTP."""

import re
import threading
import time
from functools import partial

import pytest
from support.provider import DROP, error, openai_reply
from support.runs import rows, untimed

from toolsift.models import hosted
from toolsift.models.chat import Message, ToolCall, ToolSet, ToolSpec
from toolsift.models.load import load_model

QUICKLY = {"retry_after_ms": "1"}
FAILED_UNDER_200 = 200, {"choices": [{"message": {"content": ""}, "finish_reason": "error"}]}, {}
ONE_EPISODE = ["--strata", "stops", "--sample", 1, "--sizes", 6, "--conditions", "FULL"]


@pytest.fixture
def openai(bench, provider):
    return partial(bench, "--agent", "openai:m", "--base-url", f"{provider.url}/v1", "--json")


@pytest.fixture
def anthropic(bench, provider):
    return partial(bench, "--agent", "anthropic:m", "--base-url", provider.url, "--json")


@pytest.fixture(params=["openai", "anthropic"])
def either(request):
    return request.getfixturevalue(request.param)


def test_a_capable_model_passes_with_greedy_decoding_and_portable_names(either, provider):
    assert either("--conditions", "FULL").json["conditions"]["FULL"]["pass_rate"] == 1
    names = {t.get("function", t)["name"] for body in provider.requests for t in body["tools"]}
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in names)
    assert {body["temperature"] for body in provider.requests} == {0}


def test_tokens_are_the_models_own(openai, anthropic):
    tokens = [run(*ONE_EPISODE).json["conditions"]["FULL"]["tokens"] for run in (openai, anthropic)]
    assert [(t["input"], t["cached"], t["output"]) for t in tokens] == [
        (800, 50, 7),
        (3210, 3000, 7),
    ]


def test_absent_usage_is_counted_locally_and_said(openai, provider):
    provider.intercept = lambda body: openai_reply({"content": "one two three"})
    summary = openai(*ONE_EPISODE).json
    tokens = summary["conditions"]["FULL"]["tokens"]
    assert tokens["input"] > tokens["schema"] > tokens["output"] == 3
    assert "counted locally" in " ".join(summary["verdict"]["notes"])


@pytest.mark.parametrize(
    "failure", [error(429, "slow", **QUICKLY), error(503, "down", **QUICKLY), DROP]
)
def test_a_passing_failure_is_retried_and_never_scored(either, provider, failure):
    provider.script(failure)
    assert either(*ONE_EPISODE).json["conditions"]["FULL"]["pass_rate"] == 1
    assert len(provider.requests) == 2


def test_retry_after_is_honoured_and_kept_out_of_latency(openai, provider):
    provider.script(error(429, "slow", retry_after="1"))
    started = time.monotonic()
    seconds = openai(*ONE_EPISODE).json["conditions"]["FULL"]["model_seconds"]
    assert time.monotonic() - started - seconds >= 1


def test_a_time_out_is_retried(openai, provider, monkeypatch):
    monkeypatch.setitem(hosted.CLIENT_OPTIONS, "timeout", 0.5)
    released = threading.Event()
    provider.intercept = lambda body: (
        released.wait() and DROP if len(provider.requests) == 1 else None
    )
    assert openai(*ONE_EPISODE).json["conditions"]["FULL"]["pass_rate"] == 1
    released.set()


@pytest.mark.parametrize(
    "failure", [error(500, "down", **QUICKLY), (200, {"oops": 1}, {}), FAILED_UNDER_200]
)
def test_an_outage_leaves_episodes_pending_until_the_next_run(openai, provider, tmp_path, failure):
    provider.intercept = lambda body: failure
    finished = openai("--out", "run")
    assert (finished.code, finished.json["pending"], rows(tmp_path / "run")) == (1, 60, [])
    assert finished.json["conditions"]["FULL"]["pass_rate"] is None
    assert "not answering" in finished.err
    provider.script()
    assert openai("--out", "run").json["pending"] == 0


@pytest.mark.parametrize(("status", "cause"), [(401, "Incorrect API key"), (404, "No such model")])
def test_a_lasting_failure_stops_the_run_with_its_cause(either, provider, status, cause):
    provider.intercept = lambda body: error(status, cause)
    finished = either("--concurrency", 1)
    assert (finished.code, cause in finished.err, len(provider.requests)) == (1, True, 1)


def test_a_key_is_sent_but_never_kept_or_shown(either, provider, monkeypatch, tmp_path):
    key = "sk-very-secret-123"
    monkeypatch.setenv("OPENAI_API_KEY", key)
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    provider.script(error(401, f"bad key {key}"), error(400, f"context length, for {key}"))
    printed = [either("--concurrency", 1, "--out", "run") for _ in range(2)]
    assert key in str(provider.headers[0])
    assert key not in repr(printed)
    assert not [p for p in tmp_path.rglob("*") if p.is_file() and key.encode() in p.read_bytes()]


def test_too_many_tools_makes_that_size_not_comparable_at_once(openai, provider):
    refusal = error(400, "Invalid 'tools': array too long.", "array_above_max_length")
    provider.intercept = lambda body: refusal if len(body["tools"]) > 13 else None
    finished = openai("--conditions", "FULL,SR-5", "--concurrency", 1)
    assert (finished.code, list(finished.json["not_comparable"])) == (0, ["14"])
    assert "FULL can't run at 14 tools" in finished.err
    assert sum(len(body["tools"]) > 13 for body in provider.requests) == 1
    assert finished.json["conditions"]["SR-5"]["by_size"]["14"] is not None


@pytest.mark.parametrize(
    "message",
    [
        "This model's maximum context length is 128000 tokens.",
        "prompt is too long: 210000 tokens > 200000 maximum",
        "request (9000 tokens) exceeds the available context size (8192 tokens)",
    ],
)
def test_an_overflow_is_neither_retried_nor_scored(either, provider, tmp_path, message):
    provider.script(error(400, message))
    assert either(*ONE_EPISODE, "--out", "run").code == 0
    assert ([row["passed"] for row in rows(tmp_path / "run")], len(provider.requests)) == (
        [None],
        1,
    )


@pytest.mark.parametrize("raw", ['{"reason": "cut of', ""])
def test_broken_arguments_are_kept_raw_and_the_episode_goes_on(openai, provider, tmp_path, raw):
    call = {"id": "c", "function": {"name": "decline", "arguments": raw}}
    provider.script(openai_reply({"tool_calls": [call]}))
    openai(*ONE_EPISODE, "--out", "run")
    [row] = rows(tmp_path / "run")
    assert row["transcript"][0]["calls"][0]["arguments"] == raw
    assert (row["malformed_calls"], row["turns"], row["passed"]) == (1, 2, True)


def test_a_short_key_does_not_hide_what_an_error_says(openai, provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "x\r\n")
    provider.script(error(400, "context_length_exceeded"))
    assert openai(*ONE_EPISODE).json["conditions"]["FULL"]["too_large"] == 1


def test_a_reply_cut_off_at_the_limit_is_counted_and_said(openai, provider):
    provider.script((200, {"choices": [{"message": {}, "finish_reason": "length"}]}, {}))
    assert "1 replies were cut off" in " ".join(
        openai(*ONE_EPISODE, "--reply-tokens", 9).json["verdict"]["notes"]
    )
    assert provider.requests[0]["max_completion_tokens"] == 9


def test_a_refused_temperature_is_dropped_and_recorded(either, provider):
    refusal = error(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    provider.intercept = lambda body: refusal if "temperature" in body else None
    summary = either("--conditions", "FULL").json
    assert summary["refused_settings"] == ["temperature"]
    assert summary["conditions"]["FULL"]["pass_rate"] == 1


def test_concurrency_is_bounded(openai, provider):
    running, peaks = [], []

    def linger(body):
        running.append(body)
        peaks.append(len(running))
        time.sleep(0.02)
        running.pop()

    provider.intercept = linger
    openai("--conditions", "FULL", "--concurrency", 3)
    assert 1 < max(peaks) <= 3


def test_an_identical_request_is_paid_for_once(openai, provider, tmp_path):
    openai("--out", "first")
    paid = len(provider.requests)
    assert len({repr(body) for body in provider.requests}) == paid
    assert paid < sum(row["turns"] for row in rows(tmp_path / "first"))
    arms = ["--conditions", "FULL,ORACLE", "--router", "support.agents:canteen_first"]
    second = openai(*arms).json["conditions"]["FULL"]
    assert len(provider.requests) == paid
    first = openai("--out", "first").json["conditions"]["FULL"]
    assert (second["tokens"], second["model_seconds"]) == (first["tokens"], first["model_seconds"])
    openai("--out", "uncached", "--no-cache")
    assert untimed(tmp_path / "uncached") == untimed(tmp_path / "first")


def test_repeats_and_other_models_share_no_reply(openai, provider):
    openai(*ONE_EPISODE, "--repeats", 3)
    openai(*ONE_EPISODE, "--agent", "openai:other")
    assert [body["model"] for body in provider.requests] == ["m", "m", "m", "other"]


def test_episodes_that_share_a_prompt_run_together(openai, provider):
    openai("--conditions", "FULL,ORACLE", "--concurrency", 1)
    places = [place for place, body in enumerate(provider.requests) if len(body["tools"]) == 16]
    assert places == list(range(places[0], places[-1] + 1))


def test_a_token_budget_stops_the_run_resumably(openai):
    stopped = openai("--max-tokens", 5000, "--concurrency", 1)
    assert (stopped.code, "--max-tokens" in stopped.err) == (1, True)
    assert stopped.json["pending"] == 56
    assert openai().json["pending"] == 0


def test_a_dry_run_estimates_without_a_call_or_a_folder(openai, provider, tmp_path):
    full = openai("--dry-run", "--prices", "2,1,0").json["FULL"]
    assert (provider.requests, (tmp_path / "runs").exists()) == ([], False)
    assert full["cost"] == pytest.approx(full["input_tokens"] * 2 / 1e6)
    openai("--conditions", "FULL")
    assert full["calls"] == len(provider.requests)


@pytest.fixture
def assisted(bench, provider):
    """The assistant spends 1,000 tokens on each of the six requests."""
    usage = {"prompt_tokens": 900, "completion_tokens": 100}
    provider.intercept = lambda body: openai_reply({"content": "open the gate"}, usage)
    arguments = ["--router", "assisted", "--assistant", "openai:m", "--base-url", provider.url]
    return partial(bench, *arguments, "--concurrency", 1, "--json")


def test_the_token_limit_stops_the_assistant_and_its_stored_replies_are_free(assisted, provider):
    stopped = assisted("--max-tokens", 4000)
    assert (stopped.code, len(provider.requests)) == (1, 4)
    assert "4,000 tokens were spent" in stopped.err
    routed = assisted("--max-tokens", 2000)
    assert (len(provider.requests), routed.json["pending"]) == (6, 60)
    assert assisted().json["pending"] == 0


def test_a_resumed_run_does_not_charge_the_assistant_twice(assisted):
    assert assisted("--conditions", "SR-5-STATE", "--max-tokens", 6000).json["pending"] == 12
    found = assisted("--conditions", "SR-5-STATE").json["conditions"]["SR-5-STATE"]
    assert found["tokens"]["router"] == 1000


def test_an_assistants_tokens_count_towards_the_routed_conditions(assisted):
    found = assisted().json["conditions"]
    tokens = {name: found[name]["tokens"] for name in ("FULL", "SR-5", "SR-10")}
    assert [spent["router"] for spent in tokens.values()] == [0, 1000, 1000]
    assert tokens["SR-5"]["total_input"] == pytest.approx(tokens["SR-5"]["input"] + 1000)


def test_anthropic_gets_a_turns_results_in_one_message(provider):
    calls = (ToolCall("a", "{}", "1"), ToolCall("a", '{"x": 1}', "2"))
    results = [Message("tool", "ok", call_id=call.id) for call in calls]
    messages = [Message("system", "s"), Message("user", "u"), Message("assistant", "", calls)]
    provider.script((200, {"content": []}, {}))
    tools = ToolSet((ToolSpec("a", "", {"type": "object"}),))
    load_model("anthropic:m", provider.url).complete([*messages, *results], tools)
    sent = provider.requests[0]["messages"]
    assert [(turn["role"], [block["type"] for block in turn["content"]]) for turn in sent] == [
        ("user", ["text"]),
        ("assistant", ["tool_use", "tool_use"]),
        ("user", ["tool_result", "tool_result"]),
    ]
    assert provider.headers[0]["anthropic-version"]
    assert provider.headers[0]["content-type"] == "application/json"
