"""Typed Python functions as tools."""

import inspect
import sys
from collections.abc import Callable, Iterable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

import docstring_parser
from pydantic import Field, PydanticUserError, TypeAdapter, create_model

from toolsift.catalog.definitions import from_list
from toolsift.catalog.subschemas import rewrite
from toolsift.catalog.tool import Schema, Tool
from toolsift.errors import InputError


def from_functions(functions: Iterable[Callable[..., Any]]) -> list[Tool]:
    return from_list([_definition(function) for function in functions], "functions")


def from_file(path: Path) -> list[Tool]:
    """Runs the file, and takes the public functions that it defines."""
    name = f"_toolsift_source_{path.stem}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        SourceFileLoader(name, str(path)).exec_module(module)
    except Exception as error:
        raise InputError(f"can't load {path}: {type(error).__name__}: {error}") from error
    return from_functions(
        value
        for key, value in vars(module).items()
        if inspect.isfunction(value) and value.__module__ == name and not key.startswith("_")
    )


def _definition(function: Callable[..., Any]) -> dict[str, Any]:
    if not inspect.isroutine(function):
        raise InputError(f"{function!r:.60} is not a function; wrap it in one")
    try:
        hints = get_type_hints(function, include_extras=True)
        schema, names = _input_schema(function, hints)
    except (PydanticUserError, NameError) as error:
        reason = str(error).splitlines()[0]
        raise InputError(f"{function.__name__} has a type with no JSON Schema: {reason}") from None
    doc = docstring_parser.parse(inspect.getdoc(function) or "")
    for note in doc.params:
        if note.arg_name in names and note.description:
            schema["properties"][note.arg_name].setdefault("description", note.description)
    return {
        "name": function.__name__,
        "description": (doc.description or "").strip(),
        "inputSchema": schema,
        "outputSchema": _output_schema(hints.get("return", type(None))),
    }


def _input_schema(function: Callable[..., Any], hints: dict[str, Any]) -> tuple[Schema, set[str]]:
    parameters = inspect.signature(function).parameters.values()
    named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    # By alias, because pydantic keeps some field names for itself.
    fields: dict[str, Any] = {
        f"field_{number}": (
            hints.get(p.name, Any),
            Field(... if p.default is p.empty else p.default, alias=p.name),
        )
        for number, p in enumerate(named)
    }
    schema = rewrite(create_model("Arguments", **fields).model_json_schema(), _untitled)
    schema["additionalProperties"] = any(p.kind is p.VAR_KEYWORD for p in parameters)
    return schema, {p.name for p in named}


def _output_schema(kind: Any) -> Schema | None:
    if kind is type(None):
        return None
    try:
        return rewrite(TypeAdapter(kind).json_schema(mode="serialization"), _untitled) or None
    except PydanticUserError:
        return None


def _untitled(schema: Schema) -> Schema:
    """Pydantic's titles only repeat the names, at a cost in tokens."""
    return {key: value for key, value in schema.items() if key != "title"}
