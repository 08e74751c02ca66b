"""How well shortlists hold the tools that requests need."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import log2

Needs = Sequence[Collection[str]]
"""For each required tool, the route IDs that count as it."""


@dataclass(frozen=True)
class RetrievalMetrics:
    """`recall` is pooled over required tools; the others are means over requests."""

    requests: int
    recall: float
    coverage: float
    mrr: float
    ndcg: float


def retrieval_metrics(
    cases: Iterable[tuple[Needs, Sequence[str]]], k: int | None = None
) -> RetrievalMetrics | None:
    """Score (needs, shortlist) pairs. Those that need nothing stay out; None if none is left.

    Give `k` when a shortlist may be shorter than was asked for, or nDCG would reward that.
    """
    requests = required = found = covered = 0
    mrr = ndcg = 0.0
    for needs, shortlist in cases:
        if not needs:
            continue
        ranks = [rank for need in needs if (rank := _first_rank(need, shortlist))]
        requests += 1
        required += len(needs)
        found += len(ranks)
        covered += len(ranks) == len(needs)
        if ranks:
            mrr += 1 / min(ranks)
            # Järvelin and Kekäläinen (2002), with binary gains.
            ideal = range(1, min(len(needs), k or len(shortlist)) + 1)
            ndcg += _discounted(set(ranks)) / _discounted(ideal)
    if not requests:
        return None
    return RetrievalMetrics(
        requests, found / required, covered / requests, mrr / requests, ndcg / requests
    )


def _first_rank(need: Collection[str], shortlist: Sequence[str]) -> int | None:
    return next((rank for rank, route in enumerate(shortlist, start=1) if route in need), None)


def _discounted(ranks: Iterable[int]) -> float:
    return sum(1 / log2(rank + 1) for rank in ranks)
