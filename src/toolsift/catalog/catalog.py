"""A collection of tools with distinct route IDs."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Self

from toolsift.catalog.definitions import from_mcp
from toolsift.catalog.tool import Tool
from toolsift.errors import InputError, nearest
from toolsift.storage import read_json


class Catalog:
    """An immutable, sized collection of tools, looked up by route ID."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if self._tools.setdefault(tool.name, tool) is not tool:
                raise InputError(f"two tools are named {tool.name!r}")

    @classmethod
    def load(cls, *sources: str | PathLike[str]) -> Self:
        return cls(from_mcp(row) for source in sources for row in read_json(Path(source))["tools"])

    def __len__(self) -> int:
        return len(self._tools)

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def __contains__(self, name: object) -> bool:
        return name in self._tools

    def __getitem__(self, name: str) -> Tool:
        if name not in self._tools:
            raise InputError(f"no tool is named {name!r}{nearest(name, self._tools)}")
        return self._tools[name]

    def __repr__(self) -> str:
        return f"<Catalog of {len(self)} tools>"

    @property
    def names(self) -> list[str]:
        return list(self._tools)
