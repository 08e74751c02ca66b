"""Requests labelled with the tools that serve them, from JSON Lines or a spreadsheet's CSV."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolsift.catalog import Catalog
from toolsift.errors import InputError, nearest
from toolsift.storage import read_json_lines, read_text
from toolsift.suite.rules import fold

_REQUEST_KEYS = ("query", "request")
_LABEL_KEYS = ("required", "required_routes", "tools", "tool")
_SEPARATOR = re.compile(r"[;,|\n]")
UNKNOWN_LANGUAGE = "und"


@dataclass(frozen=True)
class Labelled:
    """`required` is empty for a request that no tool serves."""

    query: str
    required: tuple[str, ...]
    language: str = UNKNOWN_LANGUAGE


def read_labelled(path: Path, catalog: Catalog) -> list[Labelled]:
    rows = _csv_rows(path) if path.suffix.lower() in (".csv", ".tsv") else read_json_lines(path)
    requests = [_labelled(place, row, catalog) for place, row in rows]
    if not requests:
        raise InputError(f"{path}: holds no requests")
    return requests


def _labelled(place: str, row: Any, catalog: Catalog) -> Labelled:
    if not isinstance(row, dict):
        raise InputError(f"{place}: expected one JSON object a line")
    query, label = (_column(place, row, keys) for keys in (_REQUEST_KEYS, _LABEL_KEYS))
    if not isinstance(query, str) or not query.strip():
        raise InputError(f"{place}: the request is empty, or is not text")
    if isinstance(label, str):
        label = (
            [label] if label in catalog else filter(None, map(str.strip, _SEPARATOR.split(label)))
        )
    elif not isinstance(label, list):
        raise InputError(f"{place}: the label must be a tool's name or a list of names")
    required = tuple(dict.fromkeys(map(str, label)))
    for name in required:
        if name not in catalog:
            raise InputError(f"{place}: no tool is named {name!r}{nearest(name, catalog.names)}")
    language = fold(str(row.get("language") or "")).rstrip(".")
    return Labelled(query.strip(), required, language or UNKNOWN_LANGUAGE)


def _column(place: str, row: dict[str, Any], keys: tuple[str, ...]) -> Any:
    present = [key for key in keys if key in row]
    if len(present) != 1:
        raise InputError(f"{place}: needs exactly one of {', '.join(keys)}, even if it is empty")
    return row[present[0]]


def _csv_rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    text = read_text(path)
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            # Title rows may stand above the header.
            header = next((names for row in reader if _is_header(names := _names(row))), None)
            if header is None:
                continue
            for row in reader:
                place = f"{path}:{reader.line_num}"
                if not "".join(row).strip() or _names(row) == header:
                    continue
                if "".join(row[len(header) :]).strip():
                    raise InputError(f"{place}: more cells than the header has; quote the text")
                yield place, dict(zip(header, map(str.strip, row), strict=False))
            return
        except csv.Error as error:
            raise InputError(f"{path}:{reader.line_num}: not valid CSV: {error}") from None
    raise InputError(f"{path}: needs a header row with the columns query and required")


def _names(row: list[str]) -> list[str]:
    return [cell.strip().lower().replace(" ", "_") for cell in row]


def _is_header(names: list[str]) -> bool:
    return all(set(keys) & set(names) for keys in (_REQUEST_KEYS, _LABEL_KEYS))
