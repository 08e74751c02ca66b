"""One request's ranking of a catalog, and the reasons for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

import numpy as np

from toolsift.routing.chains import Chained, chain
from toolsift.routing.fit import fit
from toolsift.routing.index import Index
from toolsift.routing.lexical import best
from toolsift.routing.scoring import Scored, score
from toolsift.routing.state import State
from toolsift.routing.steps import split
from toolsift.routing.vectors import Reader, read_steps

_SHOWN_WORDS = 5


@dataclass(frozen=True)
class _Message:
    weight: float
    scored: Scored
    chained: Chained


class Ranking:
    """Each message is ranked alone, so a new subject displaces an old one but "yes" does not."""

    def __init__(
        self,
        index: Index,
        texts: Sequence[str],
        restated: Sequence[str],
        reader: Reader | None,
        state: State | None,
    ) -> None:
        self._index = index
        w = index.weights
        ranked, odds = [], []
        messages: list[tuple[int, str, Sequence[str]]] = [
            (age, text, ()) for age, text in enumerate(reversed(texts))
        ]
        if restated:
            # Beside the request and not in its place, so that a poor restatement does little harm.
            messages.append((0, texts[-1], restated))
        for age, text, lines in messages:
            pieces, steps = split(text, lines, w)
            spans = tuple(step.span for step in steps)
            read = read_steps(reader, tuple(pieces), spans) if reader else None
            scored = score(index, pieces, steps, read)
            ranked.append((scored, chain(index, scored, steps[0].clues, state)))
            strength = min(scored.strength, w.clear_message)
            odds.append(w.earlier_message * age + w.strong_message * strength)
        self._messages = [
            _Message(exp(odd - max(odds)), *pair) for odd, pair in zip(odds, ranked, strict=True)
        ]
        self.chances: dict[int, float] = {}
        for message in self._messages:
            for place, chance in message.chained.chances.items():
                self.chances[place] = self.chances.get(place, 0) + message.weight * chance

    @property
    def fit(self) -> float:
        return max(fit(message.scored) for message in self._messages)

    def top(self, k: int) -> list[int]:
        """The order is the same for every k, so a shortlist begins each longer one."""
        places = sorted(self.chances, key=self.chances.__getitem__, reverse=True)
        if len(places) < k:
            rest = best(self._messages[0].scored.overall, k + len(places)).tolist()
            places += [place for place in rest if place not in self.chances]
        return places[:k]

    def reasons(self, place: int) -> tuple[str, ...]:
        index = self._index
        message = max(self._messages, key=lambda m: m.weight * m.chained.chances.get(place, 0))
        direct = message.scored.chances.get(place, 0)
        gain, user, need = message.chained.serves.get(place, (0, 0, None))
        reasons = []
        if need and gain > direct / 2:
            reasons.append(f"finds {need.name} for {index.tools[user].name}")
        if step := message.scored.steps.get(place):
            if words := self._matched_words(step.text, place):
                reasons.append(f"matches {', '.join(words)}")
            elif index.meanings and not reasons:
                reasons.append("close in meaning")
            if step.kind != "whole" and direct > gain:
                reasons.append(f'for the {step.kind} "{step.text}"')
        return tuple(reasons) or ("fills the shortlist",)

    def _matched_words(self, text: str, place: int) -> list[str]:
        """The request's words that are in the tool, the most telling first."""
        index = self._index
        tool_terms = set(index.profiles[place].terms)
        worth: dict[str, float] = {}
        for word, sense in index.queries.sources(text):
            if shared := {term: sense[term] for term in sense if term in tool_terms}:
                weights = index.postings.hits(shared).among(np.array([place]))[:, 0]
                worth[word] = max(worth.get(word, 0), float(weights @ list(shared.values())))
        return sorted(worth, key=worth.__getitem__, reverse=True)[:_SHOWN_WORDS]
