"""Cutting a request into the parts that may each need a tool."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log
from typing import Literal

from toolsift.routing.clues import Clues, clues, shorten_values
from toolsift.routing.weights import Weights

_SENTENCE_END = re.compile(
    r"(?<=[.!?;])(?<!\s\d\.)(?<!\s\d\d\.)\s+|(?<=[。\n])|(?<=[^\x00-\x7f][!?;])"
)
_CLAUSE_END = re.compile(
    r",?\s(?:and then|and also|and|then|und dann|und|dann|danach|y luego|y|luego|después|et|puis"
    r"|e depois|그리고)\s|[,、](?!\d)|(?<=[가-힣]고)\s|(?<=[해아어여]서)\s|(?<=てから)"
)
# A word, or about a word's worth of a script that has no spaces.
_WORD = re.compile(r"[\u3040-\u9fff]{1,3}|[가-힣]{1,2}|[^\W\u3040-\u9fff가-힣]+")
_MAX_PARTS = 12


@dataclass(frozen=True)
class Step:
    """`odds` are the log-odds, before any tool is seen, that this text asks for a tool."""

    text: str
    kind: Literal["whole", "part", "restatement"]
    odds: float

    @cached_property
    def clues(self) -> Clues:
        return clues(self.text)


def split(text: str, restated: Sequence[str], w: Weights) -> list[Step]:
    """The whole request, its parts, and an assistant's lines. Background tends to come first."""
    text = shorten_values(unicodedata.normalize("NFKC", text))
    restated = [shorten_values(line) for line in restated]
    steps = [Step("\n".join([text, *restated]), "whole", w.whole)]
    found = parts(text) if w.split else []
    for part in found:
        odds = w.part + w.many_parts * log(len(found) + 1)
        odds += w.first_part * (part[:6] == text[:6]) + w.last_part * (part[-6:] == text[-6:])
        steps.append(Step(part, "part", odds))
    return steps + [Step(line, "restatement", w.restated) for line in restated]


def parts(text: str) -> list[str]:
    """Its sentences, and their clauses; nothing when it is all one clause."""
    sentences = _joined(_SENTENCE_END.split(text), 2)
    if len(sentences) > _MAX_PARTS:
        # In a long text, what is wanted tends to stand at the start or at the end.
        return sentences[: _MAX_PARTS // 2] + sentences[-_MAX_PARTS // 2 :]
    found = list(sentences) if len(sentences) > 1 else []
    for sentence in sentences:
        if len(clauses := _joined(_CLAUSE_END.split(sentence), 3)) > 1:
            found += clauses
    return found[:_MAX_PARTS]


def word_count(text: str) -> int:
    return len(_WORD.findall(text))


def _joined(pieces: list[str], least: int) -> list[str]:
    """A piece of too few words stays with its neighbour."""
    if len(pieces) == 1:
        return pieces
    groups: list[list[str]] = []
    words = least
    for piece in filter(None, map(str.strip, pieces)):
        size = word_count(piece)
        if groups and min(size, words) < least:
            groups[-1].append(piece)
            words += size
        else:
            groups.append([piece])
            words = size
    return [" ".join(group) for group in groups]
