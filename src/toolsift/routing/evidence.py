"""What a request's words and typed values say for each tool, before any encoder is asked."""

from collections.abc import Sequence

import numpy as np

from toolsift.models.encoder import Floats
from toolsift.routing.index import Index
from toolsift.routing.lexical import Places
from toolsift.routing.profile import REMOVE
from toolsift.routing.steps import Step, word_count


class Evidence:
    """`whole` scores every tool for the first step, which is the whole request."""

    def __init__(self, index: Index, pieces: Sequence[str], steps: Sequence[Step]) -> None:
        self._priors = index.priors
        found = [index.queries.terms(piece) for piece in pieces]
        sizes = [word_count(piece) for piece in pieces]
        columns = {term: column for column, term in enumerate({t: 0 for f in found for t in f})}
        boosts, self._asked = [], []
        for step in steps:
            # A long step must score no higher than a short one for being long.
            scale = index.weights.words / max(sum(sizes[at] for at in step.span), 2) ** 0.5
            row, removes = [0.0] * len(columns), False
            for at in step.span:
                removes = removes or not REMOVE.isdisjoint(found[at])
                for term, weight in found[at].items():
                    if weight * scale > row[column := columns[term]]:
                        row[column] = weight * scale
            boosts.append(row)
            self._asked.append((step.clues, removes))
        self._boosts = np.array(boosts, np.float32)
        self._hits = index.postings.hits(columns)
        self.whole = self._hits.scores(self._boosts[0])
        self.whole += self._priors.scores(*self._asked[0], slice(None))

    def among(self, places: Places) -> Floats:
        """A row for each step, a column for each of these tools."""
        scores = self._boosts @ self._hits.among(places)
        scores += [self._priors.scores(clues, removes, places) for clues, removes in self._asked]
        return scores
