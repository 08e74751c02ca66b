"""Requests labelled with the tools that serve them, from JSON Lines or a spreadsheet's CSV."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolsift.catalog import Catalog
from toolsift.errors import InputError, nearest
from toolsift.limits import check_separators
from toolsift.storage import read_json_lines, read_text
from toolsift.suite.rules import fold
from toolsift.syntax import remedy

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
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: a workbook can't be read; save the sheet as CSV in UTF-8")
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
        label = [label] if label in catalog else _split(label, catalog)
    elif not isinstance(label, list):
        raise InputError(f"{place}: the label must be a tool's name or a list of names")
    required = tuple(dict.fromkeys(map(str, label)))
    for name in required:
        if name not in catalog:
            hint = nearest(name, catalog.names)
            raise InputError(f"{place}: no tool is named {name!r:.200}{hint}")
    language = fold(str(row.get("language") or "")).rstrip(".")
    return Labelled(query.strip(), required, language or UNKNOWN_LANGUAGE)


def _split(label: str, catalog: Catalog) -> list[str]:
    """pandas writes a list into a cell as `['a', 'b']`."""
    parts = map(str.strip, _SEPARATOR.split(label))
    return list(filter(None, (part if part in catalog else part.strip("[]'\"") for part in parts)))


def _column(place: str, row: dict[str, Any], keys: tuple[str, ...]) -> Any:
    present = [key for key in keys if key in row]
    if len(present) != 1:
        raise InputError(f"{place}: needs exactly one of {', '.join(keys)}, even if it is empty")
    return row[present[0]]


def _csv_rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    text = read_text(path)
    check_separators(text, ",;\t\n", path)
    for delimiter in ",;\t":
        records, header = _records(text, delimiter, path), None
        # Title rows may stand above the header. With the wrong delimiter, quotes don't pair up.
        with suppress(InputError):
            header = next((names for _, row in records if _is_header(names := _names(row))), None)
        if header is None:
            continue
        if twice := [key for key in (*_REQUEST_KEYS, *_LABEL_KEYS) if header.count(key) > 1]:
            raise InputError(f"{path}: two columns are named {twice[0]}; keep one")
        for place, row in records:
            if not "".join(row).strip() or _names(row) == header:
                continue
            if "".join(row[len(header) :]).strip():
                raise InputError(f"{place}: more cells than the header has; quote the text")
            if not _is_header(header[: len(row)]):
                raise InputError(f"{place}: fewer cells than the header has{remedy(row[0])}")
            yield place, dict(zip(header, map(str.strip, row), strict=False))
        return
    raise InputError(f"{path}: needs a header row with the columns query and required")


def _records(text: str, delimiter: str, path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each row, with the line that it starts on."""
    # Only a quote that is never closed takes in the blank line that is added here.
    lines = (match[0] for match in re.finditer(r".*\n", f"{text}\n\n"))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line, last = 1, text.count("\n") + 2
    try:
        for row in reader:
            if row and reader.line_num == last:
                raise csv.Error("a quote is never closed")
            yield f"{path}:{line}", row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: not valid CSV: {error}") from None


def _names(row: list[str]) -> list[str]:
    return [cell.strip().lower().replace(" ", "_") for cell in row]


def _is_header(names: list[str]) -> bool:
    return all(set(keys) & set(names) for keys in (_REQUEST_KEYS, _LABEL_KEYS))
