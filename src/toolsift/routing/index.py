"""Everything that is worked out from a catalog before the first request."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from toolsift.catalog import Catalog, Tool
from toolsift.models.encoder import Encoder
from toolsift.routing.lexical import Postings, sorted_tools
from toolsift.routing.links import Links
from toolsift.routing.meaning import Meanings
from toolsift.routing.priors import Priors
from toolsift.routing.profile import Profile, profile, tool_text
from toolsift.routing.query import Queries
from toolsift.routing.vectors import ToolVectors, tool_vectors
from toolsift.routing.weights import Weights


@dataclass(frozen=True, slots=True)
class Entry:
    """The costly part of an index, which depends on one tool alone."""

    profile: Profile
    vectors: ToolVectors | None


def entries(tools: Iterable[Tool], encoder: Encoder | None) -> dict[str, Entry]:
    profiles = [profile(tool) for tool in tools]
    if encoder is None:
        return {found.tool.name: Entry(found, None) for found in profiles}
    vectors = tool_vectors(encoder, [tool_text(found.tool) for found in profiles])
    return {p.tool.name: Entry(p, v) for p, v in zip(profiles, vectors, strict=True)}


class Index:
    """Never changes once built. A tool is known by its place in the order of route IDs."""

    def __init__(self, entries: Mapping[str, Entry], weights: Weights) -> None:
        self.entries, self.weights = entries, weights
        self.catalog = Catalog(entry.profile.tool for entry in entries.values())
        self.tools = sorted_tools(self.catalog)
        self.places = {tool.name: place for place, tool in enumerate(self.tools)}
        self.profiles = profiles = [entries[name].profile for name in self.places]
        self.postings = Postings([p.terms for p in profiles], [p.counts for p in profiles])
        self.queries = Queries(self.postings.terms, weights)
        self.priors = Priors(profiles, weights)
        self.links = Links(profiles, weights)
        numbers: dict[str, int] = {}
        self.services = np.array([numbers.setdefault(p.service, len(numbers)) for p in profiles])
        vectors = [found for name in self.places if (found := entries[name].vectors)]
        self.meanings = Meanings(vectors) if vectors else None
