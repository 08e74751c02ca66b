"""Cutting a request into the parts that may each need a tool."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Literal

from toolsift.routing.clues import Clues, clues, merged, shorten_values
from toolsift.routing.weights import Weights

# Both match no characters, so the pieces that they cut add up to the text.
_SENTENCE_END = re.compile(
    r"(?<=[.!?;])(?<!\s\d\.)(?<!\s\d\d\.)(?=\s)|(?<=[。\n])|(?<=[^\x00-\x7f][!?;])"
)
_CLAUSE_END = re.compile(
    r"(?<!\b[au]nd)(?<!\by)"
    r"(?=\s(?:and|then|und|dann|danach|y|luego|después|et|puis|e depois|그리고)\s)"
    r"|(?<=[,、])(?!\d)|(?<=[가-힣]고)(?=\s)|(?<=[해아어여]서)(?=\s)|(?<=てから)"
)
# A word, or about a word's worth of a script that has no spaces.
_WORD = re.compile(r"[\u3040-\u9fff]{1,3}|[가-힣]{1,2}|[^\W\u3040-\u9fff가-힣]+")
_MAX_PARTS = 12

Kind = Literal["whole", "part", "restatement"]


@dataclass(frozen=True)
class Step:
    """`span` says which of the request's pieces it is made of. `odds` are the log-odds, before any
    tool is seen, that it asks for a tool."""

    text: str
    span: range
    kind: Kind
    odds: float
    clues: Clues


def split(text: str, restated: Sequence[str], w: Weights) -> tuple[list[str], list[Step]]:
    """The request in pieces, and its steps: the whole, its parts, and an assistant's lines."""
    text = shorten_values(unicodedata.normalize("NFKC", text))
    pieces, spans = _parts(text) if w.split else ([text], [])
    count = len(pieces)
    pieces += [f"\n{shorten_values(line)}" for line in restated]
    found = [clues(piece) for piece in pieces]

    def step(span: range, kind: Kind, odds: float) -> Step:
        rows = slice(span.start, span.stop)
        return Step("".join(pieces[rows]).strip(), span, kind, odds, merged(found[rows]))

    steps = [step(range(len(pieces)), "whole", w.whole)]
    for span in spans:
        # Background tends to come first.
        odds = w.first_part * (span.start == 0) + w.last_part * (span.stop == count)
        steps.append(step(span, "part", odds + w.part + w.many_parts * log(len(spans) + 1)))
    lines = (range(at, at + 1) for at in range(count, len(pieces)))
    return pieces, steps + [step(line, "restatement", w.restated) for line in lines]


def _parts(text: str) -> tuple[list[str], list[range]]:
    """Its clauses, and the spans of its sentences and clauses; none when it is all one clause."""
    sentences = _joined(_SENTENCE_END.split(text), 2)
    if len(sentences) > _MAX_PARTS:
        # In a long text, what is wanted tends to stand at the start or at the end.
        edge = _MAX_PARTS // 2
        sentences[edge:-edge] = ["".join(sentences[edge:-edge])]
        return sentences, [range(at, at + 1) for at in range(len(sentences)) if at != edge]
    room = _MAX_PARTS - len(sentences) * (len(sentences) > 1)
    pieces: list[str] = []
    spans = []
    for sentence in sentences:
        clauses, start = _joined(_CLAUSE_END.split(sentence), 3), len(pieces)
        if min(len(clauses), room) > 1:
            if len(clauses) > room:
                clauses[room - 1 :] = ["".join(clauses[room - 1 :])]
            spans += [range(at, at + 1) for at in range(start, start + len(clauses))]
            pieces += clauses
            room -= len(clauses)
        else:
            pieces.append(sentence)
        if len(sentences) > 1:
            spans.append(range(start, len(pieces)))
    return pieces, spans


def word_count(text: str) -> int:
    return len(_WORD.findall(text))


def _joined(pieces: list[str], least: int) -> list[str]:
    """A piece of too few words stays with its neighbour."""
    if len(pieces) == 1:
        return pieces
    groups: list[list[str]] = []
    words = least
    for piece in pieces:
        size = word_count(piece)
        if groups and min(size, words) < least:
            groups[-1].append(piece)
            words += size
        else:
            groups.append([piece])
            words = size
    return ["".join(group) for group in groups]
