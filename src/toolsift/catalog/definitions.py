"""Tools to and from the definitions that MCP and model providers use."""

from typing import Any

from toolsift.catalog.subschemas import rewrite
from toolsift.catalog.tool import Effect, Schema, Tool
from toolsift.errors import InputError, nearest

_INPUT_KEYS = ("inputSchema", "input_schema", "parameters")
_OUTPUT_KEYS = ("outputSchema", "output_schema")
_NEVER_NULL = ("properties", "required", "description")
_KINDS = {str: "text", dict: "an object", list: "a list", bool: "true or false"}


def from_list(rows: list[Any], place: object) -> list[Tool]:
    tools: dict[str, Tool] = {}
    for number, row in enumerate(rows, start=1):
        try:
            tool = from_mcp(row)
        except InputError as error:
            raise InputError(f"{place}: tool {number}: {error}") from None
        if tools.setdefault(tool.name, tool) is not tool:
            raise InputError(f"{place}: two tools are named {tool.name!r}; rename one")
    return list(tools.values())


def from_mcp(definition: Any) -> Tool:
    """OpenAI's and Anthropic's definitions are read too: they differ only in their keys."""
    if not isinstance(definition, dict):
        raise InputError(f"must be an object with a name, not {definition!r:.40}")
    definition = _field(definition, dict, "function") or definition
    name = _field(definition, str, "name")
    if not name or not name.strip():
        raise InputError("has no name; every tool needs one")
    schema = _field(definition, dict, *_INPUT_KEYS)
    if schema is None:
        # Otherwise a slip in this key would quietly leave the tool without arguments.
        for key in definition.keys() - {*_INPUT_KEYS, *_OUTPUT_KEYS}:
            if hint := nearest(key, _INPUT_KEYS):
                raise InputError(f"unknown key {key!r}{hint}")
    schema = rewrite(schema or {"type": "object"}, _without_null_parts)
    _field(schema, dict, "properties")
    if not all(isinstance(item, str) for item in _field(schema, list, "required") or []):
        raise InputError(f"required must list names, not {schema['required']!r:.40}")
    hints = _field(definition, dict, "annotations") or {}
    read_only, destructive = (_field(hints, bool, k) for k in ("readOnlyHint", "destructiveHint"))
    changes = Effect.WRITE if destructive is False else Effect.DESTRUCTIVE
    return Tool(
        name=name,
        description=_field(definition, str, "description") or "",
        input_schema=schema,
        output_schema=_field(definition, dict, *_OUTPUT_KEYS),
        effect=Effect.READ if read_only else changes,
        effect_assumed=not read_only and destructive is None,
    )


def to_mcp(tool: Tool) -> dict[str, Any]:
    definition: dict[str, Any] = {
        "name": tool.name,
        "description": tool.description,
        "inputSchema": tool.input_schema,
        "annotations": {
            "readOnlyHint": tool.effect is Effect.READ,
            "destructiveHint": tool.effect is Effect.DESTRUCTIVE,
        },
    }
    if tool.output_schema is not None:
        definition["outputSchema"] = tool.output_schema
    return definition


def _without_null_parts(schema: Schema) -> Schema:
    """Servers written in Go send null for what is empty, which no validator accepts."""
    return {k: v for k, v in schema.items() if v is not None or k not in _NEVER_NULL}


def _field(holder: dict[str, Any], kind: type, *keys: str) -> Any:
    """The value under the first of the keys that has one."""
    for key in keys:
        if (value := holder.get(key)) is not None:
            if not isinstance(value, kind):
                raise InputError(f"{key} must be {_KINDS[kind]}, not {value!r:.40}")
            return value
    return None
