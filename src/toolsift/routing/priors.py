"""How well each tool's inputs and manner suit a request, whatever its words mean."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log1p

import numpy as np

from toolsift.models.encoder import Floats
from toolsift.routing.clues import Clues
from toolsift.routing.lexical import Places
from toolsift.routing.profile import Profile
from toolsift.routing.weights import Weights

_TAKEN = ("email", "phone", "url", "money")
_REQUIRED = ("url", "date", "number")
_OPTIONAL_ID = 0.6


class Priors:
    def __init__(self, profiles: Sequence[Profile], weights: Weights) -> None:
        self._weights = weights
        self._traits = np.array([_traits(profile) for profile in profiles], np.float32).T.copy()
        takers: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for place, profile in enumerate(profiles):
            for need in profile.needs:
                for thing in need.labels if need.kind == "id" else ():
                    takers[thing].setdefault(place, 1 if need.required else _OPTIONAL_ID)
        self._takers = {
            thing: (np.array(list(found)), np.array(list(found.values()), np.float32))
            for thing, found in takers.items()
        }
        self._things_for = lru_cache(maxsize=4096)(self._abbreviated)
        self._for_kinds = lru_cache(maxsize=64)(self._weigh_traits)
        self._for_ids = lru_cache(maxsize=16)(self._weigh_ids)

    def things(self, prefixes: tuple[str, ...]) -> dict[str, float]:
        """The things whose ids the request seems to hold, each with how sure that is."""
        pairs = [pair for prefix in prefixes for pair in self._things_for(prefix)]
        return dict(sorted(pairs, key=lambda pair: pair[1]))

    def _abbreviated(self, prefix: str) -> list[tuple[str, float]]:
        """`inv` plainly stands for `invoice`, as `invoice` does for its stem; `msg` only may."""
        letters = re.compile(".*?".join(prefix))
        plain = [
            t for t in self._takers if t.startswith(prefix) or (prefix.startswith(t) and t[2:])
        ]
        loose = [thing for thing in self._takers if letters.match(thing) and thing not in plain]
        return [(thing, len(plain) ** -0.5) for thing in plain] + [
            (thing, (len(plain) + len(loose)) ** -0.5) for thing in loose
        ]

    def scores(self, clues: Clues, removes: bool, places: Places | slice) -> Floats:
        scores = self._for_kinds(clues.kinds, removes)[places]
        return scores + self._for_ids(clues.prefixes)[places] if clues.prefixes else scores

    def _weigh_ids(self, prefixes: tuple[str, ...]) -> Floats:
        named = np.zeros(self._traits.shape[1], np.float32)
        for thing, sureness in self.things(prefixes).items():
            places, shares = self._takers[thing]
            named[places] = np.maximum(named[places], sureness * shares)
        return self._weights.takes_that_id * named

    def _weigh_traits(self, kinds: frozenset[str], removes: bool) -> Floats:
        w = self._weights
        asked = [
            w.name_length,
            w.takes_id * ("id" in kinds),
            w.reads_for_question * ("question" in kinds),
            w.removes_unasked * (not removes),
            *(w.takes_value * (kind in kinds) for kind in _TAKEN),
            *(w.lacks_value * (kind not in kinds) for kind in _REQUIRED),
        ]
        scores: Floats = np.einsum("t,tn->n", np.array(asked, np.float32), self._traits)
        return scores


def _traits(profile: Profile) -> list[float]:
    return [
        log1p(len(profile.nouns)),
        bool(profile.required_ids),
        profile.reads,
        profile.removes,
        *(kind in profile.takes for kind in _TAKEN),
        *(kind in profile.requires for kind in _REQUIRED),
    ]
