"""Training batches: a few groups' requests, their tools, and tools that share their words."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from corpus import Example, Group, bare

from toolsift.routing.evidence import Evidence
from toolsift.routing.index import Index, entries
from toolsift.routing.lexical import best
from toolsift.routing.profile import tool_text
from toolsift.routing.steps import Step, split
from toolsift.routing.weights import PLAIN

GROUPS, REQUESTS, LOOK_ALIKES = 3, 28, 20
JOINED, UNPREFIXED, NO_INPUTS = 0.1, 0.3, 0.15
JOINS = {"en": " and ", "de": " und ", "es": " y ", "ko": " 그리고 ", "ja": "。それと"}


@dataclass(frozen=True)
class Request:
    """`words` has a row for each step, and a column for each of the batch's tools."""

    pieces: list[str]
    steps: list[Step]
    words: np.ndarray
    wanted: list[int]
    look_ups: list[int]


@dataclass(frozen=True)
class Batch:
    tools: list[str]
    requests: list[Request]


class Batches:
    def __init__(self, groups: Sequence[Group], seed: int) -> None:
        self._groups, self._random = groups, random.Random(seed)
        self._homes = {tool.name: group for group in groups for tool in group.tools}
        self.index = Index(entries([t for group in groups for t in group.tools], None), PLAIN)

    def epoch(self) -> list[list[list[Example]]]:
        """Every request once, dealt into hands of one group, a few hands to a batch."""
        hands = []
        for group in self._groups:
            examples = [example for example in group.examples if example.wanted]
            self._random.shuffle(examples)
            count = max(1, round(len(examples) / REQUESTS))
            hands += [examples[at::count] for at in range(count)]
        self._random.shuffle(hands)
        return [hands[at : at + GROUPS] for at in range(0, len(hands), GROUPS)]

    def build(self, hands: list[list[Example]]) -> Batch:
        index = self.index
        examples = [example for hand in hands for example in hand]
        examples += self._joined(examples)
        groups = [self._homes[hand[0].wanted[0]] for hand in hands]
        own = list(dict.fromkeys(index.places[t.name] for group in groups for t in group.tools))
        cut = [split(example.text, (), PLAIN) for example in examples]
        words = [Evidence(index, pieces, steps) for pieces, steps in cut]
        alike = sorted({int(place) for each in words for place in best(each.whole, 3)} - set(own))
        places = own + self._random.sample(alike, min(LOOK_ALIKES, len(alike)))
        columns = {index.tools[place].name: column for column, place in enumerate(places)}
        requests = [
            Request(
                pieces,
                steps,
                evidence.among(np.array(places)),
                [columns[name] for name in example.wanted],
                [columns[name] for name in example.look_ups if name not in example.wanted],
            )
            for example, (pieces, steps), evidence in zip(examples, cut, words, strict=True)
        ]
        return Batch(list(self._texts(places)), requests)

    def _joined(self, examples: list[Example]) -> list[Example]:
        """Two wishes in one request."""
        joined = []
        for first in self._random.sample(examples, round(JOINED * len(examples))):
            second = self._random.choice([e for e in examples if e.language == first.language])
            if set(first.wanted).isdisjoint(second.wanted):
                glue = " " if first.text[-1] in ".?!。？" else JOINS.get(first.language, ". ")
                wanted, look_ups = first.wanted + second.wanted, first.look_ups + second.look_ups
                joined.append(Example(first.text + glue + second.text, "", wanted, look_ups))
        return joined

    def _texts(self, places: list[int]) -> Iterator[str]:
        """Catalogs differ in whether names have a prefix, and in whether inputs are declared."""
        draws: dict[str, tuple[float, float]] = {}
        for place in places:
            tool = self.index.tools[place]
            group = self._homes[tool.name]
            name, inputs = draws.setdefault(
                group.name, (self._random.random(), self._random.random())
            )
            tool = bare(tool) if name < UNPREFIXED or not group.is_service else tool
            yield tool_text(replace(tool, input_schema={}) if inputs < NO_INPUTS else tool)
