"""How an argument is compared with what a step expects."""

import math
import re
import unicodedata
from datetime import datetime, time
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

_DATETIME = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d\S*)?")
_TIME = re.compile(r"\d\d:\d\d(?::\d\d)?")


class Strict(BaseModel):
    """A frozen value that rejects unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)


class Rule(Strict):
    """What one argument must be. A bare JSON value is short for `{"equals": value}`."""

    equals: Any = None
    one_of: tuple[Any, ...] = ()
    text: str = ""
    tolerance: float = Field(default=0, ge=0)
    mentions: tuple[str, ...] = ()
    optional: bool = False
    source: str = Field(default="", alias="from")

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"equals": value}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.equals is not None) + bool(self.one_of) + bool(self.text) != 1:
            raise ValueError("a rule needs exactly one of equals, one_of and text")
        if self.mentions and not (self.text and self.accepts(self.text)):
            raise ValueError("mentions needs a sample text that contains one of them")
        return self

    @property
    def values(self) -> tuple[Any, ...]:
        """Values that are right. The first is the one that a gold replay sends."""
        return self.one_of or (self.text or self.equals,)

    def accepts(self, value: Any) -> bool:
        if not self.text:
            return any(same(expected, value, self.tolerance) for expected in self.values)
        text = fold(value) if isinstance(value, str) else ""
        return bool(text) and any(fold(term) in text for term in self.mentions or ("",))


def fold(text: str) -> str:
    """Text without differences of Unicode form, case or white space."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def same(expected: Any, given: Any, tolerance: float = 0) -> bool:
    if isinstance(expected, bool) or isinstance(given, bool):
        return expected is given
    if isinstance(expected, str) and isinstance(given, str):
        return fold(expected) == fold(given) or _same_moment(expected, given.strip())
    if isinstance(expected, int | float) and isinstance(given, int | float):
        slack = tolerance and math.ulp(expected) * 4
        return abs(expected - given) <= tolerance + slack
    if isinstance(expected, list) and isinstance(given, list):
        return (
            len(expected) == len(given)
            and all(any(same(one, other, tolerance) for other in given) for one in expected)
            and all(any(same(one, other, tolerance) for one in expected) for other in given)
        )
    if isinstance(expected, dict) and isinstance(given, dict):
        return expected.keys() == given.keys() and all(
            same(value, given[key], tolerance) for key, value in expected.items()
        )
    return bool(expected == given)


def is_moment(text: str) -> bool:
    """Whether text is an ISO date and time. Unlike JSON Schema's format, it needs no zone."""
    return _DATETIME.fullmatch(text) is not None


def _same_moment(expected: str, given: str) -> bool:
    try:
        if _TIME.fullmatch(expected) and _TIME.fullmatch(given):
            return time.fromisoformat(expected) == time.fromisoformat(given)
        if not (is_moment(expected) and is_moment(given)):
            return False
        first, second = datetime.fromisoformat(expected), datetime.fromisoformat(given)
    except ValueError:
        return False
    if first.tzinfo and second.tzinfo:
        return first == second
    # Where either side names no zone, only the clock reading can be compared.
    return first.replace(tzinfo=None) == second.replace(tzinfo=None)
