import json
import subprocess
import sys
from typing import Annotated, Literal

import pytest
import yaml
from pydantic import BaseModel, Field

from toolsift import Catalog, Effect, InputError, Tool
from toolsift.catalog.config import read_configs
from toolsift.catalog.document import read_document
from toolsift.catalog.merge import how_to_declare
from toolsift.catalog.variables import expand
from toolsift.errors import ToolsiftError

SCHEMA = {"type": "object", "properties": {"도시": {"type": "string"}}, "required": ["도시"]}
EXPECTED = [Tool("get weather", "Größe // 날씨", SCHEMA), Tool("ping")]


def rows(key):
    first = {"name": "get weather", "description": "Größe // 날씨", key: SCHEMA}
    return [first, {"name": "ping", "description": None, key: None}]


def named(*names):
    return [{"name": name} for name in names]


SHAPES = {
    "mcp": {"tools": rows("inputSchema")},
    "rpc": {"jsonrpc": "2.0", "id": 1, "result": {"tools": rows("inputSchema")}},
    "array": rows("inputSchema"),
    "openai": [{"type": "function", "function": row} for row in rows("parameters")],
    "responses": [{"type": "function", **row} for row in rows("parameters")],
    "anthropic": rows("input_schema"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_and_spelling_of_a_list_gives_the_same_catalog(write, shape):
    document = SHAPES[shape]
    texts = {
        "t.json": json.dumps(document, indent=1, ensure_ascii=False),
        "t.yaml": yaml.safe_dump(document, allow_unicode=True),
    }
    assert list(Catalog.load(document)) == EXPECTED
    for name, text in texts.items():
        for saved in (text, "\ufeff" + text.replace("\n", "\r\n")):
            assert list(Catalog.load(write(name, saved))) == EXPECTED


def test_a_json_list_loads_without_the_heavy_modules(write):
    script = (
        "import sys, toolsift; toolsift.Catalog.load(sys.argv[1]);"
        "print(*sys.modules.keys() & {'mcp', 'pydantic', 'numpy', 'yaml', 'anyio'})"
    )
    command = [sys.executable, "-c", script, write("t.json", named("a"))]
    assert subprocess.check_output(command, text=True).strip() == ""


@pytest.mark.parametrize(
    ("hints", "effect"),
    [
        (None, Effect.DESTRUCTIVE),
        ({"readOnlyHint": None, "destructiveHint": None}, Effect.DESTRUCTIVE),
        ({"readOnlyHint": False}, Effect.DESTRUCTIVE),
        ({"destructiveHint": False}, Effect.WRITE),
        ({"readOnlyHint": True, "destructiveHint": True}, Effect.READ),
    ],
)
def test_absent_hints_take_the_protocols_defaults(hints, effect):
    assert Catalog.load([{"name": "a", "annotations": hints}])["a"].effect is effect


def test_null_in_place_of_an_empty_part_is_read_as_empty():
    schema = {"properties": {"a": {"properties": None, "default": None}}, "required": None}
    (tool,) = Catalog.load([{"name": "a", "inputSchema": schema}])
    assert tool.input_schema == {"properties": {"a": {"default": None}}}


def test_only_a_shared_name_gets_a_prefix(write):
    sources = [
        write("jira.json", named("search", "assign", "wiki.search")),
        write("wiki.mcp.json", named("search")),
        write("old/jira.json", named("search")),
    ]
    names = ["jira.search", "assign", "wiki.search", "wiki.search_2", "jira_2.search"]
    assert Catalog.load(*sources).names == names


def test_an_effects_file_is_one_more_source(write):
    tools = write("getty.json", named("get_a", "get_and_delete", "send", "drop"))
    rules = "effects:\n  get*: read\n  get_and_*: destructive\n  getty.send: write\n"
    catalog = Catalog.load(write("effects.yaml", rules), tools)
    assert [tool.effect for tool in catalog] == ["read", "destructive", "write", "destructive"]
    assert [tool.name for tool in catalog if how_to_declare(tool)] == ["drop"]


def test_the_file_that_a_blocked_call_suggests_works(write):
    advice = how_to_declare(Catalog.load(named("look"))["look"])
    suggested = write("effects.json", advice[advice.index("{") : advice.rindex("}") + 1])
    assert Catalog.load(named("look"), suggested)["look"].effect is Effect.READ


TOWER = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(150))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.json", [], "no tools in"),
        ("t.json", " ", "is empty"),
        ("t.yaml", "", "is empty"),
        ("t.json", "```json\n[]\n```", "remove the Markdown fence"),
        ("t.yaml", "```yaml\n[]\n```", "remove the Markdown fence"),
        ("t.toml", "timeout =\xa01", "replace no-break spaces"),
        ("t.json", "<!DOCTYPE html>", "looks like HTML"),
        ("t.json", "[\n<<<<<<< HEAD\n]", "resolve the merge conflict"),
        ("t.json", "[{“name”: “a”}]", "replace curly quotes"),
        ("t.json", '{"servers": {"a": {"cwd": "C:\\Users"}}}', "in a Windows path"),
        ("t.json", '{"timeout": NaN}', "JSON has no NaN"),
        ("t.json", {"apis": {"a": {"spce": "a"}}}, "spce: unknown key (did you mean 'spec'?)"),
        ("t.json", '[\n// one\n{"name" "a"}]', "t.json:3: not valid JSON"),
        ("t.yaml", "- name: a\n- b: [\n", "t.yaml:3: not valid YAML"),
        ("t.json", {"name": "a"}, "not a tool source"),
        ("t.json", ["a"], "tool 1: must be an object"),
        ("t.json", [{"name": "a"}, {"type": "web_search"}], "tool 2: has no name"),
        ("t.json", named("a", "a"), "two tools are named 'a'"),
        ("t.json", [{"name": "a", "inputShema": {}}], "did you mean 'inputSchema'"),
        ("t.yaml", "- {name: a, annotations: {readOnlyHint: no}}", "must be true or false"),
        ("t.json", {"effects": {"a": "safe"}}, "'write' or 'destructive', not 'safe'"),
        ("t.json", {"mcpServers": {}, "aprove": []}, "did you mean 'approve'"),
        ("t.json", {"mcpServers": ["a"]}, "mcpServers must be an object"),
        ("t.json", "[" * 101 + "]" * 101, "deeper than the limit of 100"),
        ("t.json", "[" * 100_000 + "]" * 100_000, "deeper than the limit of 100"),
        ("t.yaml", "[" * 100_000, "deeper than the limit of 100"),
        ("t.toml", "a = " + "[" * 100_000, "deeper than the limit of 100"),
        ("t.yaml", TOWER, "deeper than the limit of 100"),
        ("t.yaml", f"- &a {'x' * 100_000}\n" + "- *a\n" * 3000, "limit of 2,000,000 values"),
        ("t.json", "[" + "0," * 2_000_001 + "0]", "limit of 2,000,000 values"),
        ("t.yaml", "&a [*a]", "contains itself"),
        ("t.yaml", "tools:\n\t- name: a", "replace tabs"),
        ("t.PY", "1 / 0", "ZeroDivisionError"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_the_cause(write, name, content, message):
    with pytest.raises(InputError) as raised:
        Catalog.load(write(name, content))
    assert message in str(raised.value) and name in str(raised.value)


def test_an_env_file_in_another_encoding_is_named(write):
    config = write("mcp.json", {"servers": {"a": {"command": "a", "envFile": "a.env"}}})
    config.with_name("a.env").write_text("KEY=1", encoding="utf-16")
    with pytest.raises(ToolsiftError, match=r"a\.env: not UTF-8"):
        Catalog.load(config)


def test_an_effect_for_no_tool_names_the_nearest():
    with pytest.raises(InputError, match="did you mean 'refund'"):
        Catalog.load(named("refund"), {"effects": {"refnud": "write"}})


def test_yaml_means_what_the_same_json_would(write):
    text = "base: &b {200: [NO, on, 2024-01-01, 012, 1:30, 1e3, '1', ~]}\nx: {<<: *b, on: true}"
    values = ["NO", "on", "2024-01-01", "012", "1:30", 1000.0, "1", None]
    assert read_document(write("t.yml", text))["x"] == {"200": values, "on": True}


def test_each_clients_config_is_read_as_it_is(write, monkeypatch, tmp_path):
    monkeypatch.setenv("KEY", "k")
    code = """{ // VS Code
      "inputs": [], /* none, */
      "servers": {"web": {"type": "http", "url": "http://localhost/a,]",
                          "headers": {"A": "s3",},},},
    }"""
    claude = {
        "globalShortcut": "",
        "mcpServers": {
            "fs": {"command": "npx", "env": {"A": "s3"}, "args": None, "alwaysAllow": []},
            "off": {"command": "npx", "disabled": True},
        },
    }
    file = write(".vscode/mcp.json", code)
    config = read_configs([file, write("c.json", claude), write("more.toml", "approve = ['a']")])
    assert (list(config.servers), config.approve) == (["web", "fs"], ["a"])
    assert config.servers["web"].url == "http://localhost/a,]"
    assert "s3" not in repr(config)
    text = "${KEY} ${env:KEY} ${TOOLSIFT_TEST_UNSET:-d} $KEY ${workspaceFolder}"
    assert expand(text, file) == f"k k d $KEY {tmp_path}"
    with pytest.raises(InputError, match="only VS Code can prompt"):
        expand("${input:key}", file)
    with pytest.raises(InputError, match="two servers are named 'web'"):
        read_configs([file, file])


class Receipt(BaseModel):
    refund_id: str


def refund(
    title: str,
    amount: Annotated[float, Field(gt=0, description="In euros.")],
    copy: Literal["mail", "none"] = "none",
) -> Receipt:
    """Refund an order.

    Args:
        title: The order's title.
    """


def test_a_typed_function_gives_both_schemas():
    (tool,) = Catalog.load(refund)
    assert (tool.name, tool.description) == ("refund", "Refund an order.")
    assert tool.inputs == {
        "title": {"type": "string", "description": "The order's title."},
        "amount": {"type": "number", "exclusiveMinimum": 0, "description": "In euros."},
        "copy": {"type": "string", "enum": ["mail", "none"], "default": "none"},
    }
    assert tool.required_inputs == ["title", "amount"]
    assert tool.output_schema["properties"] == {"refund_id": {"type": "string"}}


def test_functions_load_from_a_file_or_by_name(write, monkeypatch, tmp_path):
    code = "from os.path import join\nasync def look(n: int): ...\ndef _hidden(): ..."
    path = write("my_shop_tools.py", code)
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    assert Catalog.load(path).names == Catalog.load("my_shop_tools:look").names == ["look"]


def test_a_type_with_no_schema_is_refused():
    def run(process: subprocess.Popen): ...

    with pytest.raises(InputError, match="run has a type with no JSON Schema"):
        Catalog.load(run)
