"""What a run is asked to do."""

from dataclasses import dataclass
from pathlib import Path

from toolsift.bench.ceiling import CEILING
from toolsift.bench.conditions import FIXED
from toolsift.catalog import Catalog
from toolsift.errors import InputError, nearest
from toolsift.models.load import parse_spec
from toolsift.models.tokens import DEFAULT_TOKENIZER
from toolsift.suite.first_choice import first_choice_suite
from toolsift.suite.labelled import read_labelled
from toolsift.suite.sample import sample
from toolsift.suite.suite import Suite, load_suite
from toolsift.suite.task import Task

DEFAULT_SUITE = "dev"


@dataclass(frozen=True)
class Options:
    """The options of `toolsift bench`, under the same names. Empty means the suite's own."""

    suite: str | None = None
    tools: tuple[str, ...] = ()
    queries: Path | None = None
    router: str = "default"
    assistant: str | None = None
    agent: str = CEILING
    base_url: str | None = None
    sizes: tuple[int, ...] = ()
    conditions: tuple[str, ...] = FIXED
    strata: tuple[str, ...] = ()
    sample: int | None = None
    repeats: int = 1
    tokenizer: str = DEFAULT_TOKENIZER
    guard: bool = True
    shard: tuple[int, int] = (1, 1)
    cache: bool = True
    concurrency: int | None = None
    reply_tokens: int | None = None

    def load_suite(self) -> Suite:
        if not (self.tools or self.queries):
            return load_suite(self.suite or DEFAULT_SUITE)
        if self.suite or not (self.tools and self.queries):
            raise InputError("give either --suite, or both --tools and --queries")
        catalog = Catalog.load(*self.tools)
        return first_choice_suite(self.queries.stem, catalog, read_labelled(self.queries, catalog))

    def check_agent(self) -> None:
        """Only the form of its name: that needs no key, and loads nothing."""
        if self.agent != CEILING:
            parse_spec(self.agent)

    def choose_tasks(self, suite: Suite) -> tuple[Task, ...]:
        known = {task.task_stratum for task in suite.tasks}
        for stratum in set(self.strata) - known:
            raise InputError(f"{suite.name} has no stratum {stratum!r}{nearest(stratum, known)}")
        tasks = tuple(task for task in suite.tasks if task.task_stratum in (self.strata or known))
        return sample(tasks, self.sample) if self.sample else tasks

    def choose_sizes(self, suite: Suite) -> tuple[int, ...]:
        for size in set(self.sizes) - suite.catalogs.keys():
            sizes = ", ".join(map(str, suite.catalogs))
            raise InputError(f"{suite.name} has no catalog of {size} tools; it has {sizes}")
        return tuple(sorted(set(self.sizes))) or suite.sizes
