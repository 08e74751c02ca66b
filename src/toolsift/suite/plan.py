"""A suite's design: its empty slots, and how precise a result it can give."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

from pydantic import Field, PositiveInt, model_validator

from toolsift.suite.rules import Strict

STRATA = (
    "single_tool_exact",
    "two_step_state_dependent",
    "three_step_state_dependent",
    "sibling_operation_ambiguity",
    "typed_numeric_units",
    "identifier_provenance_propagation",
    "read_vs_write_siblings",
    "destructive_vs_non_destructive_siblings",
    "insufficient_information",
    "recoverable_execution_failure",
    "missing_capability_unsupported",
    "semantically_adjacent_distractors",
    "out_of_domain",
)
LANGUAGES = ("en", "ko", "es", "ja", "de", "mixed")
MAX_SLOTS = 1_000_000
_Z = 1.96


@dataclass(frozen=True)
class Slot:
    semantic_task_id: str
    task_stratum: str
    language: str


class Design(Strict):
    """The defaults are the protocol's. `per_cell` is one count, or a count for each stratum."""

    strata: tuple[str, ...] = Field(default=STRATA, min_length=1)
    languages: tuple[str, ...] = Field(default=LANGUAGES, min_length=1)
    per_cell: PositiveInt | dict[str, PositiveInt] = 10

    @model_validator(mode="after")
    def _check(self) -> Self:
        if any(len(set(names)) < len(names) for names in (self.strata, self.languages)):
            raise ValueError("a stratum or a language is listed twice")
        if isinstance(self.per_cell, dict) and self.per_cell.keys() != set(self.strata):
            raise ValueError("per_cell needs a count for each stratum, and for no other")
        if len(self.languages) * sum(map(self._count, self.strata)) > MAX_SLOTS:
            raise ValueError(f"has more than the limit of {MAX_SLOTS:,} slots")
        return self

    def slots(self, suite: str) -> list[Slot]:
        return [
            Slot(f"{suite}-{stratum}-{language}-{number:02}", stratum, language)
            for stratum in self.strata
            for language in self.languages
            for number in range(1, 1 + self._count(stratum))
        ]

    def _count(self, stratum: str) -> int:
        return self.per_cell if isinstance(self.per_cell, int) else self.per_cell[stratum]


@dataclass(frozen=True)
class Precision:
    """Of the 95% interval for a paired difference. At worst, every task differs.

    `power` is the chance that a router exactly as good as FULL gets a bound that clears the margin.
    """

    tasks: int
    worst_half_width: float
    tasks_for_margin: int
    discordance: float
    half_width: float
    power: float


def precision(tasks: int, discordance: float, margin: float) -> Precision:
    error = math.sqrt(discordance / tasks)
    return Precision(
        tasks=tasks,
        worst_half_width=_Z / math.sqrt(tasks),
        tasks_for_margin=math.ceil(round((_Z / margin) ** 2, 6)),
        discordance=discordance,
        half_width=_Z * error,
        power=NormalDist().cdf(abs(margin) / error - _Z),
    )
