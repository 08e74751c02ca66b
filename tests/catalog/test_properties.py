import copy
import json
import re
from contextlib import suppress

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support.seeded import damaged, seeded, texts, values

from toolsift import Catalog, Effect, InputError, Tool
from toolsift.catalog import Definitions
from toolsift.catalog.config import parse_config
from toolsift.catalog.definitions import to_mcp
from toolsift.catalog.document import read_document
from toolsift.catalog.merge import merge
from toolsift.catalog.portable import portable_names

names = st.text("ab._/한", min_size=1, max_size=3) | st.text("a.", min_size=62, max_size=66)
tools = st.lists(
    st.builds(Tool, names, texts, effect=st.sampled_from(Effect)),
    min_size=1,
    max_size=6,
    unique_by=lambda tool: tool.name,
)
SCHEMA = {"type": "object", "properties": {"a": {"items": {}}}, "required": ["a"], "anyOf": [{}]}
BODY = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/A"}}}}
OPERATION = {
    "operationId": "a",
    "parameters": [{"name": "id", "in": "path", "schema": {"type": "string"}}],
    "requestBody": BODY,
    "responses": {"200": BODY},
}
SAMPLES = [
    {"tools": [{"name": "a", "inputSchema": SCHEMA, "annotations": {"readOnlyHint": True}}]},
    {
        "openapi": "3.0.0",
        "paths": {"/{id}": {"put": OPERATION}},
        "components": {"schemas": {"A": SCHEMA}},
    },
]
CONFIG = {"servers": {"a": {"command": "a", "env": {"A": "b"}}}, "apis": {"b": {"spec": "b"}}}


@seeded
@given(st.lists(names | st.text(), unique=True), st.lists(names, max_size=2), st.randoms())
def test_portable_names_are_valid_distinct_and_independent_of_order(routes, reserved, random):
    routes = list(dict.fromkeys([*routes, *list(portable_names(routes).values())[::2]]))
    mapped = portable_names(routes, reserved)
    assert len(set(mapped.values()) - set(reserved)) == len(routes)
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in mapped.values())
    assert portable_names(random.sample(routes, len(routes)), reserved) == mapped


@seeded
@given(tools)
def test_tools_survive_being_written_and_each_call_maps_back(tools):
    assert list(Catalog.load([to_mcp(tool) for tool in tools])) == tools
    definitions = Definitions(tools)
    shown = Catalog.load(definitions.openai(tools)).names
    assert [definitions.resolve(name, {})[0] for name in shown] == tools


@seeded
@given(st.dictionaries(st.sampled_from(["a", "b", "a.b"]), tools))
def test_merging_keeps_every_tool_under_a_distinct_name(groups):
    entries = merge(groups, {})
    originals = [tool.name for group in groups.values() for tool in group]
    assert [entry.original for entry in entries] == originals
    assert len({entry.tool.name for entry in entries}) == len(originals)
    assert all(e.tool.name == e.original for e in entries if originals.count(e.original) == 1)


@seeded
@given(value=values)
def test_yaml_and_commented_json_hold_the_same_values(write, value):
    document = [value, value]
    commented = f'/* " */ [{json.dumps(value)}, // ]\n{json.dumps(value)},]'
    assert read_document(write("t.json", commented)) == document
    assert read_document(write("t.yaml", yaml.safe_dump(document))) == document


@settings(seeded, max_examples=400)
@given(st.one_of(map(damaged, SAMPLES)))
def test_a_damaged_source_is_refused_or_gives_usable_tools(document):
    before = copy.deepcopy(document)
    with suppress(InputError):
        catalog = Catalog.load(document)
        for definition in Definitions(catalog).anthropic(catalog):
            assert definition["input_schema"]["type"] == "object"
    assert document == before


@seeded
@given(document=damaged(CONFIG), text=st.text("[]{}:,-&*!?|>'\"#<a \n\0", max_size=12))
def test_damaged_configs_and_text_raise_only_input_errors(write, tmp_path, document, text):
    with suppress(InputError):
        assert set(parse_config(document, tmp_path).servers) == set(document["servers"] or ())
    for name in ("t.json", "t.yaml"):
        with suppress(InputError):
            json.dumps(read_document(write(name, text)))
