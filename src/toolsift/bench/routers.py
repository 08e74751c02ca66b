"""A run's router at each catalog size, with what it costs in time and tokens."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from toolsift.analysis.records import Retrieval
from toolsift.bench.pool import in_threads
from toolsift.catalog import Catalog
from toolsift.models.chat import NO_TOOLS, ChatModel, Message, Reply, ToolSet
from toolsift.models.tokens import TokenCounter
from toolsift.routing.plugins import CheckedRouter, build_router
from toolsift.suite.task import Task


@dataclass
class Spend:
    seconds: float = 0
    tokens: int = 0


@dataclass
class Meter:
    """Stands between a router and its chat model, and charges each call to its own thread."""

    model: ChatModel
    counter: TokenCounter
    total: int = 0
    thread: threading.local = field(default_factory=threading.local)
    lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def settings(self) -> dict[str, Any]:
        return self.model.settings

    @property
    def concurrency(self) -> int:
        return self.model.concurrency

    def complete(self, messages: Sequence[Message], tools: ToolSet = NO_TOOLS) -> Reply:
        reply = self.model.complete(messages, tools)
        usage = self.counter.usage(messages, tools, reply)
        with self.lock:
            self.total += usage.input + usage.output
        if spend := getattr(self.thread, "spend", None):
            spend.tokens += usage.input + usage.output
            spend.seconds += reply.seconds * reply.reused
        return reply


class Routers:
    """Each router is built when first needed."""

    def __init__(self, spec: str, catalogs: dict[int, Catalog], meter: Meter | None) -> None:
        self._spec, self._catalogs, self._meter = spec, catalogs, meter
        self._built: dict[int, CheckedRouter] = {}
        self._lock = threading.Lock()
        self._thread = meter.thread if meter else threading.local()
        self.index_tokens = 0

    def at(self, size: int) -> CheckedRouter:
        with self._lock:
            if size not in self._built:
                before = self._meter.total if self._meter else 0
                router = build_router(self._spec, self._catalogs[size], self._meter)
                self.index_tokens += self._meter.total - before if self._meter else 0
                self._built[size] = router
            return self._built[size]

    def timed(self, size: int) -> CheckedRouter:
        """The same router, which charges its time to `spending`."""
        router = self.at(size)

        def route(*arguments: Any, **options: Any) -> Any:
            started = time.perf_counter()
            shortlist = router.route(*arguments, **options)
            self._thread.spend.seconds += time.perf_counter() - started
            return shortlist

        return replace(router, function=route)

    @contextmanager
    def spending(self) -> Iterator[Spend]:
        """What routers spend in this thread meanwhile."""
        self._thread.spend = Spend()
        try:
            yield self._thread.spend
        finally:
            del self._thread.spend

    def retrieve(
        self, tasks: Sequence[Task], depths: Sequence[int], advance: Callable[[], None]
    ) -> list[Retrieval]:
        """Every task's shortlists at every size. A router is given the request and nothing else."""
        routers = {size: self.timed(size) for size in sorted(self._catalogs, reverse=True)}

        def rows_of(task: Task) -> list[Retrieval]:
            shortlists: dict[int, dict[str, tuple[str, ...]]] = {}
            spends = []
            for size, router in routers.items():
                found = {}
                for depth in [max(depths)] if router.nested else depths:
                    with self.spending() as spend:
                        found[depth] = tuple(tool.name for tool in router.route(task.query, depth))
                    spends.append(spend)
                shortlists[size] = {str(k): found.get(k, found[max(depths)][:k]) for k in depths}
            # Routers remember a request, so only the first call shows what a new one costs.
            return [
                Retrieval(
                    semantic_task_id=task.semantic_task_id,
                    task_stratum=task.task_stratum,
                    language=task.language,
                    catalog_size=size,
                    needs=task.needs,
                    shortlists=shortlists[size],
                    seconds=spends[0].seconds,
                    router_tokens=max(spend.tokens for spend in spends),
                )
                for size in routers
            ]

        rows = []
        for found in in_threads(rows_of, tasks, self._meter.concurrency if self._meter else 1):
            rows += found
            advance()
        return sorted(rows, key=lambda row: (row.catalog_size, row.semantic_task_id))
