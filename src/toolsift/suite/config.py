"""`suite.toml`, and where a suite's files are."""

import logging
from pathlib import Path
from typing import Any, Self

from pydantic import Field, PositiveInt, model_validator

from toolsift.errors import InputError, nearest
from toolsift.storage import parse, read_json_lines, read_toml
from toolsift.suite.plan import Design
from toolsift.suite.rules import Strict

FORMAT_VERSION = 1
BUILT_IN = Path(__file__).parent / "data"
_DATA_SUFFIXES = (".json", ".jsonl", ".ndjson", ".yaml", ".yml")

log = logging.getLogger("toolsift")


class Limits(Strict):
    """What `suite audit` allows. Likenesses are cosines; shares are fractions of the tasks."""

    max_wording: float = 0.7
    max_meaning: float = 0.83
    min_routes: int = 0
    max_route_share: float = 1
    max_named_share: float = 0.25
    may_name: tuple[str, ...] = ("single_tool_exact", "mixed")
    never_requires: tuple[str, ...] = ()
    apart_from: tuple[str, ...] = ()


class Config(Strict):
    format_version: int = Field(default=FORMAT_VERSION, le=FORMAT_VERSION)
    name: str
    catalog: str
    sizes: tuple[PositiveInt, ...] = ()
    retrieval_sizes: tuple[PositiveInt, ...] = ()
    sealed: bool = False
    tuned_on: bool = False
    unseen_services: tuple[str, ...] = ()
    design: Design | None = None
    audit: Limits = Limits()

    @model_validator(mode="after")
    def _check(self) -> Self:
        if any(list(sizes) != sorted(set(sizes)) for sizes in (self.sizes, self.retrieval_sizes)):
            raise ValueError("sizes must rise")
        return self


def locate(suite: str | Path, beside: Path = Path()) -> Path:
    """A built-in suite's folder, or the given one. A path such as `./dev` is never built in."""
    built_in = sorted(path.parent.name for path in BUILT_IN.glob("*/suite.toml"))
    folder = BUILT_IN / suite if suite in built_in else beside / suite
    if not (folder / "suite.toml").is_file():
        raise InputError(
            f"no suite {str(suite)!r}{nearest(str(suite), built_in)}: "
            f"give {', '.join(built_in)} or a folder that holds suite.toml"
        )
    return folder


def read_config(folder: Path) -> Config:
    path = folder / "suite.toml"
    return parse(Config, read_toml(path), path)


def read_rows(folder: Path) -> list[tuple[str, Any]]:
    """Every task row, unchecked, with its file and line."""
    return [row for path in files_in(folder / "tasks", ".jsonl") for row in read_json_lines(path)]


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The files with this ending, less the `._NAME` ones that macOS adds to archives and drives."""
    files = [path for path in sorted(folder.glob(f"*{suffix}")) if not path.name.startswith("._")]
    for path in sorted(set(folder.glob("[!.]*")) - set(files)):
        if path.suffix.lower() in _DATA_SUFFIXES:
            log.warning("%s is left out, as its name doesn't end in %s", path, suffix)
    return files
