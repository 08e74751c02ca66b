"""How large and how deeply nested any input may be."""

import re
from typing import Any

from toolsift.errors import InputError

MAX_FILE_BYTES = 256 * 2**20
MAX_DEPTH = 100
MAX_VALUES = 2_000_000

# One that is left open runs to the end of the text, which keeps a scan linear.
QUOTED = r'"(?:[^"\\]++|\\.)*+"?'


def too_large(place: object) -> InputError:
    return InputError(f"{place}: larger than the limit of {MAX_FILE_BYTES >> 20} MB")


def too_deep(place: object) -> InputError:
    return InputError(f"{place}: nested deeper than the limit of {MAX_DEPTH}")


def too_many(place: object) -> InputError:
    return InputError(f"{place}: holds more than the limit of {MAX_VALUES:,} values")


def check_limits(document: Any, place: object) -> None:
    """A part that is shared, as by a YAML alias, counts each time that it appears."""
    level, count = [document], 0
    for _ in range(MAX_DEPTH + 1):
        parents = [value for value in level if isinstance(value, dict | list)]
        if not parents:
            return
        count += sum(map(len, parents))
        if count > MAX_VALUES:
            raise too_many(place)
        level = [
            child
            for parent in parents
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    raise too_deep(place)


def check_separators(text: str, separators: str, place: object) -> None:
    """Refuse text with far too many values before a parser spends gigabytes on building them.

    A value brings at most two separators, as in `[],`. Those between quotes don't count.
    """
    most = 2 * MAX_VALUES
    if len(text) > most and sum(map(text.count, separators)) > most:
        marks = re.escape(separators)
        pattern = rf'(?:(?:[^"{marks}]++|{QUOTED})*+[{marks}]){{{most}}}+'
        if re.match(pattern, text, re.DOTALL):
            raise too_many(place)
