"""Text to index terms, for languages with and without spaces."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

import Stemmer  # type: ignore[import-not-found]

_UNSPACED = "\u0e00-\u0e7f\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_RUN = re.compile(rf"[{_UNSPACED}]+|(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0980-\u0dff])+")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ACCENTS = re.compile("[\u0300-\u036f]")


def terms(text: str) -> list[str]:
    """Stems of words, and overlapping character pairs where words are not set apart."""
    return [term for run in runs(text) for term in _run_terms(run)]


def keywords(text: str) -> list[str]:
    """The terms that say something about a tool."""
    return [term for term in terms(text) if term not in FILLER]


def term_set(text: str) -> frozenset[str]:
    return frozenset(terms(text))


def runs(text: str) -> list[str]:
    return _RUN.findall(unicodedata.normalize("NFKC", text))


def spaced(name: str) -> str:
    """`billing.getInvoice_PDF` as `billing get invoice pdf`."""
    return _HUMP.sub(" ", " ".join(runs(name))).lower()


def stemmer(language: str) -> Any:
    """A new one each time: it is cheap, and it keeps state that threads can't share."""
    return Stemmer.Stemmer(language, 0)


def fold(text: str) -> str:
    """Without case and accents."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))
    return unicodedata.normalize("NFC", bare)


@lru_cache(maxsize=2**17)
def _run_terms(run: str) -> tuple[str, ...]:
    if _IS_UNSPACED.match(run):
        return tuple(run[start : start + 2] for start in range(max(len(run) - 1, 1)))
    return tuple(stemmer("english").stemWords([fold(word) for word in _HUMP.split(run)]))


FILLER = term_set(
    "a an the of for to from by with at as is are was were be been am i me my we our us you your "
    "it its this that these those and or but can could would will should do does did please what "
    "which who how s t d m ve ll have has had some any there so if about need want like also then "
    "in ein eine einen der die das den el la los las un una le les"
)
