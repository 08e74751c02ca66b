"""Which tools can find the value that another tool needs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from toolsift.routing.profile import Need, Profile, name_terms
from toolsift.routing.weights import Weights

# Bounds on the work for one need, whatever the size of the catalog.
_NEAR, _FAR, _KEPT = 48, 12, 6


@dataclass(frozen=True, slots=True)
class Link:
    """The tools that may supply a need: each one's place, log-odds, and whether it searches."""

    need: Need
    sources: tuple[tuple[int, float, bool], ...]


class Links:
    """Worked out for a tool when it is first a likely answer."""

    def __init__(self, profiles: Sequence[Profile], weights: Weights) -> None:
        self._profiles, self._weights = profiles, weights
        self._aptness = [self._aptness_of(profile) for profile in profiles]
        self._offering: defaultdict[tuple[str | None, str], list[int]] = defaultdict(list)
        for place in sorted(range(len(profiles)), key=lambda place: -self._aptness[place]):
            source = profiles[place]
            for thing in source.owns | source.mentions:
                self._offering[source.service, thing].append(place)
                self._offering[None, thing].append(place)
        self.of = lru_cache(maxsize=2**14)(self._links)
        self.main_source = lru_cache(maxsize=2**16)(self._main_source)

    def _main_source(self, place: int) -> int:
        """The likeliest source of the first id that a tool requires; itself, if there is none."""
        links = (link for link in self.of(place) if link.need.required and link.need.kind == "id")
        return next((link.sources[0][0] for link in links), place)

    def _links(self, place: int) -> tuple[Link, ...]:
        user = self._profiles[place]
        links = []
        for need in user.needs:
            places: set[int] = set()
            for thing in need.thing:
                places.update(self._offering.get((user.service, thing), ())[:_NEAR])
                places.update(self._offering.get((None, thing), ())[:_FAR])
            sources = [
                (other, odds + self._aptness[other], self._profiles[other].searches)
                for other in sorted(places - {place})
                if (odds := self._match(user, need, self._profiles[other])) is not None
            ]
            if sources:
                sources.sort(key=lambda source: -source[1])
                links.append(Link(need, tuple(sources[:_KEPT])))
        return tuple(links)

    def _aptness_of(self, source: Profile) -> float:
        """How much like a look-up a tool is, whatever is wanted from it."""
        w = self._weights
        return (
            w.source_bias
            + w.source_searches * source.searches
            + w.source_lists * source.lists
            + w.source_reads * source.reads
            + w.source_takes_text * source.takes_text
            + w.source_needs_id * bool(source.required_ids)
        )

    def _match(self, user: Profile, need: Need, source: Profile) -> float | None:
        if any(other.required and other.thing == need.thing for other in source.needs):
            return None
        owned = len(need.thing & source.owns) / len(need.thing)
        beside = user.service == source.service
        if need.kind == "plain" and not (owned == 1 and beside and user.service):
            return None
        alike = len(source.nouns & (user.nouns | need.thing)) + 0.1
        w = self._weights
        return (
            w.source_owns * owned
            + w.source_same_field * (name_terms(need.name) in source.outputs)
            + w.source_same_service * beside
            + w.source_same_nouns * alike / (len(source.nouns) + 0.1)
            + w.source_of_contact * (need.kind in ("email", "phone"))
        )
