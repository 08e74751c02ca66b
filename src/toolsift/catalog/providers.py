"""A shortlist as the tool definitions that a provider accepts, and its calls mapped back."""

from collections.abc import Iterable
from typing import Any

import orjson

from toolsift.catalog.definitions import to_mcp
from toolsift.catalog.portable import portable_names, portable_schema
from toolsift.catalog.tool import Schema, Tool
from toolsift.errors import InputError, nearest

Definition = dict[str, Any]


class Definitions:
    """Built once from the whole catalog, so that a tool has the same name in every shortlist."""

    def __init__(self, catalog: Iterable[Tool]) -> None:
        tools = list(catalog)
        self._names = portable_names(tool.name for tool in tools)
        self._tools = {self._names[tool.name]: tool for tool in tools}

    def openai(self, shortlist: Iterable[Tool]) -> list[Definition]:
        """For Chat Completions."""
        return [{"type": "function", "function": self._one(t, "parameters")} for t in shortlist]

    def openai_responses(self, shortlist: Iterable[Tool]) -> list[Definition]:
        # This API defaults to strict mode, in which no argument can be left out.
        return [
            {"type": "function", **self._one(tool, "parameters"), "strict": False}
            for tool in shortlist
        ]

    def anthropic(self, shortlist: Iterable[Tool]) -> list[Definition]:
        return [self._one(tool, "input_schema") for tool in shortlist]

    def mcp(self, shortlist: Iterable[Tool]) -> list[Definition]:
        definitions = [to_mcp(tool) | self._one(tool, "inputSchema") for tool in shortlist]
        for definition in definitions:
            # Revisions before 2026 reject the whole list over an output that isn't an object.
            if definition.get("outputSchema", {}).get("type") != "object":
                definition.pop("outputSchema", None)
        return definitions

    def resolve(self, name: str, arguments: str | dict[str, Any]) -> tuple[Tool, dict[str, Any]]:
        """The tool that a model called, and the arguments under that tool's own names."""
        if name not in self._tools:
            raise InputError(f"no tool is named {name!r}{nearest(name, self._tools)}")
        try:
            given = orjson.loads(arguments) if isinstance(arguments, str) else arguments
        except orjson.JSONDecodeError:
            given = None
        if not isinstance(given, dict):
            raise InputError(f"the arguments of {name} are not a JSON object: {arguments!r:.80}")
        tool = self._tools[name]
        shown = portable_names(portable_schema(tool.input_schema)["properties"])
        own = {portable: original for original, portable in shown.items()}
        return tool, {own.get(key, key): value for key, value in given.items()}

    def _one(self, tool: Tool, schema_key: str) -> Definition:
        if tool.name not in self._names:
            raise InputError(f"{tool.name!r} is not in the catalog that these definitions are for")
        return {
            "name": self._names[tool.name],
            "description": tool.description,
            schema_key: _with_portable_arguments(portable_schema(tool.input_schema)),
        }


def _with_portable_arguments(schema: Schema) -> Schema:
    """Anthropic restricts the names of arguments too, and APIs have ones like `include[]`."""
    names = portable_names(schema["properties"])
    renamed = {**schema, "properties": {names[k]: v for k, v in schema["properties"].items()}}
    if "required" in schema:
        renamed["required"] = [names.get(name, name) for name in schema["required"]]
    return renamed
