"""JSON Schema validation."""

from typing import Any, NoReturn

import jsonschema_rs

from toolsift.catalog.tool import Schema
from toolsift.errors import InputError


def compile_schema(schema: Schema, owner: str) -> jsonschema_rs.Validator:
    try:
        return jsonschema_rs.validator_for(schema, retriever=_refuse, validate_formats=False)
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        reason = str(error).splitlines()[0]
        raise InputError(f"{owner} has a schema that is not valid: {reason}") from None


def violation(validator: jsonschema_rs.Validator, value: Any) -> str | None:
    """What is wrong with a value, or None."""
    problems = [
        f"{'.'.join(map(str, error.instance_path))}: {error.message}".removeprefix(": ")
        for error in validator.iter_errors(value)
    ]
    return "; ".join(problems[:3]) or None


def _refuse(uri: str) -> NoReturn:
    raise ValueError(f"remote references are never fetched: {uri}")
