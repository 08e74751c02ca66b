"""The router: a request in, a shortlist out."""

from collections import Counter
from functools import lru_cache
from os import PathLike
from typing import Any

from toolsift.catalog import Catalog, Tool
from toolsift.models.chat import ChatModel
from toolsift.models.encoder import DEFAULT, Encoder, Floats, load_encoder
from toolsift.routing.lexical import Postings, best, sorted_tools
from toolsift.routing.request import Request, check_k, recent_texts
from toolsift.routing.state import State
from toolsift.routing.vectors import cached_vectors
from toolsift.routing.words import spaced, terms


class Router:
    """Ranks a catalog's tools for a request, by their words and their meaning."""

    def __init__(
        self,
        catalog: Catalog,
        encoder: Encoder | str | PathLike[str] | None = DEFAULT,
        assistant: ChatModel | None = None,
    ) -> None:
        self.catalog = catalog
        self._tools = sorted_tools(catalog)
        self._encoder = load_encoder(encoder) if isinstance(encoder, str | PathLike) else encoder
        texts = [f"{spaced(tool.name)}: {tool.description}" for tool in self._tools]
        self._postings = Postings([Counter(terms(text)) for text in texts])
        if self._encoder:
            self._vectors = cached_vectors(self._encoder, texts)

    @property
    def settings(self) -> dict[str, Any]:
        return {
            "router": "toolsift",
            "version": 0,
            "encoder": self._encoder and self._encoder.settings,
        }

    def route(self, request: Request, k: int = 5, state: State | None = None) -> list[Tool]:
        check_k(k)
        text = " ".join(recent_texts(request))
        scores = self._postings.scores(dict.fromkeys(terms(text), 1))
        if self._encoder:
            scores = 0.003 * scores + self._vectors @ _encode(self._encoder, text)
        return [self._tools[place] for place in best(scores, k)]


@lru_cache(maxsize=4096)
def _encode(encoder: Encoder, text: str) -> Floats:
    vector: Floats = encoder.encode([text])[0]
    return vector
