"""A shortlist with the reasons for it."""

from dataclasses import dataclass

from toolsift.catalog import Tool


@dataclass(frozen=True)
class Match:
    """`score` orders the tools of one shortlist. It is not a probability."""

    tool: Tool
    score: float
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Shortlist:
    """`fit` is the chance that some tool serves the request; None where it is not calibrated."""

    matches: tuple[Match, ...]
    fit: float | None
    probably_nothing_fits: bool

    @property
    def tools(self) -> list[Tool]:
        return [match.tool for match in self.matches]
