"""The conditions of a run: what each is called, and what it shows."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from toolsift.analysis.records import FULL, ConditionInfo, Retrieval
from toolsift.catalog import Catalog
from toolsift.errors import InputError
from toolsift.routing.exposure import Exposure, Progressive, Searching, Stateful
from toolsift.routing.plugins import CheckedRouter
from toolsift.suite.task import Task

FIXED = (FULL, "SR-5", "SR-10", "SR-PROGRESSIVE", "ORACLE")
_SHORTLIST = re.compile(r"SR-([1-9]\d{0,5})(-STATE)?")


@dataclass(frozen=True)
class Condition:
    """`depths` are the shortlists that it needs. The gate uses the recall of the last."""

    name: str
    kind: Literal["full", "oracle", "shortlist", "progressive", "state", "search"]
    depths: tuple[int, ...] = ()

    @property
    def info(self) -> ConditionInfo:
        routed = self.kind not in ("full", "oracle")
        depth = self.depths[-1] if self.depths else None
        claimable = routed and self.kind != "search"
        return ConditionInfo(name=self.name, depth=depth, routed=routed, claimable=claimable)

    def exposure(
        self, task: Task, catalog: Catalog, row: Retrieval, router: Callable[[], CheckedRouter]
    ) -> Exposure:
        shortlists = [row.shortlists[str(depth)] for depth in self.depths]
        match self.kind:
            case "full":
                return Exposure(catalog.names)
            case "oracle":
                return Exposure(task.oracle_routes)
            case "shortlist":
                return Exposure(shortlists[0])
            case "progressive":
                return Progressive([*shortlists, catalog.names])
            case "state":
                return Stateful(shortlists[0], router(), task.query, self.depths[0])
            case "search":
                return Searching(router())


_NAMED = {
    condition.name: condition
    for condition in (
        Condition(FULL, "full"),
        Condition("SR-PROGRESSIVE", "progressive", (3, 10)),
        Condition("SR-SEARCH", "search"),
        Condition("ORACLE", "oracle"),
    )
}
_ORDER = ("full", "shortlist", "progressive", "state", "search", "oracle")


def parse_conditions(names: Sequence[str]) -> list[Condition]:
    """In one order, however they were listed."""
    conditions = {_parse(name.upper()) for name in names}
    return sorted(conditions, key=lambda found: (_ORDER.index(found.kind), found.depths))


def _parse(name: str) -> Condition:
    if name in _NAMED:
        return _NAMED[name]
    if match := _SHORTLIST.fullmatch(name):
        return Condition(name, "state" if match[2] else "shortlist", (int(match[1]),))
    raise InputError(f"no condition {name!r}: give {', '.join(_NAMED)}, SR-<k> or SR-<k>-STATE")
