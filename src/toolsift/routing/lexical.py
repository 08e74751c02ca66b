"""BM25, as an index and as the baseline router."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toolsift.catalog import Catalog, Tool
from toolsift.errors import InputError
from toolsift.models.encoder import Floats
from toolsift.routing.request import Request, check_k, recent_texts
from toolsift.routing.state import State
from toolsift.routing.words import terms

K1, B = 1.2, 0.75


class Postings:
    """BM25 weights, worked out once for each term of each document (Lucene's variant)."""

    def __init__(self, documents: Sequence[Mapping[str, float]]) -> None:
        self.size = len(documents)
        self.ids: dict[str, int] = {}
        columns = np.array(
            [self.ids.setdefault(t, len(self.ids)) for d in documents for t in d], int
        )
        counts = np.array([count for document in documents for count in document.values()], "f")
        rows = np.repeat(np.arange(self.size), [len(document) for document in documents])
        lengths = np.bincount(rows, counts, self.size)
        frequency = np.bincount(columns)
        idf = np.log1p((self.size - frequency + 0.5) / (frequency + 0.5))
        damping = K1 * (1 - B + B * lengths / (lengths.mean() or 1))
        weights = (idf[columns] * counts / (counts + damping[rows])).astype(np.float32)
        order = np.argsort(columns, kind="stable")
        self._rows, self._weights = rows[order], weights[order]
        self._starts = [0, *np.cumsum(frequency).tolist()]

    def scores(self, query: Mapping[str, float]) -> Floats:
        total = np.zeros(self.size, np.float32)
        for term, weight in query.items():
            if (column := self.ids.get(term)) is not None:
                span = slice(self._starts[column], self._starts[column + 1])
                total[self._rows[span]] += weight * self._weights[span]
        return total


def best(scores: Floats, count: int) -> NDArray[np.intp]:
    """The places of the highest scores, best first; ties go to the earlier place."""
    return np.argsort(-scores, kind="stable")[:count]


def sorted_tools(tools: Iterable[Tool]) -> list[Tool]:
    """In order of route ID, so that rankings don't depend on the order of a file."""
    ordered = sorted(tools, key=lambda tool: tool.name)
    if not ordered:
        raise InputError("the catalog has no tools; load at least one")
    return ordered


class BM25:
    """The baseline: plain BM25 over each tool's name, description and argument names."""

    def __init__(self, catalog: Catalog) -> None:
        self._tools = sorted_tools(catalog)
        texts = (" ".join([tool.name, tool.description, *tool.inputs]) for tool in self._tools)
        self._postings = Postings([Counter(terms(text)) for text in texts])

    @property
    def settings(self) -> dict[str, Any]:
        return {"router": "bm25", "version": 1, "k1": K1, "b": B}

    def route(self, request: Request, k: int = 5, state: State | None = None) -> list[Tool]:
        """The k best tools. The baseline takes no account of `state`."""
        check_k(k)
        scores = self._postings.scores(dict.fromkeys(terms(" ".join(recent_texts(request))), 1))
        return [self._tools[place] for place in best(scores, k)]
