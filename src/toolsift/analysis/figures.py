"""Figures as text, the same in the terminal, the verdict and the report."""

from toolsift.analysis.bootstrap import Interval

NONE = "–"


def percent(value: float | None) -> str:
    return NONE if value is None else f"{value:.1%}"


def points(value: float) -> str:
    return f"{value * 100:+.1f}".replace("-", "−") if value else "0.0"


def interval(value: Interval | None) -> str:
    if value is None:
        return NONE
    if value.low is None or value.high is None:
        return f"{points(value.estimate)}pp"
    return f"{points(value.estimate)}pp [{points(value.low)}, {points(value.high)}]"


def number(value: float | None, digits: int = 0) -> str:
    return NONE if value is None else f"{value:,.{digits}f}"
