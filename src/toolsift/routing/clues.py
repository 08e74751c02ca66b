"""The typed values in a request: they point to tools, and tell whether a look-up is needed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_URL = re.compile(r"https?://[!-~]+")
_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+", re.ASCII)
_VALUE = re.compile(r"[#\w][\w-]{2,}(?:\.[a-z]+)?", re.ASCII)
_ID = re.compile(
    r"(?=.*\d)(?:[A-Za-z]\w*[_-][\w-]+|(?=.{5})[A-Za-z]+\d\w*|#\d+|\d{6,}|[\da-f]{12,})", re.ASCII
)
_PREFIX = re.compile(r"[A-Za-z]{2,8}(?![A-Za-z])")
_LONG_VALUE = re.compile(r"(?=[\w-]{20})([A-Za-z]{2,8}[_-]|)[\w-]+", re.ASCII)
_DIGIT = re.compile(r"\d")
_KINDS = {
    "id": re.compile(r"\b(?:id|ID|Id)\b", re.ASCII),
    "name": re.compile(r"""["「『„«“‘]|(?<!\w)'|[a-z,] [A-Z][a-z]"""),
    "question": re.compile(r"[?¿]"),
    "date": re.compile(
        r"day\b|tomorrow|[Mm]orgen|tag\b|mañana|demain|amanhã|曜|요일|내일|明[日天]"
    ),
}
_KINDS_WITH_DIGITS = {
    "number": re.compile(r"(?<![A-Za-z_\d-])\d"),
    "phone": re.compile(r"\+\d[\d ()-]{6,20}\d|\b0\d{1,3}[- ]\d{3,4}[- ]?\d{4}", re.ASCII),
    "date": re.compile(r"\d(?: ?[月월日일時시]|[:/.-]\d|\. | de |th|st|nd|rd| ?[ap]m)"),
    "money": re.compile(r"[$€£¥₩]|\d ?(?:eur|usd|dollar|dólar|[万만천]? ?[円원元])", re.IGNORECASE),
}


@dataclass(frozen=True)
class Clues:
    """The kinds of value present, and the letters that its ids begin with (`inv` in `INV-2041`)."""

    kinds: frozenset[str]
    prefixes: tuple[str, ...]


def clues(text: str) -> Clues:
    """Of a text whose values have been shortened."""
    text, urls = _URL.subn(" ", text)
    text, emails = _EMAIL.subn(" ", text) if "@" in text else (text, 0)
    kinds = {kind for kind, pattern in _KINDS.items() if pattern.search(text)}
    ids = []
    if _DIGIT.search(text):
        kinds.update(kind for kind, pattern in _KINDS_WITH_DIGITS.items() if pattern.search(text))
        ids = [value for value in _VALUE.findall(text) if _ID.fullmatch(value)]
    kinds.update(kind for kind, found in (("url", urls), ("email", emails), ("id", ids)) if found)
    prefixes = {match[0].lower() for value in ids if (match := _PREFIX.match(value))}
    return Clues(frozenset(kinds), tuple(sorted(prefixes)))


def merged(found: Sequence[Clues]) -> Clues:
    if len(found) == 1:
        return found[0]
    kinds = frozenset().union(*(each.kinds for each in found))
    return Clues(kinds, tuple(sorted({prefix for each in found for prefix in each.prefixes})))


def shorten_values(text: str) -> str:
    """Cut URLs to their host and long ids to their prefix, so that they don't drown the words."""
    text = _URL.sub(lambda url: f"https://{url[0].split('/')[2][:40]}", text)
    return _LONG_VALUE.sub(lambda run: f"{run[1]}a1234" if _DIGIT.search(run[0]) else run[0], text)
