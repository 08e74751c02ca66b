import asyncio
import json
import math
import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolsift import Catalog, InputError, Router, Tool
from toolsift.routing.lexical import BM25, Postings, best
from toolsift.routing.vocabulary import vocabulary

REQUESTS = [
    "call a taxi",
    "Cancel Ilse's booking",
    "朝食をお願いします",
    "???",
    "wine, and the menu",
]
KEYS = ["properties", "items", "$ref", "anyOf", "enum", "type", "format", "description", "user_id"]
JSON = st.recursive(
    st.none() | st.booleans() | st.sampled_from(["#", "#/properties", "string", ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=12,
)


@pytest.fixture(params=["default", "lexical", "bm25"])
def any_router(request, hotel):
    return BM25(hotel) if request.param == "bm25" else request.getfixturevalue(request.param)


@pytest.mark.parametrize("request_", [*REQUESTS, "\u200b", "cut \ud83d", "taxi. " * 16_000])
def test_a_shortlist_has_k_distinct_tools_and_begins_each_longer_one(any_router, hotel, request_):
    everything = any_router.route(request_, 100)
    assert sorted(tool.name for tool in everything) == sorted(hotel.names)
    assert any_router.route(request_, 3) == everything[:3]


def test_k_tools_come_back_even_beyond_those_looked_at_closely():
    router = Router(Catalog(Tool(f"t{number}", "the same") for number in range(300)), None)
    assert len(set(router.route("anything", 250))) == 250


@pytest.mark.parametrize(
    ("request_", "k", "message"),
    [
        (" \n", 5, "empty"),
        ([], 5, "empty"),
        ([{"role": "system", "content": "be kind"}], 5, "empty"),
        (None, 5, "a string or a list"),
        ([42], 5, "a message is"),
        pytest.param("a" * 100_001, 5, "limit is 100,000", id="long"),
        ("taxi", 0, "k must be"),
        ("taxi", 2.5, "k must be"),
    ],
)
def test_a_bad_request_is_explained(any_router, request_, k, message):
    with pytest.raises(InputError, match=message):
        any_router.route(request_, k)


@pytest.mark.parametrize("make", [Router, BM25])
def test_a_bad_catalog_is_explained(make):
    with pytest.raises(InputError, match="no tools"):
        make(Catalog([]))
    with pytest.raises(InputError, match=r"Catalog\.load"):
        make("tools.json")


def test_one_tool_without_words_is_a_catalog():
    only = Tool("_")
    assert Router(Catalog([only])).route("anything") == [only]


@settings(max_examples=60, deadline=None)
@given(JSON, JSON, st.text(min_size=1).filter(str.strip))
def test_no_schema_or_text_breaks_the_router(argument, output, text):
    schema = {"properties": {"id": argument, text: argument}, "required": ["id", text]}
    tools = [Tool(name, text, schema, {"items": output}) for name in ("find_user", f"x.{text}")]
    assert len(Router(Catalog(tools), None).explain(text).matches) == 2


def test_the_order_of_the_catalog_does_not_matter(hotel, default):
    backwards = Router(Catalog(reversed(list(hotel))))
    assert [backwards.route(r, 16) for r in REQUESTS] == [default.route(r, 16) for r in REQUESTS]


def test_another_process_ranks_the_same_and_words_alone_load_no_model():
    script = """
import sys
from toolsift import Router
from toolsift.suite.suite import load_suite
suite = load_suite("dev")
router = Router(suite.catalogs[250], encoder=None)
print([[tool.name for tool in router.route(task.query, 10)] for task in suite.tasks])
assert not {"onnxruntime", "huggingface_hub"} & sys.modules.keys()
"""

    def run(seed):
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        return subprocess.check_output([sys.executable, "-c", script], env=environment)

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(run, "12")
    assert first == second


def test_batches_and_async_calls_agree_with_single_calls(router):
    requests = [f"{request} {number}" for number in range(4) for request in REQUESTS]
    together = router.route_many(requests, 4)
    assert together == [router.route(request, 4) for request in requests]
    assert asyncio.run(router.aroute(requests[1], 4)) == together[1]
    assert router.explain(requests[1], 4).tools == together[1]
    with pytest.raises(InputError, match="list of requests"):
        router.route_many("call a taxi")


def test_a_changed_router_ranks_as_a_new_one_would(hotel):
    router = Router(hotel)
    shuttle = Tool("garage.call_taxi", "Book the airport shuttle.")
    router.add(shuttle, Tool("spa.massage", "Book a massage."))
    router.remove("kitchen.menu")
    assert router.catalog["garage.call_taxi"] is shuttle
    assert len(router.catalog) == len(hotel)
    assert router.route("massage", 1)[0].name == "spa.massage"
    fresh = Router(router.catalog)
    assert [router.route(r, 16) for r in REQUESTS] == [fresh.route(r, 16) for r in REQUESTS]


def test_a_failed_removal_changes_nothing(hotel):
    router = Router(hotel, None)
    with pytest.raises(InputError, match=r"did you mean 'kitchen\.menu'"):
        router.remove("garage.call_taxi", "kitchen.menus")
    with pytest.raises(InputError, match="no tools"):
        router.remove(*hotel.names)
    assert list(router.catalog) == list(hotel)


def test_threads_may_route_while_others_add_tools(hotel):
    router = Router(hotel, None)

    def work(number):
        router.add(Tool(f"a.filler{number}"))
        return router.route("call a taxi", 1)[0].name

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(work, range(40))) == {"garage.call_taxi"}
    assert len(router.catalog) == len(hotel) + 40


def test_settings_are_json_and_tell_routers_apart(default, lexical, hotel):
    every = [default.settings, lexical.settings, BM25(hotel).settings]
    assert json.loads(json.dumps(every)) == every
    assert len({json.dumps(each) for each in every}) == 3
    assert default.settings["vocabulary"] == vocabulary().digest


def test_bm25_follows_the_textbook_formula():
    documents = [Counter(text) for text in ("aab", "bc", "cccd", "d")]
    expected = [
        sum(
            math.log(1 + (4 - having + 0.5) / (having + 0.5))
            * document[term]
            / (document[term] + 1.2 * (0.25 + 0.75 * document.total() / 2.5))
            for term, having in (("a", 1), ("c", 2))
        )
        for document in documents
    ]
    postings = Postings(documents, [document.values() for document in documents])
    assert postings.hits("ac").scores() == pytest.approx(expected, rel=1e-5)
    table = postings.hits("ac").among(np.array([2, 0]))
    assert table == pytest.approx(np.array([[0, expected[0]], [expected[2], 0]]), rel=1e-5)


@pytest.mark.parametrize(("size", "values"), [(3, 2), (900, 3), (50_000, 40), (50_000, 10**6)])
def test_the_quick_selection_agrees_with_a_full_stable_sort(size, values):
    scores = np.random.default_rng(size).integers(values, size=size).astype(np.float32)
    for count in 1, 5, 40:
        assert best(scores, count).tolist() == np.argsort(-scores, kind="stable")[:count].tolist()
