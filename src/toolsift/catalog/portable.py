"""Names and schemas that every model provider accepts."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from toolsift.catalog.subschemas import COMBINATORS, lookup, rewrite
from toolsift.catalog.tool import Schema

_MAX_NAME = 64
_UNPORTABLE = re.compile(r"[^A-Za-z0-9_-]")
_NOT_AT_ROOT = (*COMBINATORS, "$ref", "$schema", "not", "enum", "const")
_MAX_HOPS = 50
# llama.cpp unrolls these into grammar rules, and fails when there are too many.
_COUNT_BOUNDS = ("maxLength", "maxItems", "minLength", "minItems")
_MAX_COUNT_BOUND = 256


def portable_names(routes: Iterable[str], reserved: Iterable[str] = ()) -> dict[str, str]:
    """Map route IDs one to one to names that match `[A-Za-z0-9_-]{1,64}`, whatever their order."""
    plain = {route: _UNPORTABLE.sub("_", route) for route in routes}
    taken = set(reserved)
    uses = Counter(plain.values())
    names = {
        route: name
        for route, name in plain.items()
        if 0 < len(name) <= _MAX_NAME and name not in taken and (uses[name] == 1 or name == route)
    }
    taken.update(names.values())
    for route in sorted(plain.keys() - names.keys()):
        mark = route
        while route not in names:
            mark = hashlib.sha256(mark.encode(errors="replace")).hexdigest()
            name = f"{plain[route][: _MAX_NAME - 9]}_{mark[:8]}"
            if name not in taken:
                names[route] = name
                taken.add(name)
    return {route: names[route] for route in plain}


def portable_schema(schema: Schema) -> Schema:
    """A schema to send to a model. It may accept more than the original, so validate on that."""
    properties, required = _arguments(schema, schema, {}, 0)
    root = {"type": "object"} | {k: v for k, v in schema.items() if k not in _NOT_AT_ROOT}
    root |= {"type": "object", "properties": properties}
    if required:
        root["required"] = required
    portable: Schema = rewrite(root, _simplify)
    return portable


_Arguments = tuple[dict[str, Any], list[str]]


def _arguments(schema: Any, root: Schema, seen: dict[int, _Arguments], hops: int) -> _Arguments:
    """The properties, and the required names, gathered through `$ref`s and combinators."""
    if not isinstance(schema, dict) or hops > _MAX_HOPS:
        return {}, []
    if id(schema) in seen:
        return seen[id(schema)]
    seen[id(schema)] = {}, []
    properties = _part(schema, "properties", dict)
    required = [name for name in _part(schema, "required", list) if isinstance(name, str)]
    for part in [lookup(root, schema.get("$ref")), *_part(schema, "allOf", list)]:
        more, needed = _arguments(part, root, seen, hops + 1)
        properties |= {name: option for name, option in more.items() if name not in properties}
        required += [name for name in needed if name not in required]
    for branch in _part(schema, "anyOf", list) + _part(schema, "oneOf", list):
        for name, option in _arguments(branch, root, seen, hops + 1)[0].items():
            known = properties.setdefault(name, option)
            if known != option:
                options = _options(known)
                others = [other for other in _options(option) if other not in options]
                properties[name] = {"anyOf": options + others}
    seen[id(schema)] = properties, required
    return properties, required


def _options(schema: Any) -> list[Any]:
    alone = isinstance(schema, dict) and len(schema) == 1
    return (alone and _part(schema, "anyOf", list)) or [schema]


def _part(schema: Schema, key: str, kind: type) -> Any:
    """A copy, or an empty one where the schema has something else there."""
    return kind(schema[key]) if isinstance(schema.get(key), kind) else kind()


def _simplify(schema: Schema) -> Schema:
    kind = schema.get("type")
    # OpenAI refuses an array that doesn't say what its items are.
    if kind == "array" or (isinstance(kind, list) and "array" in kind):
        schema.setdefault("items", {})
    return {
        key: value
        for key, value in schema.items()
        if not (key in _COUNT_BOUNDS and isinstance(value, int) and value > _MAX_COUNT_BOUND)
    }
