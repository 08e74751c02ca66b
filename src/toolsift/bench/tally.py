"""Keeping count as episodes end: what is journaled, what is spent, and when to stop."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from toolsift.analysis.records import FULL, Key, Transcribed
from toolsift.bench.controls import Budget, Watcher
from toolsift.bench.episode import Played
from toolsift.bench.player import Pending

Execute = Callable[[Iterable[Key]], Iterator[Played | Pending]]

_ROUNDS = 3
_FAILURES_IN_A_ROW = 8


class Tally:
    def __init__(
        self, append: Callable[[Transcribed], None], watcher: Watcher, budget: Budget
    ) -> None:
        self._append, self._watcher, self._budget = append, watcher, budget
        self._failures: Counter[tuple[int, str]] = Counter()
        self._announced: set[int] = set()

    def play_all(self, execute: Execute, keys: Sequence[Key]) -> str | None:
        """Returns why it stopped with episodes pending, if it did."""
        pending, last_failure = dict.fromkeys(keys), ""
        for _ in range(_ROUNDS):
            for result in execute(filter(self._may_start, list(pending))):
                if isinstance(result, Pending):
                    self._failures[_arm(result.key)] += 1
                    last_failure = result.reason
                else:
                    self._record(result)
                    del pending[result.episode.key]
            if not pending:
                return None
        return self._budget.exhausted() or f"the model is not answering: {last_failure}"

    def _may_start(self, key: Key) -> bool:
        # Counted for each arm, so that a FULL which always times out holds up nothing else.
        return not self._budget.exhausted() and self._failures[_arm(key)] < _FAILURES_IN_A_ROW

    def _record(self, played: Played) -> None:
        episode = played.episode
        self._append(episode)
        self._budget.paid += played.paid_tokens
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


def _arm(key: Key) -> tuple[int, str]:
    return key.catalog_size, key.condition
