"""Printing. Text from tools, models and users stays text: no markup and no terminal escapes."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import orjson
import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: object) -> str:
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], str(text))


def say(text: object = "") -> None:
    print(plain(text))


def warn(text: object) -> None:
    print(plain(text), file=sys.stderr)


def print_json(value: Any) -> None:
    print(orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS).decode())


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    columns = [Column(Text(name), overflow="fold") for name in header]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    # In a pipe there is no width to keep to, and a wrapped row is harder to search.
    Console(width=None if sys.stdout.isatty() else 400).print(table)
