import json
import re
from pathlib import Path

import pytest

from toolsift import Catalog, InputError
from toolsift.catalog import Definitions
from toolsift.catalog.document import read_document
from toolsift.catalog.schema import compile_schema, violation
from toolsift.catalog.subschemas import lookup

REAL = Path(__file__).parents[3] / "shared" / "catalogs"


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def content(schema):
    return {"required": True, "content": {"application/json": {"schema": schema}}}


def load(paths, **schemas):
    return Catalog.load({"openapi": "3.0.3", "paths": paths, "components": {"schemas": schemas}})


def posting(schema, **schemas):
    spec = {"requestBody": content(schema), "responses": {"201": content(schema)}}
    return load({"/a": {"post": spec}}, **schemas)["post_a"]


def accepts(tool, value):
    return violation(compile_schema(tool.input_schema, tool.name), value) is None


def test_missing_and_repeated_ids_lose_no_operation():
    same = {"operationId": "pets"}
    paths = {
        "/pets/{id}": {"get": {}, "put": same, "post": same},
        "/x": {"get": {"operationId": "get_pets_id"}},
    }
    catalog = load(paths)
    assert catalog.names == ["get_pets_id_2", "pets", "pets_post_pets_id", "get_pets_id"]
    assert catalog["pets"].required_inputs == ["id"]


def test_a_circular_schema_keeps_only_what_it_reaches():
    node = {"properties": {"n": {"type": "integer"}, "next": ref("Node")}, "required": ["n"]}
    tool = posting(ref("Node"), Node=node, **{f"Other{n}": {} for n in range(500)})
    assert list(tool.input_schema["$defs"]) == list(tool.output_schema["$defs"]) == ["Node"]
    assert list(tool.output_schema["properties"]) == ["n", "next"]
    assert accepts(tool, {"n": 1, "next": {"n": 2, "next": {"n": 3}}})
    assert not accepts(tool, {"n": 1, "next": {"n": 2, "next": {"n": "3"}}})


def test_a_chain_of_2000_schemas_is_whole_as_input_and_cut_as_output():
    chain = {f"S{n}": {"properties": {"next": ref(f"S{(n + 1) % 2000}")}} for n in range(2000)}
    tool = posting(ref("S0"), **chain)
    assert len(tool.input_schema["$defs"]) == 2000
    assert 100 < len(tool.output_schema["$defs"]) < 500
    compile_schema(tool.output_schema, tool.name)


def test_openapis_own_keywords_become_json_schema():
    properties = {
        "id": {"type": "string", "readOnly": True},
        "nullable": {"type": "string", "enum": ["a"], "nullable": True},
        "x-size": {"type": "number", "minimum": 0, "exclusiveMinimum": True},
        "pet": {"oneOf": [{"type": "object"}, {"required": ["bark"]}]},
    }
    parts = [ref("Base"), {"properties": {"more": {}}, "required": ["id", "more"]}]
    tool = posting({"allOf": parts}, Base={"properties": properties})
    assert accepts(tool, {"more": 1, "nullable": None, "x-size": 1, "pet": {"bark": 1}})
    for wrong in ({}, {"more": 1, "x-size": 0}, {"more": 1, "nullable": "b"}, {"more": 1, "x": 1}):
        assert not accepts(tool, wrong)


def test_arguments_that_share_a_name_are_all_kept():
    places = [{"name": "id", "in": place, "schema": {}} for place in ("path", "query")]
    spec = {"parameters": places, "requestBody": content({"properties": {"id": {}}})}
    (tool,) = load({"/a/{id}": {"put": spec}})
    assert list(tool.inputs) == ["id", "query_id", "body_id"]


@pytest.mark.parametrize(
    ("method", "path", "name", "effect"),
    [
        ("get", "/orders", "listOrders", "read"),
        ("get", "/cancel_reasons", "getCancelReasons", "read"),
        ("post", "/orders", "createOrder", "write"),
        ("delete", "/orders/{id}", "a", "destructive"),
        ("post", "/chat.delete", "a", "destructive"),
        ("post", "/jobs/{id}:cancel", "a", "destructive"),
        ("post", "/orders", "bulkRemoveOrders", "destructive"),
        ("get", "/auth.revoke", "a", "destructive"),
    ],
)
def test_the_effect_follows_the_method_and_the_verb(method, path, name, effect):
    assert load({path: {method: {"operationId": name}}})[name].effect == effect


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"parameters": [{"$ref": "common.yaml#/id"}]}, "bundle the document"),
        ({"parameters": [{"$ref": "#/paths/~1a/get/parameters/0"}]}, "only to other"),
        ({"parameters": [{"name": "id"}]}, "GET /a: not valid OpenAPI: 'in' is missing"),
        ("text", "/a: not valid OpenAPI"),
    ],
)
def test_a_broken_operation_is_named(spec, message):
    with pytest.raises(InputError, match=message):
        load({"/a": {"get": spec}})


@pytest.mark.skipif(not REAL.is_dir(), reason="needs the real documents in ../shared/catalogs")
@pytest.mark.parametrize("path", sorted(REAL.glob("*.*.*")), ids=lambda path: path.name)
def test_a_real_document_loads_whole_and_converts(path):
    document = read_document(path)
    catalog = Catalog.load(document)

    def resolved(node):
        return resolved(lookup(document, node["$ref"])) if "$ref" in node else node

    operations = [
        (spec, item.get("parameters", []) + spec.get("parameters", []))
        for item in document.get("paths", {}).values()
        for method, spec in item.items()
        if method in ("get", "put", "post", "patch", "delete")
    ]
    assert len(catalog) == len(operations or document["tools"])
    for tool, (spec, parameters) in zip(catalog, operations, strict=False):
        names = {p["name"] for p in map(resolved, parameters) if p["in"] != "body"}
        if media := list(resolved(spec.get("requestBody", {})).get("content", {}).values()):
            fields = [set(resolved(m.get("schema", {})).get("properties", {})) for m in media]
            assert "body" in tool.inputs or any(f <= set(tool.inputs) for f in fields), tool.name
        assert names <= set(tool.inputs), tool.name
    for tool, definition in zip(catalog, Definitions(catalog).anthropic(catalog), strict=True):
        for schema in (tool.input_schema, tool.output_schema or {}, definition["input_schema"]):
            compile_schema(schema, tool.name)
            for name in re.findall(r'"\$ref": "#/\$defs/([^"]+)"', json.dumps(schema)):
                assert name in schema["$defs"]
        for name in (definition["name"], *definition["input_schema"]["properties"]):
            assert re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name)
