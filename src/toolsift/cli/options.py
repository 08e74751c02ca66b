"""Options that several commands share."""

from typing import Annotated

import typer

from toolsift.errors import InputError

PricesOption = Annotated[
    str | None,
    typer.Option(metavar="IN,CACHED,OUT", help="Prices per million tokens, to report cost."),
]
UnsealFlag = Annotated[
    bool, typer.Option("--unseal", help="Add a sealed suite's transcripts; the report says so.")
]
RequireGateFlag = Annotated[
    bool, typer.Option("--require-gate", help="Exit with 1 unless a condition passes the gate.")
]
MaxTokensOption = Annotated[
    int | None, typer.Option(min=1, help="Stop, resumably, after spending this many tokens.")
]
BaseUrlOption = Annotated[str | None, typer.Option(help="The endpoint of a hosted model.")]
ConcurrencyOption = Annotated[int | None, typer.Option(min=1, help="Episodes in flight at once.")]
ClusterOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run episodes on a Dask cluster.")
]


def split(text: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, (text or "").split(","))))


def numbers(option: str, parts: tuple[str, ...]) -> tuple[int, ...]:
    for part in parts:
        if not part.isdecimal():
            raise InputError(f"{option} takes whole numbers, not {part!r}")
    return tuple(map(int, parts))
