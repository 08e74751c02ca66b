"""An operation's parameters and body as one flat set of arguments."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from toolsift.catalog.merge import unused
from toolsift.catalog.openapi.references import Schemas
from toolsift.catalog.tool import Schema

FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"
IN_PATH = re.compile(r"\{([^{}]+)\}")
_LOCATIONS = {"formData": "field"} | {x: x for x in ("path", "query", "header", "cookie", "body")}
# OpenAPI says to ignore parameters with these names.
_IGNORED = {("header", name) for name in ("accept", "content-type", "authorization")}
_NOT_SCHEMA = ("name", "in", "required", "allowEmptyValue", "style", "explode")
_SEPARATORS = {"spaceDelimited": " ", "ssv": " ", "pipeDelimited": "|", "pipes": "|", "tsv": "\t"}


@dataclass(frozen=True)
class Argument:
    """Where a value goes in a request: path, query, header, cookie, the body, or a field of it.

    A list is joined by `separator`, or repeated when there is none.
    """

    name: str
    location: str
    schema: Schema = field(hash=False)
    required: bool = False
    style: str = "form"
    separator: str | None = None


def from_parameters(
    parameters: Iterable[dict[str, Any]],
    path: str,
    schemas: Schemas,
    supplied: Container[tuple[str, str]],
) -> Iterator[Argument]:
    """Of two with one name and location, the later counts."""
    implied = [{"name": name, "in": "path", "type": "string"} for name in IN_PATH.findall(path)]
    for (place, name), parameter in {
        (p["in"], p["name"]): p for p in [*implied, *parameters]
    }.items():
        key = place, name.lower()
        if key in _IGNORED or key in supplied:
            continue
        location, style = _LOCATIONS[place], parameter.get("style", "form")
        if "content" in parameter:
            schema, style = next(iter(parameter["content"].values())).get("schema"), "json"
        elif "schema" in parameter:
            schema = parameter["schema"]
        else:
            schema = {k: v for k, v in parameter.items() if k not in _NOT_SCHEMA}
            style = parameter.get("collectionFormat", "csv")
        repeats = parameter.get("explode", style in ("form", "multi", "deepObject"))
        separator = None if repeats else _SEPARATORS.get(style, ",")
        schema = schemas.convert(schema)
        if parameter.get("description"):
            schema["description"] = parameter["description"]
        required = location == "path" or parameter.get("required") is True
        yield Argument(name, location, schema, required, style, separator)


def spread(body: Argument, schemas: Schemas, encoding: dict[str, Any]) -> list[Argument]:
    """A body's fields, where it has a fixed set of them; else the body as one argument."""
    schema = schemas.opened(body.schema)
    if not schema.get("properties") or "anyOf" in schema or schema.get("additionalProperties"):
        closed = schema.get("additionalProperties") is False and not schema.get("properties")
        return [] if closed and "anyOf" not in schema else [body]
    required = schema.get("required", []) if body.required else []
    fields = {name: {} for name in required} | schema["properties"]
    return [
        Argument(
            name,
            "field",
            part if isinstance(part, dict) else {},
            name in required,
            encoding.get(name, {}).get("style", "form"),
            "," if encoding.get(name, {}).get("explode") is False else None,
        )
        for name, part in fields.items()
    ]


def by_name(arguments: Iterable[Argument]) -> dict[str, Argument]:
    """A name that is in use already gets its location in front: `id`, then `query_id`."""
    named: dict[str, Argument] = {}
    for argument in arguments:
        name = "body" if argument.location == "body" else argument.name
        if name in named:
            prefix = "body" if argument.location == "field" else argument.location
            name = unused(f"{prefix}_{name}", named)
        named[name] = argument
    return named


def best_media_type(offered: Iterable[str]) -> str:
    def rank(media_type: str) -> tuple[bool, ...]:
        return "json" in media_type, media_type.startswith(FORM), media_type.startswith(MULTIPART)

    return max(offered, key=rank, default="application/json")
