"""A call's arguments as the parts of an HTTP request."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote, urlencode

import orjson

from toolsift.catalog.openapi import Argument, Operation
from toolsift.catalog.openapi.arguments import FORM, IN_PATH, MULTIPART
from toolsift.errors import InputError

Pairs = list[tuple[str, str]]


def request_parts(operation: Operation, values: dict[str, Any]) -> dict[str, Any]:
    """Keyword arguments for an HTTP client, with the path under `url`."""
    given = [(operation.arguments[name], value) for name, value in values.items()]

    def at(location: str) -> list[tuple[Argument, Any]]:
        return [(a, value) for a, value in given if a.location == location and value is not None]

    headers = {argument.name: _joined(argument, value) for argument, value in at("header")}
    if cookies := [f"{a.name}={quote(_joined(a, value), safe='')}" for a, value in at("cookie")]:
        headers["Cookie"] = "; ".join(cookies)
    for name, text in headers.items():
        if not (text.isascii() and text.isprintable()):
            raise InputError(f"{name} is sent as a header, so it must be one line of ASCII")
    parts: dict[str, Any] = {
        "url": _path(operation.path, {a.name: _in_path(a, value) for a, value in at("path")}),
        "params": [pair for argument, value in at("query") for pair in _pairs(argument, value)],
        "headers": headers,
    }
    fields = [(argument, value) for argument, value in given if argument.location == "field"]
    whole = at("body")
    if whole and isinstance(whole[0][1], dict):
        fields = [(Argument(k, "field", {}), value) for k, value in whole[0][1].items()]
    elif whole:
        body = whole[0][1]
        raw = isinstance(body, str) and not _is_json(operation.media_type)
        return _with_content(parts, operation, body.encode() if raw else orjson.dumps(body))
    if not (fields or whole or operation.needs_body):
        return parts
    if operation.media_type.startswith(MULTIPART):
        return parts | {"files": [part for field in fields for part in _multipart(*field)]}
    if operation.media_type.startswith(FORM):
        content = urlencode([pair for field in fields for pair in _pairs(*field)]).encode()
    else:
        content = orjson.dumps({argument.name: value for argument, value in fields})
    return _with_content(parts, operation, content)


def _is_json(media_type: str) -> bool:
    return "json" in media_type or "*" in media_type


def _with_content(parts: dict[str, Any], operation: Operation, content: bytes) -> dict[str, Any]:
    media_type = "application/json" if "*" in operation.media_type else operation.media_type
    return parts | {"content": content, "headers": parts["headers"] | {"Content-Type": media_type}}


def _path(template: str, values: dict[str, str]) -> str:
    def fill(match: re.Match[str]) -> str:
        # Any of these would address another resource than the operation's own.
        if not values.get(match[1], "").strip("."):
            raise InputError(f"{match[1]} is part of the path, so it can't be empty or only dots")
        return values[match[1]]

    # Some documents tell operations on one path apart with a fragment, which is never sent.
    return IN_PATH.sub(fill, template.partition("#")[0])


def _in_path(argument: Argument, value: Any) -> str:
    text = quote(_joined(argument, value), safe=",")
    return {"label": f".{text}", "matrix": f";{argument.name}={text}"}.get(argument.style, text)


def _pairs(argument: Argument, value: Any) -> Pairs:
    if value is None:
        return []
    if argument.style == "deepObject":
        return list(_nested(argument.name, value))
    if argument.style == "json" or argument.separator or not isinstance(value, list | dict):
        return [(argument.name, _joined(argument, value))]
    if isinstance(value, list):
        return [(argument.name, _text(item)) for item in value]
    if argument.location == "field":
        return [(argument.name, _text(value))]
    return [(key, _text(item)) for key, item in value.items()]


def _nested(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _nested(f"{name}[{key}]", item)
    elif value is not None:
        yield name, _text(value)


def _multipart(argument: Argument, value: Any) -> list[tuple[str, tuple[str | None, str]]]:
    """A file's content is the text that was given; nothing is read from the disk."""
    is_file = argument.schema.get("format") == "binary"
    return [(name, (name if is_file else None, text)) for name, text in _pairs(argument, value)]


def _joined(argument: Argument, value: Any) -> str:
    if argument.style == "json":
        return orjson.dumps(value).decode()
    if isinstance(value, dict):
        value = [part for item in value.items() for part in item]
    items = value if isinstance(value, list) else [value]
    return (argument.separator or ",").join(map(_text, items))


def _text(value: Any) -> str:
    return value if isinstance(value, str) else orjson.dumps(value).decode()
