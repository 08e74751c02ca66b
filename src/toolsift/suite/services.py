"""The compact catalog format: one YAML file per service."""

import re
from pathlib import Path
from typing import Any

import yaml

from toolsift.catalog.tool import Effect, Schema, Tool
from toolsift.catalog.yaml_values import Pair, parse_yaml_pairs
from toolsift.errors import InputError, nearest
from toolsift.limits import check_limits
from toolsift.storage import read_text
from toolsift.suite.config import files_in

_TYPES: dict[str, Schema] = {
    "string": {"type": "string"},
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "boolean": {"type": "boolean"},
    "date": {"type": "string", "format": "date"},
    "datetime": {"type": "string", "format": "date-time"},
}
_NUMBER = r"-?\d+(?:\.\d+)?"
_FIELD = re.compile(
    r"(?P<type>[^\s\[(=]+)(?P<list>\[\])?"
    rf"(?: (?P<minimum>{_NUMBER})?\.\.(?P<maximum>{_NUMBER})?)?"
    r"(?: = (?P<default>[^(]*[^(\s]))?"
    r"(?: \((?P<description>.*)\))?"
)
_KEYS = {"description", "effect", "inputs", "outputs"}


def read_catalog_folder(folder: Path) -> list[Tool]:
    """Every tool, ordered so that the first N are the catalog of size N."""
    files = files_in(folder / "services", ".yaml")
    rest = {tool.name: tool for path in files for tool in read_service(path)}
    if not rest:
        raise InputError(f"{folder}: no tools in services/*.yaml")
    nesting = folder / "nesting.yaml"
    nested = []
    for line, size, routes in _read_pairs(nesting) if nesting.exists() else []:
        for name in map(str, routes if isinstance(routes, list) else [routes]):
            if name not in rest:
                raise InputError(f"{nesting}:{line}: {name!r} is unknown or listed twice")
            nested.append(rest.pop(name))
        if str(len(nested)) != size:
            raise InputError(f"{nesting}:{line}: the size {size} holds {len(nested)} tools")
    return [*nested, *rest.values()]


def read_service(path: Path) -> list[Tool]:
    tools: dict[str, Tool] = {}
    for line, operation, entry in _read_pairs(path):
        try:
            if operation in tools:
                raise ValueError("is defined twice")
            tools[operation] = _tool(f"{path.stem}.{operation}", entry)
        except ValueError as error:
            raise InputError(f"{path}:{line}: {operation} {error}") from None
    return list(tools.values())


def _read_pairs(path: Path) -> list[Pair]:
    return parse_yaml_pairs(read_text(path), path)


def _tool(name: str, entry: Any) -> Tool:
    if isinstance(entry, dict) and (unknown := sorted(entry.keys() - _KEYS)):
        raise ValueError(f"has an unknown key {unknown[0]!r}{nearest(unknown[0], _KEYS)}")
    if not isinstance(entry, dict) or not isinstance(entry.get("description"), str):
        raise ValueError("needs a description")
    if entry.get("effect") not in list(Effect):
        given = f", not {entry['effect']!r}" if "effect" in entry else ""
        raise ValueError(f"needs an effect: {', '.join(Effect)}{given}")
    inputs = entry.get("inputs") or {}
    if not isinstance(inputs, dict):
        raise ValueError("needs a mapping for its inputs")
    outputs = _schema(entry["outputs"], required=False) if "outputs" in entry else None
    return Tool(name, entry["description"], _schema(inputs), outputs, Effect(entry["effect"]))


def _schema(field: Any, *, required: bool = True) -> Schema:
    if isinstance(field, str):
        return _scalar(field)
    if isinstance(field, list):
        if len(field) != 1:
            raise ValueError(f"has a list type {field} that doesn't hold exactly one type")
        return {"type": "array", "items": _schema(field[0], required=required)}
    properties = {
        name.removesuffix("?"): _schema(value, required=required) for name, value in field.items()
    }
    schema: Schema = {"type": "object", "properties": properties}
    if required and (names := [name for name in field if not name.endswith("?")]):
        schema["required"] = names
    return schema


def _scalar(text: str) -> Schema:
    match = _FIELD.fullmatch(text)
    if match is None or not (match["type"] in _TYPES or "|" in match["type"]):
        raise ValueError(f"has a field that can't be read: {text!r}")
    schema = dict(_TYPES.get(match["type"]) or {"type": "string", "enum": match["type"].split("|")})
    schema |= {key: yaml.safe_load(match[key]) for key in ("minimum", "maximum") if match[key]}
    if match["list"]:
        schema = {"type": "array", "items": schema}
    if default := match["default"]:
        schema["default"] = default if schema["type"] == "string" else _default(default)
    if match["description"]:
        schema["description"] = match["description"]
    return schema


def _default(text: str) -> Any:
    try:
        value = yaml.safe_load(text)
    except (yaml.YAMLError, RecursionError):
        raise ValueError(f"has a default that can't be read: {text!r:.60}") from None
    check_limits(value, "has a default")
    return value
