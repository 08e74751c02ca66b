"""A run's router at each catalog size, with what it costs in time and tokens."""

import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from toolsift.analysis.records import Retrieval
from toolsift.bench.meter import Meter
from toolsift.bench.pool import in_threads
from toolsift.catalog import Catalog
from toolsift.models.chat import ChatModel
from toolsift.routing.plugins import CheckedRouter, build_router
from toolsift.suite.task import Task


class Routers:
    """Each router is built when first needed. The `assistant` charges the same `meter`."""

    def __init__(
        self, spec: str, catalogs: dict[int, Catalog], meter: Meter, assistant: ChatModel | None
    ) -> None:
        self._spec, self._catalogs, self._assistant = spec, catalogs, assistant
        self._built: dict[int, CheckedRouter] = {}
        self._lock = threading.Lock()
        self.meter = meter
        self.index_tokens = 0

    def at(self, size: int) -> CheckedRouter:
        with self._lock:
            if size not in self._built:
                before = self.meter.total.tokens
                self._built[size] = build_router(self._spec, self._catalogs[size], self._assistant)
                self.index_tokens += self.meter.total.tokens - before
            return self._built[size]

    def timed(self, size: int) -> CheckedRouter:
        """The same router, which charges its time to the meter."""
        router = self.at(size)

        def route(*arguments: Any, **options: Any) -> Any:
            started = time.perf_counter()
            shortlist = router.route(*arguments, **options)
            self.meter.charge(time.perf_counter() - started)
            return shortlist

        return replace(router, function=route)

    def retrieve(self, tasks: Iterable[Task], depths: Sequence[int]) -> Iterator[list[Retrieval]]:
        """Each task's shortlists at every size. A router is given the request and nothing else."""
        routers = {size: self.timed(size) for size in sorted(self._catalogs, reverse=True)}

        def rows_of(task: Task) -> list[Retrieval]:
            shortlists: dict[int, dict[str, tuple[str, ...]]] = {}
            spends = []
            for size, router in routers.items():
                found = {}
                for depth in [max(depths)] if router.nested else depths:
                    with self.meter.spending() as spend:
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

        return in_threads(rows_of, tasks, self._assistant.concurrency if self._assistant else 1)
