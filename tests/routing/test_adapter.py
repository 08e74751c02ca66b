"""The default encoder's adapter, and the data that it was trained on."""

import numpy as np
import pytest
from corpus import read_groups

from toolsift import Catalog, Router
from toolsift.models.adapter import REVISION, is_adapted
from toolsift.models.encoder import DEFAULT, MAX_TOKENS, load_encoder
from toolsift.models.hub import download
from toolsift.suite.rules import fold
from toolsift.suite.suite import load_suite


@pytest.fixture(scope="module")
def groups():
    return read_groups()


def test_no_request_or_tool_of_the_suites_was_trained_on(groups):
    requests = {fold(example.text) for group in groups for example in group.examples}
    tools = [tool for group in groups for tool in group.tools]
    for suite in map(load_suite, ["dev", "controlled", "heldout"]):
        # Counts only, so that a failure shows no sealed row.
        shared = sum(fold(task.query) in requests for task in suite.tasks)
        assert shared == 0
    catalog = suite.catalogs[1000]
    assert {tool.name for tool in tools}.isdisjoint(catalog.names)
    assert {tool.description for tool in tools}.isdisjoint(tool.description for tool in catalog)


def test_it_routes_requests_that_it_never_saw_better_than_the_plain_encoder(groups):
    held = [group for group in groups if group.held_back and group.is_service][:6]
    catalog = Catalog(tool for group in held for tool in group.tools)
    examples = [example for group in held for example in group.examples[::3] if example.wanted]

    def found(encoder):
        shortlists = Router(catalog, encoder).route_many((e.text for e in examples), 2)
        pairs = zip(examples, shortlists, strict=True)
        return np.mean([catalog[example.wanted[0]] in tools for example, tools in pairs])

    assert found(load_encoder()) > found(load_encoder(adapted=False)) + 0.05


def test_a_part_is_read_even_past_the_tokens_of_one_pass():
    encoder = load_encoder()
    pieces = ["The weather was grey all week and nobody went out. "] * 12 + ["Get a cab."]
    read = encoder.read_spans(pieces, [range(13), range(1), range(12, 13)])
    assert read.rows[2].start > MAX_TOKENS
    closest = (read.vectors[1:] @ encoder.encode(["forecast", "call a taxi"]).T).argmax(axis=0)
    assert closest.tolist() == [0, 1]


def test_it_tells_a_name_from_an_id():
    encoder = load_encoder()
    named, numbered = (
        encoder.read_spans([f"Cancel {what}"], [range(1)]).indirect
        for what in ("Ilse Marwood's booking", "booking bk_2041")
    )
    assert named > 0 > numbered


def test_a_copy_of_the_default_model_in_a_folder_gets_it_too(tmp_path, monkeypatch):
    expected = load_encoder().encode(["call a taxi"])
    monkeypatch.setenv("TOOLSIFT_CACHE", str(tmp_path / "cache"))
    folder = tmp_path / "model"
    (folder / "1_Pooling").mkdir(parents=True)
    files = "config.json modules.json 1_Pooling/config.json tokenizer.json model.safetensors"
    for file in files.split():
        (folder / file).symlink_to(download(DEFAULT, file, "", REVISION))
    assert is_adapted(copy := load_encoder(folder))
    assert np.array_equal(copy.encode(["call a taxi"]), expected)
