"""BM25, as an index and as the baseline router."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence, Set
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toolsift.catalog import Catalog, Tool
from toolsift.models.encoder import Floats
from toolsift.routing.request import Request, check_k, check_tools, recent_texts
from toolsift.routing.state import State
from toolsift.routing.words import terms

K1, B = 1.2, 0.75
Places = NDArray[np.intp]
_NO_HITS = np.zeros(0, np.intp), np.zeros(0, np.float32)


class Postings:
    """BM25 weights, worked out once for each term of each document (Lucene's variant)."""

    def __init__(self, terms: Sequence[Collection[str]], counts: Iterable[Iterable[float]]) -> None:
        self.size = len(terms)
        ids = {term: n for n, term in enumerate(dict.fromkeys(chain.from_iterable(terms)))}
        columns = np.fromiter(map(ids.__getitem__, chain.from_iterable(terms)), np.int32)
        tf = np.fromiter(chain.from_iterable(counts), np.float32)
        rows = np.repeat(np.arange(self.size), [len(document) for document in terms])
        lengths = np.bincount(rows, tf, self.size)
        frequency = np.bincount(columns)
        idf = np.log1p((self.size - frequency + 0.5) / (frequency + 0.5)).astype(np.float32)
        damping = (K1 * (1 - B + B * lengths / (lengths.mean() or 1))).astype(np.float32)
        order = np.argsort(columns, kind="stable")
        weights = (idf[columns] * tf / (tf + damping[rows]))[order]
        rows = rows[order]
        spans = map(slice, (ends := np.cumsum(frequency)) - frequency, ends)
        self._lists = {
            term: (rows[span], weights[span]) for term, span in zip(ids, spans, strict=True)
        }

    @property
    def terms(self) -> Set[str]:
        return self._lists.keys()

    def hits(self, terms: Iterable[str]) -> "Hits":
        """These must be terms of the index."""
        return Hits(self.size, [self._lists[term] for term in terms])


class Hits:
    """Where some terms occur, and with what weight."""

    def __init__(self, size: int, lists: Sequence[tuple[Places, Floats]]) -> None:
        self._size = size
        self._lengths = [len(rows) for rows, _ in lists]
        self._rows, self._weights = map(np.concatenate, zip(_NO_HITS, *lists, strict=True))

    def scores(self, boosts: Floats | None = None) -> Floats:
        """For every document. `boosts` has a factor for each term."""
        total = np.zeros(self._size, np.float32)
        weights = self._weights if boosts is None else self._weights * boosts.repeat(self._lengths)
        np.add.at(total, self._rows, weights)
        return total

    def among(self, places: Places) -> Floats:
        """A row for each term, a column for each of these documents."""
        columns = np.zeros(self._size, np.int16)
        columns[places] = np.arange(1, len(places) + 1)
        found = columns.take(self._rows)
        kept = (found > 0).nonzero()[0]
        table = np.zeros((len(self._lengths), len(places)), np.float32)
        terms = np.cumsum(self._lengths).searchsorted(kept, "right")
        table[terms, found[kept] - 1] = self._weights[kept]
        return table


def best(scores: Floats, count: int) -> Places:
    """The places of the highest scores, best first; ties go to the earlier place."""
    # The best of any sample bounds the best of all, and leaves few scores to sort.
    sample = scores[:: max(1, len(scores) // (count * 64))]
    floor = np.sort(sample)[-min(count, len(sample))]
    places = (scores > floor).nonzero()[0]
    if len(places) < count:
        places = np.concatenate([places, (scores == floor).nonzero()[0][: count - len(places)]])
    chosen: Places = places[(-scores[places]).argsort(kind="stable")[:count]]
    return chosen


def sorted_tools(catalog: Catalog) -> list[Tool]:
    """In order of route ID, so that rankings don't depend on the order of a file."""
    check_tools(catalog)
    return sorted(catalog, key=lambda tool: tool.name)


class BM25:
    """The baseline: plain BM25 over each tool's name, description and argument names."""

    def __init__(self, catalog: Catalog) -> None:
        self._tools = sorted_tools(catalog)
        texts = (" ".join([tool.name, tool.description, *tool.inputs]) for tool in self._tools)
        counts = [Counter(terms(text)) for text in texts]
        self._postings = Postings(counts, (count.values() for count in counts))

    @property
    def settings(self) -> dict[str, Any]:
        return {"router": "bm25", "version": 1, "k1": K1, "b": B}

    def route(self, request: Request, k: int = 5, state: State | None = None) -> list[Tool]:
        """The k best tools. The baseline takes no account of `state`."""
        check_k(k)
        known, asked = self._postings.terms, terms(" ".join(recent_texts(request)))
        scores = self._postings.hits({term: 0 for term in asked if term in known}).scores()
        return [self._tools[place] for place in best(scores, k)]
