"""Running a benchmark to the end, or as far as it can go."""

from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from toolsift.analysis.records import Retrieval, Setup, StudyInfo
from toolsift.analysis.run import MANIFEST, Run, load_run
from toolsift.bench.controls import Allowance, Budget, Watcher
from toolsift.bench.journal import appending, begin, check_resumable, locked
from toolsift.bench.manifest import default_folder, describe_run, new_manifest
from toolsift.bench.options import Options
from toolsift.bench.player import Player
from toolsift.bench.pool import in_threads
from toolsift.bench.tally import Execute, Tally
from toolsift.errors import ToolsiftError

REPORTED_DEPTHS = (5, 10)


@dataclass(frozen=True)
class Outcome:
    """`stopped` says why it ended before its allowance was played, if it did."""

    run: Run
    stopped: str | None


def run_bench(
    options: Options,
    out: Path | None = None,
    watcher: Watcher | None = None,
    allowance: Allowance | None = None,
    enrol: Callable[[Setup], StudyInfo] | None = None,
) -> Outcome:
    """Start the run in `out`, or resume it. Each episode ends up in its journal exactly once.

    A study passes `enrol`, which may refuse the run.
    """
    watcher, allowance = watcher or Watcher(), allowance or Allowance()
    with closing(Player(options, options.load_suite())) as player:
        setup = describe_run(player)
        study = enrol(setup) if enrol else None
        folder = out or default_folder(setup, options.shard)
        with locked(folder):
            watcher.opened(folder)
            if (folder / MANIFEST).exists():
                check_resumable(folder, setup, options.shard)
            else:
                rows = _retrieve(player, setup, watcher, allowance.budget)
                spent = player.routers.index_tokens
                begin(folder, new_manifest(setup, rows, spent, options.shard, study), rows)
            return _play_pending(player, folder, watcher, allowance)


def _retrieve(player: Player, setup: Setup, watcher: Watcher, budget: Budget) -> list[Retrieval]:
    wanted, earlier = set(setup.task_ids), budget.paid
    tasks = [task for task in player.suite.tasks if task.semantic_task_id in wanted]
    needed = (depth for condition in player.conditions.values() for depth in condition.depths)
    depths = [*dict.fromkeys((*REPORTED_DEPTHS, *needed))]
    affordable = (task for task in tasks if not budget.exhausted())
    watcher.phase("Routing", len(tasks))
    routed = []
    for rows in player.routers.retrieve(affordable, depths):
        routed.append(rows)
        budget.paid = earlier + player.routers.meter.total.paid_tokens
        watcher.advance()
    if len(routed) < len(tasks):
        raise ToolsiftError(f"stopped before every task was routed: {budget.exhausted()}")
    found = (row for rows in routed for row in rows)
    return sorted(found, key=lambda row: (row.catalog_size, row.semantic_task_id))


def _play_pending(player: Player, folder: Path, watcher: Watcher, allowance: Allowance) -> Outcome:
    before = load_run(folder)
    player.use_candidates(before.retrieval)
    finished = {episode.key for episode in before.episodes}
    allowed = [key for key in before.manifest.planned() if allowance.covers(key)]
    keys = [key for key in allowed if key not in finished]
    if not keys:
        return Outcome(before, None)
    watcher.phase("Episodes", len(allowed), len(allowed) - len(keys))
    with _executor(player, before, allowance.cluster) as execute, appending(folder) as append:
        stopped = Tally(append, watcher, allowance.budget).play_all(execute, keys)
    return Outcome(load_run(folder), stopped)


def _executor(player: Player, run: Run, cluster: str | None) -> AbstractContextManager[Execute]:
    if cluster:
        from toolsift.bench.cluster import on_cluster

        return on_cluster(cluster, player, run)
    return nullcontext(partial(in_threads, player.play, width=player.concurrency))
