"""Names and schemas that every model provider accepts."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from toolsift.catalog.tool import Schema

_MAX_NAME = 64
_UNPORTABLE = re.compile(r"[^A-Za-z0-9_-]")
_COMBINATORS = ("allOf", "anyOf", "oneOf")
# llama.cpp unrolls these into grammar rules, and fails when there are too many.
_COUNT_BOUNDS = ("maxLength", "maxItems", "minLength", "minItems")
_MAX_COUNT_BOUND = 256
_SCHEMA_MAPS = ("properties", "patternProperties", "$defs", "definitions")
_SUBSCHEMAS = ("items", "prefixItems", "additionalProperties", *_COMBINATORS)


def portable_names(routes: Iterable[str], reserved: Iterable[str] = ()) -> dict[str, str]:
    """Map route IDs one to one to names that match `[A-Za-z0-9_-]{1,64}`, whatever their order."""
    plain = {route: _UNPORTABLE.sub("_", route) for route in routes}
    taken = set(reserved)
    uses = Counter(plain.values())
    names = {}
    for route, name in plain.items():
        if len(name) > _MAX_NAME or name in taken or (uses[name] > 1 and name != route):
            mark = hashlib.sha256(route.encode()).hexdigest()[:8]
            name = f"{name[: _MAX_NAME - len(mark) - 1]}_{mark}"
        names[route] = name
    return names


def portable_schema(schema: Schema) -> Schema:
    """A schema to send to a model. It may accept more than the original, so validate on that."""
    root = {key: value for key, value in schema.items() if key not in (*_COMBINATORS, "$schema")}
    properties = dict(root.get("properties") or {})
    required = list(root.get("required") or [])
    for combinator in _COMBINATORS:
        for branch in schema.get(combinator, []):
            flat = portable_schema(_follow(branch, schema))
            for name, option in flat["properties"].items():
                known = properties.setdefault(name, option)
                if known != option and combinator != "allOf":
                    properties[name] = {"anyOf": [known, option]}
            if combinator == "allOf":
                required += [name for name in flat.get("required", []) if name not in required]
    root = {"type": "object", **root, "properties": properties}
    if required:
        root["required"] = required
    portable: Schema = _without_large_bounds(root)
    return portable


def _follow(branch: Any, root: Schema) -> Schema:
    if not isinstance(branch, dict):
        return {}
    if "$ref" not in branch:
        return branch
    section, _, name = branch["$ref"].removeprefix("#/").partition("/")
    target = root.get(section, {}).get(name)
    return target if isinstance(target, dict) else {}


def _without_large_bounds(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_without_large_bounds(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    result = {}
    for key, value in schema.items():
        if key in _SCHEMA_MAPS and isinstance(value, dict):
            result[key] = {name: _without_large_bounds(item) for name, item in value.items()}
        elif key in _SUBSCHEMAS:
            result[key] = _without_large_bounds(value)
        elif not (key in _COUNT_BOUNDS and isinstance(value, int) and value > _MAX_COUNT_BOUND):
            result[key] = value
    return result
