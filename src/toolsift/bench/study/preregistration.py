"""A study's file: what will be run and how it will be judged, fixed before anything is run."""

from collections import Counter
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, PositiveInt, model_validator

from toolsift.analysis.bootstrap import MARGIN
from toolsift.bench.conditions import FIXED, parse_conditions
from toolsift.models.tokens import DEFAULT_TOKENIZER
from toolsift.storage import digest, parse, read_toml
from toolsift.suite.rules import Strict

FORMAT_VERSION = 1
PROTOCOL = Path(__file__).with_name("protocol.toml")
_FOLDER_NAME = r"^\w[\w.-]*$"


class Promotion(Strict):
    """A candidate condition must hold its own against another, on fewer schema tokens."""

    candidate: str
    against: str
    margin: float = Field(default=MARGIN, ge=-1, le=1)
    min_next_tool_shown: float | None = Field(default=None, ge=0, le=1)
    joins_manifest: bool = True


class Stage(Strict):
    """An ordinary run. One with a `role` gives the claim gate that part of its evidence."""

    name: str = Field(pattern=_FOLDER_NAME)
    suite: str
    role: Literal["phase_a", "b1", "b2", "claim"] | None = None
    agent: str | None = None
    sizes: tuple[PositiveInt, ...] = ()
    conditions: tuple[str, ...] = ()
    strata: tuple[str, ...] = ()
    sample: PositiveInt | None = None
    repeats: PositiveInt = 1
    promotion: Promotion | None = None

    @property
    def own_conditions(self) -> tuple[str, ...]:
        if self.promotion:
            return (*self.conditions, self.promotion.candidate, self.promotion.against)
        return self.conditions or FIXED

    @model_validator(mode="after")
    def _check(self) -> Self:
        names = {condition.name for condition in parse_conditions(self.own_conditions)}
        if not names.issuperset(self.own_conditions):
            raise ValueError("conditions are written in capitals")
        return self


class Preregistration(Strict):
    format_version: int = Field(default=FORMAT_VERSION, le=FORMAT_VERSION)
    name: str = Field(pattern=_FOLDER_NAME)
    router: str = "default"
    assistant: str | None = None
    agent: str
    tokenizer: str = DEFAULT_TOKENIZER
    stages: tuple[Stage, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _check(self) -> Self:
        labels = Counter(("name", stage.name) for stage in self.stages)
        labels.update(("role", stage.role) for stage in self.stages if stage.role)
        for (kind, label), count in labels.items():
            if count > 1:
                raise ValueError(f"two stages have the {kind} {label!r}")
        if any(stage.role == "claim" for stage in self.stages[:-1]):
            raise ValueError("the claim stage must be the last")
        return self

    @property
    def digest(self) -> str:
        """Of what it says: comments and layout don't count."""
        return digest(self.model_dump(mode="json", exclude_defaults=True))


def read_preregistration(path: Path) -> Preregistration:
    return parse(Preregistration, read_toml(path), path)
