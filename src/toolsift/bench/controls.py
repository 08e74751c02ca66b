"""How a caller watches a run and limits it. Neither changes an episode's result."""

from dataclasses import dataclass, field
from pathlib import Path

from toolsift.analysis.records import Key


class Watcher:
    """Is told how a run is going. This one does nothing."""

    def opened(self, folder: Path) -> None: ...
    def phase(self, name: str, total: int, done: int = 0) -> None: ...
    def advance(self) -> None: ...
    def notice(self, text: str) -> None: ...


@dataclass
class Budget:
    """The tokens that one command pays for, over all of its runs and models."""

    max_tokens: int | None = None
    paid: int = 0

    def exhausted(self) -> str | None:
        """Why nothing more may start, once that is so."""
        if self.max_tokens is None or self.paid < self.max_tokens:
            return None
        return f"{self.paid:,} tokens were spent, and --max-tokens is {self.max_tokens:,}"


@dataclass(frozen=True)
class Allowance:
    """How much of a run to play now, and where.

    `sizes` and `conditions`, where given, leave every other episode pending.
    """

    budget: Budget = field(default_factory=Budget)
    cluster: str | None = None
    sizes: tuple[int, ...] = ()
    conditions: tuple[str, ...] = ()

    def covers(self, key: Key) -> bool:
        wanted = ((key.catalog_size, self.sizes), (key.condition, self.conditions))
        return all(not chosen or value in chosen for value, chosen in wanted)
