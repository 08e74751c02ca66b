"""Where things go in the report's charts. The template draws them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from toolsift.analysis.bootstrap import MARGIN
from toolsift.analysis.figures import points
from toolsift.analysis.summary import Summary

# Okabe and Ito's palette, which holds up under colour blindness.
_COLOURS = ("#444444", "#0072b2", "#009e73", "#e69f00", "#cc79a7", "#d55e00", "#56b4e9")


@dataclass(frozen=True)
class Axis:
    """Maps a value to a pixel between `start` and `end`."""

    ticks: list[tuple[float, str]]
    start: float
    end: float
    logarithmic: bool = False

    def __call__(self, value: float) -> float:
        ends = (self.ticks[0][0], self.ticks[-1][0], value)
        low, high, at = map(math.log, ends) if self.logarithmic else ends
        share = (at - low) / (high - low) if high > low else 0.5
        return round(self.start + share * (self.end - self.start), 1)


def colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]


def difference_axis(summary: Summary, start: float, end: float) -> Axis:
    comparisons = [found.comparison for found in summary.conditions.values() if found.comparison]
    intervals = [part for found in comparisons for part in (found.lead, found.supported) if part]
    values = [
        v for part in intervals for v in (part.low, part.estimate, part.high) if v is not None
    ]
    ticks = _round_ticks([*values, 2 * MARGIN, -MARGIN])
    return Axis([(tick, points(tick).removesuffix(".0")) for tick in ticks], start, end)


def rate_axis(rates: Iterable[float | None], start: float, end: float) -> Axis:
    known = [rate for rate in rates if rate is not None]
    ticks = _round_ticks([max(0, min(known, default=0) - 0.05), 1])
    return Axis([(tick, f"{tick:.0%}") for tick in ticks], start, end)


def token_axis(tokens: Iterable[float], start: float, end: float) -> Axis:
    powers = [math.log10(count) for count in tokens]
    span = range(math.floor(min(powers)), math.floor(max(powers)) + 2)
    return Axis([(10**power, f"{10**power:,}") for power in span], start, end, logarithmic=True)


def size_axis(sizes: Iterable[str], start: float, end: float) -> Axis:
    return Axis([(int(size), f"{int(size):,}") for size in sizes], start, end, logarithmic=True)


def _round_ticks(values: list[float]) -> list[float]:
    low, high = min(values), max(values)
    step = next(s for s in (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1) if (high - low) / s <= 7)
    span = range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)
    return [count * step for count in span]
