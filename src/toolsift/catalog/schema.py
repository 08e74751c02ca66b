"""JSON Schema validation."""

from collections.abc import Callable
from itertools import islice
from typing import Any, NoReturn

import jsonschema_rs

from toolsift.catalog.subschemas import COMBINATORS, lookup, rewrite
from toolsift.catalog.tool import Schema
from toolsift.errors import InputError
from toolsift.limits import MAX_DEPTH, MAX_VALUES, too_deep, too_many


def compile_schema(
    schema: Schema, owner: str, formats: dict[str, Callable[[str], bool]] | None = None
) -> jsonschema_rs.Validator:
    """`format` is only a note, as JSON Schema says, unless `formats` is given."""
    _check_references(schema, f"the schema of {owner}, with its $refs followed")
    try:
        return jsonschema_rs.validator_for(
            schema, retriever=_refuse, validate_formats=formats is not None, formats=formats
        )
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        reason = _located(error) if isinstance(error, jsonschema_rs.ValidationError) else str(error)
        reason = reason.splitlines()[0]
        raise InputError(f"{owner} has a schema that is not valid: {reason}") from None


def violation(validator: jsonschema_rs.Validator, value: Any) -> str | None:
    """What is wrong with a value, or None."""
    try:
        return "; ".join(map(_located, islice(validator.iter_errors(value), 3))) or None
    except ValueError as error:  # Nested too deep, or not JSON at all.
        return str(error)


def _located(error: jsonschema_rs.ValidationError) -> str:
    return f"{'.'.join(map(str, error.instance_path))}: {error.message}".removeprefix(": ")


def _check_references(root: Schema, place: str) -> None:
    """Forty definitions that each refer twice to the next would take a validator hours."""
    sizes: dict[str, int] = {}

    def size(schema: Any, depth: int) -> int:
        """How many subschemas one value is checked against."""
        if not isinstance(schema, dict):
            return 1
        if depth > MAX_DEPTH:
            raise too_deep(place)
        parts = [schema[key] for key in ("not", "if", "then", "else") if key in schema]
        for key in COMBINATORS:
            parts += schema[key] if isinstance(schema.get(key), list) else []
        total = 1 + sum(size(part, depth + 1) for part in parts)
        if isinstance(reference := schema.get("$ref"), str):
            if reference not in sizes:
                sizes[reference] = 0  # A validator stops at a cycle too.
                sizes[reference] = size(lookup(root, reference), depth + 1)
            total += sizes[reference]
        return total

    def check(schema: Schema) -> Schema:
        if "$ref" in schema and size(schema, 0) > MAX_VALUES:
            raise too_many(place)
        return schema

    rewrite(root, check)


def _refuse(uri: str) -> NoReturn:
    raise ValueError(f"remote references are never fetched: {uri}")
