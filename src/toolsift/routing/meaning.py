"""Matching by meaning: whole sentences against every tool, then tokens against the likely ones."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from toolsift.models.encoder import Floats, Reading
from toolsift.routing.vectors import SCALE, ToolVectors


class Meanings:
    def __init__(self, tools: Sequence[ToolVectors]) -> None:
        self._tools = tools
        self._lengths = np.array([len(tool.tokens) for tool in tools])
        self._starts = np.cumsum(self._lengths) - self._lengths
        self.has_tokens = bool(self._lengths.all())
        if self.has_tokens:
            self._shares = self._token_shares()
        # Last, so that this and the working arrays above are never in memory together.
        self._vectors = np.array([tool.vector for tool in tools], np.float32)

    def _token_shares(self) -> Floats:
        """Each token's share of its tool's text and of its name; rare tokens weigh more."""
        count = len(self._tools)
        owners = np.repeat(np.arange(count), self._lengths)
        _, kinds = np.unique(np.concatenate([t.tokens for t in self._tools]), return_inverse=True)
        rarity = np.log1p(count / np.bincount(np.unique(kinds * count + owners) // count))[kinds]
        name_ends = self._starts + [tool.name_length for tool in self._tools]
        in_name = np.arange(len(owners)) < name_ends[owners]
        shares = [w / (np.bincount(owners, w)[owners] + 1e-9) for w in (rarity, rarity * in_name)]
        return np.array(shares, np.float32)

    def cosines(self, readings: Sequence[Reading]) -> Floats:
        """A row for each reading, a column for each tool."""
        vectors = np.array([reading.vector for reading in readings], np.float32)
        return np.ascontiguousarray(_dots(self._vectors, vectors).T)

    def cover(self, reading: Reading, places: NDArray[np.intp]) -> Floats:
        """For these tools, two rows: how well the request's tokens cover their text, and name."""
        if not (self.has_tokens and reading.tokens):
            return np.zeros((2, len(places)), np.float32)
        lengths = self._lengths[places]
        starts = np.cumsum(lengths) - lengths
        rows = [self._tools[place].directions for place in places.tolist()]
        nearest = _dots(reading.states, np.concatenate(rows, dtype=np.float32)).max(axis=0) / SCALE
        tokens = np.arange(lengths.sum()) + np.repeat(self._starts[places] - starts, lengths)
        return np.add.reduceat(self._shares[:, tokens] * nearest, starts, axis=1)


def _dots(rows: Floats, columns: Floats) -> Floats:
    """Not `@`: on a busy machine, BLAS's threads wait far longer than these products take."""
    dots: Floats = np.vecdot(rows[:, None], columns)
    return dots


def standard_scores(cosines: Floats) -> Floats:
    """Cosines in standard deviations from their mean, which makes encoders comparable."""
    gaps = cosines - cosines.mean(axis=1, keepdims=True)
    spread = np.sqrt(np.square(gaps).mean(axis=1, keepdims=True))
    scores: Floats = gaps / np.maximum(spread, 1e-6)
    return scores
