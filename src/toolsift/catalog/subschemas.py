"""Finding the way around a JSON Schema."""

from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from toolsift.catalog.tool import Schema

COMBINATORS = ("allOf", "anyOf", "oneOf")
_BY_NAME = {"properties", "patternProperties", "dependentSchemas", "$defs", "definitions"}
_DIRECT = {
    *COMBINATORS,
    *("items", "prefixItems", "contains", "unevaluatedItems"),
    *("additionalProperties", "propertyNames", "unevaluatedProperties"),
    *("not", "if", "then", "else"),
}


def rewrite(schema: Any, change: Callable[[Schema], Schema]) -> Any:
    """A copy with `change` applied to each subschema, innermost first.

    A property that is named like a keyword, and the data in a default or an enum, are left alone.
    """
    if isinstance(schema, list):
        return [rewrite(item, change) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for key, value in schema.items():
        if key in _BY_NAME and isinstance(value, dict):
            copy[key] = {name: rewrite(item, change) for name, item in value.items()}
        elif key in _DIRECT:
            copy[key] = rewrite(value, change)
    return change(copy)


def lookup(root: Any, reference: object) -> Any:
    """What a `$ref` points at; None when that is nothing, or is outside `root`."""
    if not isinstance(reference, str) or not (reference == "#" or reference.startswith("#/")):
        return None
    for part in unquote(reference).split("/")[1:]:
        if isinstance(root, list):
            root = {str(index): item for index, item in enumerate(root)}
        if not isinstance(root, dict):
            return None
        root = root.get(part.replace("~1", "/").replace("~0", "~"))
    return root
