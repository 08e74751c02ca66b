"""Matching by meaning: whole sentences against every tool, then tokens against the likely ones."""

from collections.abc import Sequence

import numpy as np

from toolsift.models.encoder import Floats, Spans
from toolsift.routing.lexical import Places
from toolsift.routing.vectors import SCALE, ToolVectors

_SMALL_PRODUCT = 2**17


class Meanings:
    def __init__(self, tools: Sequence[ToolVectors]) -> None:
        self.tools = tools
        self.lengths = np.array([len(tool.tokens) for tool in tools])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.shares = self._token_shares() if self.lengths.all() else None
        # Last, so that this and the working arrays above are never in memory together.
        self.vectors = np.array([tool.vector for tool in tools], np.float32)
        self.centre = self.vectors.mean(axis=0)

    def _token_shares(self) -> Floats:
        """Each token's share of its tool's text and of its name; rare tokens weigh more."""
        count = len(self.tools)
        owners = np.repeat(np.arange(count), self.lengths)
        _, kinds = np.unique(np.concatenate([t.tokens for t in self.tools]), return_inverse=True)
        rarity = np.log1p(count / np.bincount(np.unique(kinds * count + owners) // count))[kinds]
        name_ends = self.starts + [tool.name_length for tool in self.tools]
        in_name = np.arange(len(owners)) < name_ends[owners]
        shares = [w / (np.bincount(owners, w)[owners] + 1e-9) for w in (rarity, rarity * in_name)]
        return np.array(shares, np.float32)


class Match:
    """One request against a catalog. Cosines are given in standard deviations from the catalog's
    mean, which makes encoders comparable. `whole` has them for the first step and every tool."""

    def __init__(self, meanings: Meanings, read: Spans) -> None:
        self._meanings, self.read = meanings, read
        cosines = _dots(meanings.vectors, read.vectors[:1])[0]
        self.closest = float(cosines.max())
        self._means = read.vectors @ meanings.centre
        gaps = cosines - self._means[0]
        self._spread = max(float(np.square(gaps).mean()) ** 0.5, 1e-6)
        self.whole = gaps / self._spread

    def among(self, places: Places) -> Floats:
        """A row for each step, a column for each of these tools."""
        cosines = _dots(self._meanings.vectors[places], self.read.vectors)
        scores: Floats = (cosines - self._means[:, None]) / self._spread
        return scores

    def cover(self, places: Places) -> Floats:
        """Two such tables: how well a step's tokens cover each tool's text, and its name."""
        meanings, read = self._meanings, self.read
        if meanings.shares is None or not len(read.directions):
            return np.zeros((2, len(read.rows), len(places)), np.float32)
        lengths = meanings.lengths[places]
        starts = np.cumsum(lengths) - lengths
        tokens = np.arange(lengths.sum()) + np.repeat(meanings.starts[places] - starts, lengths)
        rows = np.concatenate([meanings.tools[place].directions for place in places.tolist()])
        dots = _dots(rows.astype(np.float32), read.directions)
        nearest = np.array([dots[span].max(axis=0, initial=0) for span in read.rows]) / SCALE
        return np.add.reduceat(meanings.shares[:, None, tokens] * nearest, starts, axis=2)


def _dots(many: Floats, few: Floats) -> Floats:
    """`few @ many.T`, in blocks so small that BLAS starts no threads: on a busy machine they would
    wait far longer than these products take."""
    size = max(1, _SMALL_PRODUCT // few.size)
    whole = len(many) - len(many) % size
    columns = np.ascontiguousarray(few.T)
    dots = np.empty((len(few), len(many)), np.float32)
    blocks = many[:whole].reshape(-1, size, many.shape[1]) @ columns
    dots[:, :whole] = blocks.reshape(whole, len(few)).T
    dots[:, whole:] = (many[whole:] @ columns).T
    return dots
