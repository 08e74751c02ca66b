"""A JSON, YAML or TOML file as plain JSON values, within limits on size and nesting."""

import re
from pathlib import Path
from typing import Any

import orjson

from toolsift.errors import InputError
from toolsift.storage import read_text, read_toml

MAX_DEPTH = 100
MAX_VALUES = 2_000_000

# A string matches first, so nothing inside one is touched. What is left open runs to the end of
# the text, which keeps the scan linear.
_STRING = r'("(?:[^"\\]++|\\.)*+"?)'
_COMMENT = re.compile(_STRING + r"|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*+[}\]])", re.DOTALL)


def read_document(path: Path) -> Any:
    suffix = path.suffix.lower()
    try:
        if suffix in (".yaml", ".yml"):
            from toolsift.catalog.yaml_values import parse_yaml

            document = parse_yaml(read_text(path), path, MAX_DEPTH, MAX_VALUES)
        else:
            document = read_toml(path) if suffix == ".toml" else _parse_json(read_text(path), path)
    except RecursionError:
        raise InputError(f"{path}: nested deeper than the limit of {MAX_DEPTH}") from None
    check_limits(document, path)
    return document


def check_limits(document: Any, place: object) -> None:
    """A part that is shared, as by a YAML alias, counts each time that it appears."""
    level, count = [document], 0
    for _ in range(MAX_DEPTH + 1):
        parents = [value for value in level if isinstance(value, dict | list)]
        if not parents:
            return
        count += sum(map(len, parents))
        if count > MAX_VALUES:
            raise InputError(f"{place}: holds more than the limit of {MAX_VALUES:,} values")
        level = [
            child
            for parent in parents
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    raise InputError(f"{place}: nested deeper than the limit of {MAX_DEPTH}")


def _parse_json(text: str, path: Path) -> Any:
    """Comments and trailing commas are allowed, as in VS Code."""
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        for extra in (_COMMENT, _LAST_COMMA):
            text = extra.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), text)
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg:
            raise RecursionError from None
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
