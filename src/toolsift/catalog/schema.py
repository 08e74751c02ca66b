"""JSON Schema validation."""

from collections.abc import Callable
from typing import Any, NoReturn

import jsonschema_rs

from toolsift.catalog.tool import Schema
from toolsift.errors import InputError


def compile_schema(
    schema: Schema, owner: str, formats: dict[str, Callable[[str], bool]] | None = None
) -> jsonschema_rs.Validator:
    """`format` is only a note, as JSON Schema says, unless `formats` is given."""
    try:
        return jsonschema_rs.validator_for(
            schema, retriever=_refuse, validate_formats=formats is not None, formats=formats
        )
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        reason = str(error).splitlines()[0]
        raise InputError(f"{owner} has a schema that is not valid: {reason}") from None


def violation(validator: jsonschema_rs.Validator, value: Any) -> str | None:
    """What is wrong with a value, or None."""
    try:
        problems = [
            f"{'.'.join(map(str, error.instance_path))}: {error.message}".removeprefix(": ")
            for error in validator.iter_errors(value)
        ]
    except ValueError as error:  # Nested too deep, or not JSON at all.
        return str(error)
    return "; ".join(problems[:3]) or None


def _refuse(uri: str) -> NoReturn:
    raise ValueError(f"remote references are never fetched: {uri}")
