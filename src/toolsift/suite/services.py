"""The compact catalog format: one YAML file per service."""

import re
from pathlib import Path
from typing import Any

import yaml

from toolsift.catalog.tool import Effect, Schema, Tool
from toolsift.errors import InputError
from toolsift.storage import read_text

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
    files = sorted(folder.glob("services/*.yaml"))
    rest = {tool.name: tool for path in files for tool in read_service(path)}
    nesting = folder / "nesting.yaml"
    nested = []
    for size, routes in _read_mapping(nesting) if nesting.exists() else []:
        for route in routes.value if isinstance(routes, yaml.SequenceNode) else [routes]:
            name = str(_plain(route))
            if name not in rest:
                place = f"{nesting}:{route.start_mark.line + 1}"
                raise InputError(f"{place}: {name!r} is unknown or listed twice")
            nested.append(rest.pop(name))
        if str(len(nested)) != size.value:
            raise InputError(f"{nesting}: the size {size.value} holds {len(nested)} tools")
    return [*nested, *rest.values()]


def read_service(path: Path) -> list[Tool]:
    tools: dict[str, Tool] = {}
    for key, node in _read_mapping(path):
        try:
            if key.value in tools:
                raise ValueError("is defined twice")
            tools[key.value] = _tool(f"{path.stem}.{key.value}", _plain(node))
        except ValueError as error:
            raise InputError(f"{path}:{key.start_mark.line + 1}: {key.value} {error}") from None
    return list(tools.values())


def _read_mapping(path: Path) -> list[tuple[yaml.Node, yaml.Node]]:
    """A YAML mapping as nodes, which keep their lines and leave `no` and `012` as text."""
    try:
        root = yaml.compose(read_text(path), Loader=yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {error}") from None
    if not isinstance(root, yaml.MappingNode):
        raise InputError(f"{path}: expected a mapping")
    return list(root.value)


def _plain(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): _plain(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item) for item in node.value]
    return node.value


def _tool(name: str, entry: Any) -> Tool:
    if not isinstance(entry, dict) or not isinstance(entry.get("description"), str):
        raise ValueError("needs a description")
    if unknown := sorted(entry.keys() - _KEYS):
        raise ValueError(f"has an unknown key {unknown[0]!r}")
    if entry.get("effect") not in list(Effect):
        raise ValueError(f"needs an effect: {', '.join(Effect)}")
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
        schema["default"] = default if schema["type"] == "string" else yaml.safe_load(default)
    if match["description"]:
        schema["description"] = match["description"]
    return schema
