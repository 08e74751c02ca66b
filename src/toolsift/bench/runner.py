"""Running a benchmark to the end, or as far as it can go."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from toolsift.analysis.records import FULL, Key, Retrieval, Setup, StudyInfo, Transcribed
from toolsift.analysis.run import MANIFEST, Run, load_run, read_manifest
from toolsift.bench.episode import Played
from toolsift.bench.journal import appending, locked
from toolsift.bench.manifest import (
    begin,
    check_resumable,
    default_folder,
    describe_run,
    new_manifest,
)
from toolsift.bench.options import Options
from toolsift.bench.player import Pending, Player
from toolsift.bench.pool import in_threads

Execute = Callable[[Iterable[Key]], Iterator[Played | Pending]]

REPORTED_DEPTHS = (5, 10)
_ROUNDS = 3
_FAILURES_IN_A_ROW = 8


class Watcher:
    """Is told how a run is going. This one does nothing."""

    def opened(self, folder: Path) -> None: ...
    def phase(self, name: str, total: int, done: int = 0) -> None: ...
    def advance(self) -> None: ...
    def notice(self, text: str) -> None: ...


@dataclass(frozen=True)
class Outcome:
    """`stopped` says why it ended before its allowance was played, if it did."""

    run: Run
    stopped: str | None
    paid_tokens: int = 0


@dataclass(frozen=True)
class Allowance:
    """How much of a run to play now, and where. It changes no episode's result.

    `sizes` and `conditions`, where given, leave every other episode pending.
    """

    max_tokens: int | None = None
    cluster: str | None = None
    sizes: tuple[int, ...] = ()
    conditions: tuple[str, ...] = ()

    def covers(self, key: Key) -> bool:
        wanted = ((key.catalog_size, self.sizes), (key.condition, self.conditions))
        return all(not chosen or value in chosen for value, chosen in wanted)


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
    player = Player(options, options.load_suite())
    setup = describe_run(player)
    study = enrol(setup) if enrol else None
    folder = out or default_folder(setup, options.shard)
    with locked(folder):
        watcher.opened(folder)
        if (folder / MANIFEST).exists():
            check_resumable(folder, read_manifest(folder), setup, options.shard)
        else:
            rows = _retrieve(player, setup, watcher)
            spent = player.routers.index_tokens
            begin(folder, new_manifest(setup, rows, spent, options.shard, study), rows)
        before = load_run(folder)
        player.use_candidates(before.retrieval)
        finished = {episode.key for episode in before.episodes}
        allowed = [key for key in before.manifest.planned() if allowance.covers(key)]
        keys = [key for key in allowed if key not in finished]
        if not keys:
            return Outcome(before, None)
        watcher.phase("Episodes", len(allowed), len(allowed) - len(keys))
        with _executor(player, before, allowance.cluster) as execute, appending(folder) as append:
            progress = _Progress(append, watcher, allowance.max_tokens)
            stopped = progress.play_all(execute, keys)
        return Outcome(load_run(folder), stopped, progress.paid)


def _retrieve(player: Player, setup: Setup, watcher: Watcher) -> list[Retrieval]:
    wanted = set(setup.task_ids)
    tasks = [task for task in player.suite.tasks if task.semantic_task_id in wanted]
    needed = (depth for condition in player.conditions.values() for depth in condition.depths)
    watcher.phase("Routing", len(tasks))
    return player.routers.retrieve(
        tasks, [*dict.fromkeys((*REPORTED_DEPTHS, *needed))], watcher.advance
    )


def _executor(player: Player, run: Run, cluster: str | None) -> AbstractContextManager[Execute]:
    if cluster:
        from toolsift.bench.cluster import on_cluster

        return on_cluster(cluster, player, run)
    return nullcontext(partial(in_threads, player.play, width=player.concurrency))


def _arm(key: Key) -> tuple[int, str]:
    return key.catalog_size, key.condition


class _Progress:
    """Journals episodes as they end, and decides when to stop starting new ones."""

    def __init__(
        self, append: Callable[[Transcribed], None], watcher: Watcher, max_tokens: int | None
    ) -> None:
        self._append, self._watcher, self._max_tokens = append, watcher, max_tokens
        self.paid = 0
        self._failures: Counter[tuple[int, str]] = Counter()
        self._last_failure = ""
        self._announced: set[int] = set()

    def play_all(self, execute: Execute, keys: Sequence[Key]) -> str | None:
        pending = dict.fromkeys(keys)
        for _ in range(_ROUNDS):
            for result in execute(filter(self._may_start, list(pending))):
                if isinstance(result, Pending):
                    self._failures[_arm(result.key)] += 1
                    self._last_failure = result.reason
                else:
                    self._record(result)
                    del pending[result.episode.key]
            if not pending:
                return None
        if self._is_spent():
            return f"{self.paid:,} tokens were spent, and --max-tokens is {self._max_tokens:,}"
        return f"the model is not answering: {self._last_failure}"

    def _is_spent(self) -> bool:
        return self._max_tokens is not None and self.paid >= self._max_tokens

    def _may_start(self, key: Key) -> bool:
        # Counted for each arm, so that a FULL which always times out holds up nothing else.
        return not self._is_spent() and self._failures[_arm(key)] < _FAILURES_IN_A_ROW

    def _record(self, played: Played) -> None:
        episode = played.episode
        self._append(episode)
        self.paid += played.paid_tokens
        self._failures[_arm(episode.key)] = 0
        self._watcher.advance()
        size = episode.catalog_size
        unrunnable = episode.too_large and episode.condition == FULL and not episode.turns
        if unrunnable and size not in self._announced:
            self._announced.add(size)
            self._watcher.notice(
                f"FULL can't run at {size} tools, so that size is not comparable. "
                f"The rest goes on. {episode.too_large}"
            )
