"""Everything that a run shows: `summary.json`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from toolsift.analysis.bootstrap import Interval
from toolsift.analysis.gates import MIN_FULL_PASS, Gate, claim_gate, is_capable, product_gate
from toolsift.analysis.metrics import (
    Metrics,
    Prices,
    Shortlists,
    episode_metrics,
    grouped,
    pass_rate,
    shortlist_metrics,
)
from toolsift.analysis.paired import Comparison, compare
from toolsift.analysis.records import FORMAT_VERSION, FULL, Earlier, Episode, Manifest
from toolsift.analysis.run import Run


@dataclass(frozen=True)
class ConditionSummary(Metrics):
    """Its figures leave out sizes at which FULL could not run; `by_size` has those too.

    `gate_recall` is the lowest recall at any of the suite's agent sizes.
    """

    by_size: dict[str, float | None]
    too_large: int
    gate_recall: float | None
    delta_vs_full: Interval | None
    comparison: Comparison | None
    product_gate: Gate | None
    claim_gate: Gate | None


@dataclass(frozen=True, kw_only=True)
class Summary:
    """`obstacles` are the reasons why no claim can come from this run, whatever its figures.

    They begin with `scope`: the ways in which the run covers less than its suite.
    """

    format_version: int = FORMAT_VERSION
    manifest: str
    suite: str
    router: str
    agent: str
    upper_bound: bool
    tuned_on: bool
    unsealed: bool
    tasks: int
    planned: int
    pending: int
    not_comparable: dict[str, str]
    counted_locally: bool
    refused_settings: list[str]
    index_tokens: int
    prices: Prices | None
    scope: list[str]
    obstacles: list[str]
    conditions: dict[str, ConditionSummary]
    retrieval: dict[str, dict[str, Shortlists]]


def summarise(run: Run, prices: Prices | None = None) -> Summary:
    manifest = run.manifest
    pending = run.pending
    arms = grouped(run.episodes, "condition", list)
    not_comparable = {
        size: str(episodes[0].too_large)
        for size, episodes in grouped(arms.get(FULL, []), "catalog_size", list).items()
        if all(episode.too_large for episode in episodes)
    }
    left_out = set(not_comparable) if len(not_comparable) < len(manifest.sizes) else set()

    def counted(name: str) -> list[Episode]:
        return [e for e in arms.get(name, []) if str(e.catalog_size) not in left_out]

    baseline = counted(FULL)
    capable = is_capable(baseline)
    scope = list(_scope(manifest, not_comparable))
    obstacles = [*scope, *_obstacles(manifest, pending, capable)]
    retrieval = _retrieval(run)
    tried = max(3, sum(condition.claimable for condition in manifest.conditions))
    earlier = manifest.study.earlier if manifest.study else {}
    conditions = {}
    for condition in manifest.conditions:
        name, whole = condition.name, arms.get(condition.name, [])
        comparison = compare(counted(name), baseline, tried) if name != FULL else None
        recall = _lowest_recall(retrieval.get(str(condition.depth), {}), manifest.suite.sizes)
        product = claim = None
        if condition.routed:
            unauthorized = sum(episode.unauthorized_executions for episode in whole)
            trusted = capable and not pending and manifest.shard[1] == 1
            product = product_gate(recall, comparison, unauthorized, trusted)
        if product and condition.claimable:
            claim = claim_gate(product, comparison, earlier.get(name, Earlier()), obstacles)
        conditions[name] = ConditionSummary(
            **vars(episode_metrics(counted(name), prices)),
            by_size=grouped(whole, "catalog_size", pass_rate),
            too_large=sum(bool(episode.too_large) for episode in whole),
            gate_recall=recall,
            delta_vs_full=comparison.primary if comparison else None,
            comparison=comparison,
            product_gate=product,
            claim_gate=claim,
        )
    return Summary(
        manifest=manifest.digest,
        suite=manifest.suite.name,
        router=manifest.router.name,
        agent=manifest.agent.name,
        upper_bound=manifest.agent.scripted,
        tuned_on=manifest.suite.tuned_on,
        unsealed=manifest.unsealed,
        tasks=len(manifest.task_ids),
        planned=len(run.episodes) + pending,
        pending=pending,
        not_comparable=not_comparable,
        counted_locally=any(episode.counted_locally for episode in run.episodes),
        refused_settings=sorted({name for e in run.episodes for name in e.refused_settings}),
        index_tokens=manifest.index_tokens,
        prices=prices,
        scope=scope,
        obstacles=obstacles,
        conditions=conditions,
        retrieval=retrieval,
    )


def _retrieval(run: Run) -> dict[str, dict[str, Shortlists]]:
    """By depth, then by catalog size."""
    measure = partial(shortlist_metrics, unseen=run.manifest.suite.unseen_services)
    return {
        depth: grouped(run.retrieval, "catalog_size", partial(measure, depth=depth))
        for depth in sorted(run.retrieval[0].shortlists, key=int)
    }


def _lowest_recall(by_size: Mapping[str, Shortlists], sizes: Sequence[int]) -> float | None:
    found = (by_size[str(size)].overall for size in sizes if by_size)
    return min((metrics.recall for metrics in found if metrics), default=None)


def _scope(manifest: Manifest, not_comparable: Mapping[str, str]) -> Iterator[str]:
    suite = manifest.suite
    if len(manifest.task_ids) < suite.tasks:
        yield f"a sample of {len(manifest.task_ids)} of {suite.tasks} tasks"
    if manifest.shard[1] > 1:
        yield f"one shard of {manifest.shard[1]}"
    if missing := [s for s in suite.sizes if s not in manifest.sizes or str(s) in not_comparable]:
        yield f"no comparison at {', '.join(map(str, missing))} tools"


def _obstacles(manifest: Manifest, pending: int, capable: bool) -> Iterator[str]:
    suite = manifest.suite
    if manifest.agent.scripted:
        yield "the agent is scripted"
    if pending:
        yield "the run is unfinished"
    if manifest.relabelled:
        yield "the suite was changed after the run"
    if not suite.frozen:
        yield "the suite is not frozen"
    if suite.tuned_on:
        yield "the suite is tuned on"
    if not manifest.rules["guard"]:
        yield "the guard is off"
    if not capable:
        yield f"the agent isn't shown to pass {MIN_FULL_PASS:.0%} of supported tasks with FULL"
