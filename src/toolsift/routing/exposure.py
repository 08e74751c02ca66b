"""Policies for which tools an agent sees, turn by turn. They use only what a deployment could."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from toolsift.catalog import Effect, Tool
from toolsift.routing.plugins import CheckedRouter
from toolsift.routing.search import SEARCH_TOOL, search
from toolsift.routing.state import State

MORE_TOOLS = Tool(
    name="more_tools",
    description="Show more tools. Call this when a tool that you need is not in the list.",
    input_schema={"type": "object", "properties": {}},
    effect=Effect.READ,
)
_JSON_TYPES = {
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    list: "array",
    dict: "object",
    type(None): "null",
}


class Exposure:
    """Shows the same routes throughout. `shown` is sorted by route ID, so it gives away no rank."""

    def __init__(self, routes: Iterable[str]) -> None:
        self.shown = tuple(sorted(routes))

    @property
    def finder(self) -> Tool | None:
        """The tool with which the agent can get to see others, if there is one this turn."""
        return None

    def widen(self) -> None:
        """The agent wanted something that was not on show."""

    def observe(self, route: str, output: Any, error: str | None) -> None:
        """A call to a catalog tool has been answered."""

    def search(self, arguments: dict[str, Any]) -> list[Tool]:
        """The agent called the search tool."""
        return []


class Progressive(Exposure):
    """Shows each stage in turn."""

    def __init__(self, stages: Sequence[Sequence[str]]) -> None:
        super().__init__(stages[0])
        self._wider = list(stages[1:])

    @property
    def finder(self) -> Tool | None:
        return MORE_TOOLS if self._wider else None

    def widen(self) -> None:
        if self._wider:
            self.shown = tuple(sorted(self._wider.pop(0)))


class Stateful(Exposure):
    """Chooses again after each call, from names and types alone and never from free text."""

    def __init__(self, opening: Iterable[str], router: CheckedRouter, request: str, k: int) -> None:
        super().__init__(opening)
        self._router, self._request, self._k = router, request, k
        self._state = State()

    def observe(self, route: str, output: Any, error: str | None) -> None:
        state = replace(self._state, called=(*self._state.called, route), error=error)
        if not error:
            state = replace(state, fields=tuple(dict.fromkeys((*state.fields, *_fields(output)))))
        self._state = state
        shortlist = self._router.route(self._request, self._k, state)
        self.shown = tuple(sorted(tool.name for tool in shortlist))


class Searching(Exposure):
    """Starts with the search tool alone. What a search finds stays on show."""

    def __init__(self, router: CheckedRouter) -> None:
        super().__init__(())
        self._router = router

    @property
    def finder(self) -> Tool | None:
        return SEARCH_TOOL

    def search(self, arguments: dict[str, Any]) -> list[Tool]:
        found = search(self._router, arguments)
        self.shown = tuple(sorted({*self.shown, *(tool.name for tool in found)}))
        return found


def _fields(value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, list):
        for item in value:
            yield from _fields(item)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield name, _JSON_TYPES[type(item)]
            yield from _fields(item)
