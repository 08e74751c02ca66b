"""A collection of tools with distinct route IDs."""

from collections.abc import Iterable, Iterator
from typing import Self

from toolsift.catalog.sources import Source, load_tools
from toolsift.catalog.tool import Tool
from toolsift.errors import InputError, nearest


class Catalog:
    """An immutable, sized collection of tools, looked up by route ID."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if self._tools.setdefault(tool.name, tool) is not tool:
                raise InputError(f"two tools are named {tool.name!r}")

    @classmethod
    def load(cls, *sources: Source) -> Self:
        """Tool lists, OpenAPI documents, MCP configs, effects files and typed functions.

        The servers in an MCP config are started, asked for their tools, and stopped.
        """
        return cls(load_tools(sources))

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
