"""A piece of a request as weighted terms of one catalog."""

from collections import defaultdict
from collections.abc import Iterator, Set

from toolsift.routing.vocabulary import Sense, vocabulary
from toolsift.routing.weights import Weights
from toolsift.routing.words import fold, keywords, runs

_SHORTEST_PART = 5
_PART = 0.5


class Queries:
    def __init__(self, known: Set[str], weights: Weights) -> None:
        self._known, self._weights = known, weights
        self._vocabulary = vocabulary()
        self._compounds: defaultdict[str, list[str]] = defaultdict(list)
        for term in known:
            for part in _parts(term):
                self._compounds[part].append(term)

    def terms(self, text: str) -> dict[str, float]:
        known = self._known
        found: dict[str, float] = {}
        if self._weights.vocabulary:
            for _, sense in self._vocabulary.senses(text, known):
                for term, weight in sense.items():
                    if term in known and weight > found.get(term, 0):
                        found[term] = weight
        for term in keywords(text):
            if term in known:
                found[term] = 1
            elif len(term) >= _SHORTEST_PART and term.isalpha():
                for relative in self._relatives(term):
                    found.setdefault(relative, _PART)
        return found

    def _relatives(self, term: str) -> list[str]:
        """The catalog's terms that are a part of this one, or that have it as a part."""
        parts = [part for part in _parts(term) if part in self._known]
        return parts + self._compounds.get(term, [])[:8]

    def sources(self, text: str) -> Iterator[tuple[str, Sense]]:
        """Each word of the text, with the terms that it stands for."""
        for word in runs(text):
            own = keywords(word)
            related = [r for term in own if term not in self._known for r in self._relatives(term)]
            yield fold(word), dict.fromkeys(own + related, 1)
        if self._weights.vocabulary:
            yield from self._vocabulary.senses(text, self._known)


def _parts(term: str) -> list[str]:
    """How a compound, such as `kundenrechnung`, may begin or end."""
    if not term.isalpha() or len(term) > 40:
        return []
    ends = range(_SHORTEST_PART, len(term) - 1)
    return [term[:end] for end in ends] + [term[-end:] for end in ends[:-1]]
