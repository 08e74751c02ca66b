"""A catalog as an agent sees it: portable names and schemas, then the harness's own tools."""

from dataclasses import dataclass
from functools import cache, lru_cache

from toolsift.bench.prompt import ASK_USER, DECLINE, HARNESS_TOOLS
from toolsift.catalog import Catalog, Tool
from toolsift.catalog.portable import portable_names, portable_schema
from toolsift.models.chat import ToolSet, ToolSpec


@dataclass(frozen=True)
class Offer:
    """One turn's tools: as sent to the model, and by the names that it calls them."""

    tools: ToolSet
    by_name: dict[str, Tool]


class Display:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.names = portable_names(catalog.names, reserved=HARNESS_TOOLS)
        self.offer = lru_cache(maxsize=256)(self._offer)
        self._spec = cache(_spec)

    def _offer(self, shown: tuple[str, ...], finder: Tool | None) -> Offer:
        by_name = {self.names[route]: self.catalog[route] for route in shown}
        by_name |= {tool.name: tool for tool in (finder, ASK_USER, DECLINE) if tool}
        return Offer(ToolSet(tuple(self._spec(*entry) for entry in by_name.items())), by_name)


def _spec(name: str, tool: Tool) -> ToolSpec:
    return ToolSpec(name, tool.description, portable_schema(tool.input_schema))
