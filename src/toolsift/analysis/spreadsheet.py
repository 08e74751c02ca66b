"""Episodes as CSV."""

import csv
from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path

from toolsift.analysis.records import Episode
from toolsift.storage import replacing

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(path: Path, episodes: Iterable[Episode]) -> None:
    names = [field.name for field in fields(Episode)]
    # Without the byte-order mark, Excel reads Korean and Japanese as another encoding.
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(names)
        writer.writerows([_cell(getattr(episode, name)) for name in names] for episode in episodes)


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        value = "; ".join(value)
    if isinstance(value, str) and (value.startswith(_FORMULA_STARTS) or value.lstrip()[:1] == "="):
        return f"'{value}"
    return value
