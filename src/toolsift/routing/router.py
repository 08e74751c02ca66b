"""The router: a request in, a shortlist out."""

import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import lru_cache
from os import PathLike, cpu_count
from typing import Any

from toolsift.catalog import Catalog, Tool
from toolsift.errors import InputError
from toolsift.models.adapter import is_adapted
from toolsift.models.chat import ChatModel
from toolsift.models.encoder import DEFAULT, Encoder, load_encoder
from toolsift.routing import assistant as assistance
from toolsift.routing.fit import THRESHOLD
from toolsift.routing.index import Index, entries
from toolsift.routing.ranking import Ranking
from toolsift.routing.request import Request, check_k, check_tools, recent_texts
from toolsift.routing.shortlist import Match, Shortlist
from toolsift.routing.state import State
from toolsift.routing.vectors import Reader
from toolsift.routing.vocabulary import vocabulary
from toolsift.routing.weights import FULL, PLAIN, WORDS_ONLY, Weights
from toolsift.storage import digest

# Raise this with any change of code that can change a ranking.
VERSION = 3


class Router:
    """Chooses the few tools of a catalog that a request needs. Safe to share between threads.

    `encoder` is a hub name, a folder, `openai:MODEL` or an encoder; None ranks by words alone and
    downloads nothing. An `assistant` restates each request, at the cost of one call.
    """

    def __init__(
        self,
        catalog: Catalog,
        encoder: Encoder | str | PathLike[str] | None = DEFAULT,
        assistant: ChatModel | None = None,
        *,
        weights: Weights | None = None,
    ) -> None:
        check_tools(catalog)
        self._encoder = load_encoder(encoder) if isinstance(encoder, str | PathLike) else encoder
        self._assistant = assistant
        self._reader = (
            Reader(self._encoder, digest(self._encoder.settings)) if self._encoder else None
        )
        self._restate = lru_cache(maxsize=1024)(self._ask_assistant)
        self._changing = threading.Lock()
        weights = weights or (
            FULL if is_adapted(self._encoder) else PLAIN if self._encoder else WORDS_ONLY
        )
        self._index = Index(entries(catalog, self._encoder), weights)

    @property
    def catalog(self) -> Catalog:
        return self._index.catalog

    @property
    def settings(self) -> dict[str, Any]:
        """Everything, beside the catalog, that decides its rankings."""
        prompt = digest([assistance.PROMPT, assistance.EXAMPLES])
        weights = self._index.weights
        return {
            "router": "toolsift",
            "version": VERSION,
            "encoder": self._encoder.settings if self._encoder else None,
            "assistant": {**self._assistant.settings, "prompt": prompt}
            if self._assistant
            else None,
            "vocabulary": vocabulary().digest,
            "weights": {**asdict(weights), "hops": list(weights.hops)},
        }

    def route(self, request: Request, k: int = 5, state: State | None = None) -> list[Tool]:
        """The k best tools, best first. With `state`, the best for the episode's next call."""
        check_k(k)
        index = self._index
        return [index.tools[place] for place in self._rank(index, request, state).top(k)]

    def explain(self, request: Request, k: int = 5, state: State | None = None) -> Shortlist:
        """What `route` returns, with each tool's reasons and the chance that any tool fits."""
        check_k(k)
        index = self._index
        ranking = self._rank(index, request, state)
        matches = tuple(
            Match(index.tools[place], ranking.chances.get(place, 0.0), ranking.reasons(place))
            for place in ranking.top(k)
        )
        if not is_adapted(self._encoder):
            return Shortlist(matches, None, False)
        return Shortlist(matches, ranking.fit, ranking.fit < THRESHOLD)

    def route_many(self, requests: Iterable[Request], k: int = 5) -> list[list[Tool]]:
        """The same as `route` on each, in order, with the models' work done side by side."""
        if isinstance(requests, str):
            raise InputError("route_many takes a list of requests; for one, use route")
        workers = cpu_count() if self._encoder else 1
        with ThreadPoolExecutor(
            self._assistant.concurrency if self._assistant else workers
        ) as pool:
            return list(pool.map(lambda request: self.route(request, k), requests))

    async def aroute(self, request: Request, k: int = 5, state: State | None = None) -> list[Tool]:
        """`route`, off the event loop."""
        import asyncio

        return await asyncio.to_thread(self.route, request, k, state)

    def add(self, *tools: Tool) -> None:
        """Add tools, or replace those of the same names. Only these are read and encoded."""
        new = entries(Catalog(tools), self._encoder)
        with self._changing:
            self._index = Index({**self._index.entries, **new}, self._index.weights)

    def remove(self, *names: str) -> None:
        with self._changing:
            gone = {self.catalog[name].name for name in names}
            kept = {name: entry for name, entry in self._index.entries.items() if name not in gone}
            self._index = Index(kept, self._index.weights)

    def _rank(self, index: Index, request: Request, state: State | None) -> Ranking:
        texts = recent_texts(request)
        return Ranking(index, texts, self._restate(tuple(texts)), self._reader, state)

    def _ask_assistant(self, texts: Sequence[str]) -> tuple[str, ...]:
        return assistance.restate(self._assistant, texts) if self._assistant else ()
