"""The protocol's stratified task-cluster bootstrap, and the checks that stand beside it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np
from numpy.typing import NDArray

ITERATIONS = 10_000
SEED = 20260929
MARGIN = -0.02
PROTOCOL_CELL = 10
_ALPHA = 0.05
_DRAWS_AT_ONCE = 2**21

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Interval:
    """A difference in pass rate, with its 95% bounds where they can be had."""

    estimate: float
    low: float | None = None
    high: float | None = None

    @property
    def finding(self) -> str:
        """An interval of no width says only that no cell varied, so it never counts in favour."""
        if self.low is None or self.high is None or MARGIN <= self.low == self.high:
            return "inconclusive"
        if self.low >= MARGIN:
            return "better" if self.low > 0 else "within the margin"
        return "worse" if self.high < 0 else "inconclusive"


@dataclass(frozen=True)
class TaskDifference:
    """One task's paired difference, already averaged over catalog sizes and repeats."""

    value: float
    cell: tuple[str, str]
    cluster: Hashable


@dataclass(frozen=True)
class Intervals:
    """`lead` is the corrected interval when cells are too small for the primary one to cover."""

    primary: Interval
    small_cell: Interval
    multiplicity: Interval
    lead: Interval


def stratified(tasks: Sequence[TaskDifference], comparisons: int = 3) -> Intervals:
    """Resample tasks within each stratum × language cell, and take percentiles."""
    estimate = _tidy(np.mean([task.value for task in tasks]))
    cells = _cells(tasks)
    if not cells:
        return Intervals(*[Interval(estimate)] * 4)
    rng = np.random.default_rng(SEED)
    plain, widened = np.zeros(ITERATIONS), np.zeros(ITERATIONS)
    for values in cells:
        shift = (_resampled_sums(rng, values) - values.sum()) / len(tasks)
        plain += shift
        # Resampling n of n understates a cell's variance by (n - 1) / n: Rao and Wu (1988).
        widened += shift * np.sqrt(len(values) / (len(values) - 1))
    primary = _interval(estimate, estimate + plain)
    small_cell = _interval(estimate, estimate + widened)
    small = median(map(len, cells)) < PROTOCOL_CELL
    bonferroni = _interval(estimate, estimate + (widened if small else plain), _ALPHA / comparisons)
    return Intervals(primary, small_cell, bonferroni, small_cell if small else primary)


def clustered(tasks: Sequence[TaskDifference]) -> Interval:
    """Resample whole clusters, since tasks that need the same routes tend to fail together."""
    clusters: dict[Hashable, list[float]] = defaultdict(list)
    for task in tasks:
        clusters[task.cluster].append(task.value)
    estimate = _tidy(np.mean([task.value for task in tasks]))
    if len(clusters) < 2 or not _cells(tasks):
        return Interval(estimate)
    totals = np.array([sum(values) for values in clusters.values()], float)
    counts = np.array([len(values) for values in clusters.values()], float)
    # The same seed draws the same clusters for both sums.
    sums = [_resampled_sums(np.random.default_rng(SEED), column) for column in (totals, counts)]
    return _interval(estimate, sums[0] / sums[1])


def _cells(tasks: Sequence[TaskDifference]) -> list[Floats]:
    """The cells to resample within; none when every cell has one task."""
    grouped: dict[tuple[str, str], list[float]] = defaultdict(list)
    for task in tasks:
        grouped[task.cell].append(task.value)
    cells = [values for _, values in sorted(grouped.items()) if len(values) > 1]
    lone = [values[0] for _, values in sorted(grouped.items()) if len(values) == 1]
    # A lone task would count as certain. Pooling such tasks errs on the wide side instead.
    if cells and len(lone) == 1:
        min(cells, key=len).extend(lone)
    elif cells and lone:
        cells.append(lone)
    return [np.array(values, float) for values in cells]


def _resampled_sums(rng: np.random.Generator, values: Floats) -> Floats:
    size = len(values)
    step = max(1, _DRAWS_AT_ONCE // size)
    blocks = [min(step, ITERATIONS - start) for start in range(0, ITERATIONS, step)]
    return np.concatenate([values[rng.integers(size, size=(n, size))].sum(axis=1) for n in blocks])


def _interval(estimate: float, draws: Floats, alpha: float = _ALPHA) -> Interval:
    low, high = np.quantile(draws, [alpha / 2, 1 - alpha / 2]).clip(-1, 1)
    return Interval(estimate, _tidy(low), _tidy(high))


def _tidy(value: float | np.floating) -> float:
    """Without float dust, which could tip a figure that sits exactly on the margin."""
    return round(float(value), 12) + 0.0
