"""From the tools that a request asks for to those that it needs next."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp

from toolsift.routing.clues import Clues
from toolsift.routing.index import Index
from toolsift.routing.links import Link
from toolsift.routing.profile import Need, name_terms
from toolsift.routing.scoring import Scored, sigmoid
from toolsift.routing.state import State

# Only the best few tools are worth a look-up, and none with under this share of the best chance.
_FOLLOWED, _UNLIKELY = 10, 0.01


@dataclass(frozen=True)
class Chained:
    """Each tool's chance of being needed; for a look-up, the tool and input that it serves most."""

    chances: dict[int, float]
    serves: dict[int, tuple[float, int, Need]]


@dataclass(frozen=True)
class _Progress:
    done: frozenset[int] = frozenset()
    failed: int | None = None
    fields: frozenset[frozenset[str]] = frozenset()

    def supplies(self, link: Link) -> bool:
        """Whether an output has had this input's name, or one of its look-ups has been made."""
        name = name_terms(link.need.name)
        if name in self.fields and not name.isdisjoint(link.need.thing):
            return True
        return any(place in self.done for place, _, _ in link.sources[:2])


def chain(index: Index, scored: Scored, clues: Clues, state: State | None) -> Chained:
    """Hand a share of each tool's chance to the look-ups for its inputs, and on to theirs."""
    w = index.weights
    progress = _progress(index, state) if state else None
    wave = _advanced(index, scored.chances, progress) if progress else scored.chances
    chances = dict(wave)
    serves: dict[int, tuple[float, int, Need]] = {}
    floor = _UNLIKELY * max(wave.values(), default=0)
    things = index.priors.things(clues.prefixes)
    overall = scored.overall
    top = float(overall.max())
    for_name = w.source_searches_for_name * ("name" in clues.kinds)
    for factor in w.hops:
        following: dict[int, float] = {}
        for user in sorted(wave, key=wave.__getitem__, reverse=True)[:_FOLLOWED]:
            for link in index.links.of(user) if (chance := wave[user]) > floor else ():
                if progress and user != progress.failed and progress.supplies(link):
                    continue
                odds = [
                    exp(base + for_name * searches + w.source_score * (overall.item(place) - top))
                    for place, base, searches in link.sources
                ]
                # The 1 stands for "none of these", so a lone poor match gets little.
                share = (
                    chance
                    * _open(index, link.need, clues, things, scored.indirect)
                    / (1 + sum(odds))
                )
                for (place, _, _), weight in zip(link.sources, odds, strict=True):
                    gain = share * weight
                    following[place] = following.get(place, 0) + gain
                    chances[place] = chances.get(place, 0) + factor * gain
                    if place not in serves or gain > serves[place][0]:
                        serves[place] = gain, user, link.need
        wave = following
    if progress:
        for place in progress.done & chances.keys():
            chances[place] *= w.called
        if progress.failed is not None:
            chances[progress.failed] = max(chances.values())
    return Chained(chances, serves)


def _open(
    index: Index, need: Need, clues: Clues, things: Mapping[str, float], indirect: float
) -> float:
    """The chance that the request leaves this input to be looked up."""
    w = index.weights
    odds = w.need_bias + w.need_indirect * indirect + w.need_optional * (not need.required)
    if need.kind in ("email", "phone"):
        return sigmoid(odds + w.need_given * (need.kind in clues.kinds))
    odds += w.need_plain * (need.kind == "plain") + w.need_any_id_given * ("id" in clues.kinds)
    if things:
        odds += w.need_given * max(things.get(label, 0) for label in need.labels)
    return sigmoid(odds)


def _progress(index: Index, state: State) -> _Progress:
    places = [index.places.get(route) for route in state.called]
    failed = places[-1] if places and state.error else None
    done = frozenset(place for place in places if place is not None and place != failed)
    return _Progress(done, failed, frozenset(name_terms(name) for name, _ in state.fields))


def _advanced(index: Index, chances: Mapping[int, float], progress: _Progress) -> dict[int, float]:
    """Favour the tools that can use what the calls so far have returned."""
    advanced = dict(chances)
    for place in chances.keys() - progress.done:
        if any(progress.supplies(link) for link in index.links.of(place)):
            advanced[place] *= index.weights.ready
    return advanced
