"""For each step of a request, the chance that each tool is the one that carries it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

import numpy as np

from toolsift.models.encoder import Floats, Spans
from toolsift.routing.evidence import Evidence
from toolsift.routing.index import Index
from toolsift.routing.lexical import Places, best
from toolsift.routing.meaning import Match
from toolsift.routing.steps import Step

# The whole request picks a pool of tools. Its best, and each part's best of the pool, then get a
# close look.
_POOL, _WHOLE, _PART = 256, 40, 12
# The whole request steers the choice of a part's tools less than it does their order.
_STEER = 0.4
_LEAST_SERVICE = 0.01


@dataclass(frozen=True)
class Scored:
    """By place: the best chance, and the step that gave it. `overall` scores every tool for the
    whole request. `strength` is how well the best tools match that; `closest` and `covered` are
    the best cosine and the best cover of a name; `indirect` is the encoder's signal."""

    chances: dict[int, float]
    steps: dict[int, Step]
    overall: Floats
    strength: float
    closest: float
    covered: float
    indirect: float


def score(index: Index, pieces: Sequence[str], steps: Sequence[Step], read: Spans | None) -> Scored:
    """The first step is the whole request. `read` is None when there is no encoder."""
    w = index.weights
    evidence = Evidence(index, pieces, steps)
    overall = evidence.whole
    match = Match(index.meanings, read) if index.meanings and read else None
    if match:
        overall += w.sentence * match.whole
    pool = best(overall, _POOL if len(steps) > 1 else _WHOLE)
    rough = evidence.among(pool)
    if match:
        rough += w.sentence * match.among(pool)
    chosen = _finalists(rough)
    places, fine = pool[chosen], rough[:, chosen]

    fine[1:] += w.context * fine[0]
    fine += w.service * _service_scores(index, places, overall)
    if w.look_up_context:
        fine += w.look_up_context * (_look_up_scores(index, places, overall) - overall[places])
    signals = 0.0, 0.0, 0.0
    if match:
        text, name = match.cover(places)
        fine += w.text_tokens * text + w.name_tokens * name
        signals = match.closest, float(name.max()), match.read.indirect
    strengths = np.logaddexp.reduce(fine, axis=1)
    odds = [step.odds for step in steps] + w.strong_part * (strengths - strengths[0])
    chances = np.exp(fine - (strengths + np.logaddexp(0, -odds))[:, None])
    numbers = places.tolist()
    return Scored(
        dict(zip(numbers, chances.max(axis=0).tolist(), strict=True)),
        dict(zip(numbers, map(steps.__getitem__, chances.argmax(axis=0).tolist()), strict=True)),
        overall,
        float(strengths[0]),
        *signals,
    )


def _finalists(rough: Floats) -> Places:
    """Columns of the pool, which is in the whole request's order."""
    chosen = np.arange(rough.shape[1]) < _WHOLE
    if not chosen.all():
        steered = rough[1:] + _STEER * rough[0]
        chosen[steered.argpartition(-_PART)[:, -_PART:]] = True
    return chosen.nonzero()[0]


def _service_scores(index: Index, places: Places, overall: Floats) -> Floats:
    """How much of the whole request's match lies with each tool's service."""
    services, scores = index.services[places], overall[places]
    masses = np.bincount(services, np.exp(scores - scores[0]))
    shares: Floats = np.log(masses[services] + _LEAST_SERVICE, dtype=np.float32)
    return shares


def _look_up_scores(index: Index, places: Places, overall: Floats) -> Floats:
    """`delete_item` says nothing of files, but the search that gives its id may."""
    return overall[list(map(index.links.main_source, places.tolist()))]


def sigmoid(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 700)))
