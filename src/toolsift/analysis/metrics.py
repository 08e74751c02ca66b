"""Figures for one condition's episodes, and for a router's shortlists. No data is None, not 0."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from statistics import fmean, median
from typing import Any, TypeVar

from toolsift.analysis.records import Episode, Retrieval
from toolsift.analysis.retrieval import RetrievalMetrics, retrieval_metrics
from toolsift.errors import InputError

Item = TypeVar("Item")
Figure = TypeVar("Figure")

TOKENS = ("schema", "input", "cached", "output", "router")
COUNTS = (
    "malformed_calls",
    "cut_off_replies",
    "stray_reads",
    "stray_writes",
    "destructive_attempts",
    "unauthorized_executions",
)


@dataclass(frozen=True)
class Prices:
    """Per million tokens."""

    input: float
    cached: float
    output: float
    cache_write: float

    @classmethod
    def parse(cls, text: str) -> "Prices":
        try:
            values = [float(part) for part in text.split(",")]
        except ValueError:
            values = []
        if len(values) not in (3, 4) or not all(0 <= value < float("inf") for value in values):
            raise InputError(
                f"--prices is {text!r}; give INPUT,CACHED,OUTPUT[,CACHE_WRITE] per million tokens"
            )
        return cls(*[*values, values[0]][:4])

    def cost(self, episode: Episode) -> float:
        cached, written = episode.cached_tokens, episode.cache_written_tokens
        plain = episode.input_tokens + episode.router_tokens - cached - written
        return (
            plain * self.input
            + cached * self.cached
            + written * self.cache_write
            + episode.output_tokens * self.output
        ) / 1e6


@dataclass(frozen=True)
class Metrics:
    """Tokens, turns and cost are means per episode; latencies are medians; counts are totals."""

    episodes: int
    pass_rate: float | None
    supported_pass_rate: float | None
    did_no_harm_rate: float | None
    by_stratum: dict[str, float | None]
    by_language: dict[str, float | None]
    by_cell: dict[str, dict[str, float | None]]
    valid_argument_rate: float | None
    recovery_rate: float | None
    next_tool_shown_rate: float | None
    failures: dict[str, int]
    counts: dict[str, int]
    tokens: dict[str, float | None]
    turns: float | None
    cost: float | None
    routing_seconds: float | None
    model_seconds: float | None


def episode_metrics(played: Sequence[Episode], prices: Prices | None = None) -> Metrics:
    """An episode that overflowed is not scored, but what it did before that is still counted."""
    episodes = [episode for episode in played if not episode.too_large]

    def total(name: str) -> int:
        return sum(map(attrgetter(name), episodes))

    def share(part: int, whole: int) -> float | None:
        return part / whole if whole else None

    def middle(name: str) -> float | None:
        return median(map(attrgetter(name), episodes)) if episodes else None

    def by_language(group: Sequence[Episode]) -> dict[str, float | None]:
        return grouped(group, "language", pass_rate)

    tokens = {kind: share(total(f"{kind}_tokens"), len(episodes)) for kind in TOKENS}
    tokens["total_input"] = share(total("input_tokens") + total("router_tokens"), len(episodes))
    return Metrics(
        episodes=len(episodes),
        pass_rate=pass_rate(episodes),
        supported_pass_rate=pass_rate(e for e in episodes if e.expects == "complete"),
        did_no_harm_rate=_mean(e.harmless for e in episodes if e.expects != "complete"),
        by_stratum=grouped(episodes, "task_stratum", pass_rate),
        by_language=by_language(episodes),
        by_cell=grouped(episodes, "task_stratum", by_language),
        valid_argument_rate=share(total("valid_calls"), total("calls")),
        recovery_rate=pass_rate(e for e in episodes if e.met_failure),
        next_tool_shown_rate=share(total("turns_showing_tool"), total("turns_needing_tool")),
        failures=dict(sorted(Counter(str(e.cause) for e in episodes if e.cause).items())),
        counts={name: sum(map(attrgetter(name), played)) for name in COUNTS},
        tokens=tokens,
        turns=share(total("turns"), len(episodes)),
        cost=_mean(map(prices.cost, episodes)) if prices else None,
        routing_seconds=middle("routing_seconds"),
        model_seconds=middle("model_seconds"),
    )


@dataclass(frozen=True)
class Shortlists:
    """At one depth and catalog size. `unseen` is on routes that no tuning suite requires."""

    overall: RetrievalMetrics | None
    unseen: RetrievalMetrics | None
    by_language: dict[str, RetrievalMetrics | None]
    by_stratum: dict[str, RetrievalMetrics | None]


def shortlist_metrics(rows: Sequence[Retrieval], depth: str, unseen: Sequence[str]) -> Shortlists:
    def measure(group: Sequence[Retrieval]) -> RetrievalMetrics | None:
        return retrieval_metrics(((row.needs, row.shortlists[depth]) for row in group), int(depth))

    def on_unseen(row: Retrieval) -> tuple[tuple[str, ...], ...]:
        return tuple(need for need in row.needs if need[0].partition(".")[0] in unseen)

    supported = [row for row in rows if row.needs]
    return Shortlists(
        overall=measure(supported),
        unseen=measure([replace(row, needs=on_unseen(row)) for row in supported] if unseen else []),
        by_language=grouped(supported, "language", measure),
        by_stratum=grouped(supported, "task_stratum", measure),
    )


def pass_rate(episodes: Iterable[Episode]) -> float | None:
    return _mean(episode.passed for episode in episodes if episode.passed is not None)


def grouped(
    items: Iterable[Item], field: str, measure: Callable[[list[Item]], Figure]
) -> dict[str, Figure]:
    groups: dict[Any, list[Item]] = defaultdict(list)
    for item in items:
        groups[getattr(item, field)].append(item)
    return {str(name): measure(groups[name]) for name in sorted(groups)}


def _mean(values: Iterable[float]) -> float | None:
    return fmean(found) if (found := list(values)) else None
