import pytest

from toolsift import Catalog, InputError, Tool
from toolsift.catalog import Definitions
from toolsift.catalog.portable import portable_names, portable_schema

SCHEMA = {
    "type": "object",
    "properties": {"include[]": {"type": "array"}},
    "required": ["include[]"],
}
CATALOG = Catalog([Tool("a.b", "One", SCHEMA, {"type": "array"}), Tool("a/b"), Tool("조회" * 40)])


def test_each_providers_own_types_accept_the_definitions():
    from anthropic.types import ToolParam
    from mcp.types.methods import serialize_server_result
    from openai.types.chat import ChatCompletionFunctionTool
    from openai.types.responses import FunctionTool
    from pydantic import TypeAdapter

    definitions = Definitions(CATALOG)
    for kind, rows in [
        (ChatCompletionFunctionTool, definitions.openai(CATALOG)),
        (FunctionTool, definitions.openai_responses(CATALOG)),
        (ToolParam, definitions.anthropic(CATALOG)),
    ]:
        assert len(TypeAdapter(list[kind]).validate_python(rows)) == 3
    listed = serialize_server_result(
        "tools/list", "2025-11-25", {"tools": definitions.mcp(CATALOG)}
    )
    assert len(listed["tools"]) == 3


def test_a_call_maps_back_to_its_tool_and_its_argument_names():
    definitions = Definitions(CATALOG)
    (shown,) = definitions.anthropic([CATALOG["a.b"]])
    assert shown == definitions.anthropic(CATALOG)[0]
    assert shown["input_schema"]["properties"] == {"include__": {"type": "array", "items": {}}}
    assert shown["input_schema"]["required"] == ["include__"]
    call = definitions.resolve(shown["name"], '{"include__": [1]}')
    assert call == (CATALOG["a.b"], {"include[]": [1]})
    for name, arguments in [("a.b", {}), (shown["name"], ""), (shown["name"], "[1]")]:
        with pytest.raises(InputError):
            definitions.resolve(name, arguments)


def test_a_name_that_equals_anothers_hashed_form_stays_apart():
    hashed = portable_names(["a.b", "a/b"])["a.b"]
    names = portable_names(["a.b", "a/b", hashed])
    assert names[hashed] == hashed and len(set(names.values())) == 3
    assert portable_names(["a.b", "a/b"], reserved=[hashed])["a.b"] != hashed


def test_a_root_reference_is_opened_even_when_it_is_circular():
    node = {"properties": {"n": {}}, "required": ["n"], "allOf": [{"$ref": "#/$defs/a~1b"}]}
    portable = portable_schema({"$ref": "#/$defs/a~1b", "$defs": {"a/b": node}})
    assert "$ref" not in portable
    assert (portable["properties"], portable["required"]) == ({"n": {}}, ["n"])


def test_root_alternatives_and_large_bounds_are_removed():
    text, number = {"type": "string"}, {"type": "number"}
    branches = [
        {"properties": {"id": text, "maxLength": text | {"maxLength": 5000}}, "required": ["id"]},
        {"properties": {"id": number}},
    ]
    properties = {"id": {"anyOf": [text, number]}, "maxLength": text}
    assert portable_schema({"anyOf": branches}) == {"type": "object", "properties": properties}
