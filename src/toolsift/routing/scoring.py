"""For each step of a request, the chance that each tool is the one that carries it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log

import numpy as np
from numpy.typing import NDArray

from toolsift.models.encoder import Floats, Reading
from toolsift.routing.index import Index
from toolsift.routing.lexical import best
from toolsift.routing.meaning import standard_scores
from toolsift.routing.profile import REMOVE
from toolsift.routing.steps import Step

# How many tools get a close look, for the whole request and for each part of it.
_WHOLE, _PART = 40, 20
# The whole request steers the choice of a part's tools less than it does their order.
_STEER = 0.4
_LEAST_SERVICE = 0.01


@dataclass(frozen=True)
class Scored:
    """By place: the best chance, and the step that gave it. `overall` scores every tool for the
    whole request. `strength` is how well the best tools match that; `closest` and `covered` are
    the best cosine and the best cover of a name."""

    chances: dict[int, float]
    steps: dict[int, Step]
    overall: Floats
    strength: float
    closest: float
    covered: float


def score(index: Index, steps: Sequence[Step], readings: Sequence[Reading]) -> Scored:
    """The first step is the whole request. `readings` is empty when there is no encoder."""
    w, meanings = index.weights, index.meanings
    rough = [_by_words_and_values(index, step) for step in steps]
    if meanings:
        cosines = meanings.cosines(readings)
        for scores, standard in zip(rough, standard_scores(cosines), strict=True):
            scores += w.sentence * standard
    overall = rough[0]
    leaders = best(overall, _WHOLE)
    masses = np.exp(overall[leaders] - overall[leaders[0]])
    services = np.bincount(index.services[leaders], masses, index.service_count)
    services = w.service * np.log(services + _LEAST_SERVICE)

    chances: dict[int, float] = {}
    credit: dict[int, Step] = {}
    closest = covered = whole_strength = 0.0
    for number, (step, scores) in enumerate(zip(steps, rough, strict=True)):
        places = best(scores + _STEER * overall, _PART) if number else leaders
        fine = scores[places] + services[index.services[places]]
        if number:
            fine += w.context * overall[places]
        if w.look_up_context:
            fine += w.look_up_context * (_look_up_scores(index, places, overall) - overall[places])
        if meanings:
            text, name = meanings.cover(readings[number], places)
            fine += w.text_tokens * text + w.name_tokens * name
            closest = max(closest, float(cosines[number, places].max()))
            covered = max(covered, float(name.max()))
        odds = np.exp(fine - (top := fine.max()))
        strength = float(top) + log(total := odds.sum())
        whole_strength = whole_strength if number else strength
        share = sigmoid(step.odds + w.strong_part * (strength - whole_strength))
        for place, chance in zip(places.tolist(), (odds * (share / total)).tolist(), strict=True):
            if chance > chances.get(place, 0):
                chances[place], credit[place] = chance, step
    return Scored(chances, credit, overall, whole_strength, closest, covered)


def _by_words_and_values(index: Index, step: Step) -> Floats:
    query = index.queries.terms(step.text)
    priors = index.priors.scores(step.clues, removes=not REMOVE.isdisjoint(query))
    return index.postings.scores(query) + priors


def _look_up_scores(index: Index, places: NDArray[np.intp], overall: Floats) -> Floats:
    """`delete_item` says nothing of files, but the search that gives its id may."""
    return overall[[index.links.main_source(place) for place in places.tolist()]]


def sigmoid(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 700)))
