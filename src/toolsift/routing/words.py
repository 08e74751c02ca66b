"""Text to index terms, for languages with and without spaces."""

import re
import unicodedata
from functools import lru_cache

import Stemmer  # type: ignore[import-not-found]

_UNSPACED = "\u0e00-\u0e7f\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_RUN = re.compile(rf"[{_UNSPACED}]+|(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0980-\u0dff])+")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ACCENTS = re.compile("[\u0300-\u036f]")


def terms(text: str) -> list[str]:
    """Stems of words, and overlapping character pairs where words are not set apart."""
    return [term for run in runs(text) for term in _run_terms(run)]


def runs(text: str) -> list[str]:
    return _RUN.findall(unicodedata.normalize("NFKC", text))


def spaced(name: str) -> str:
    """`billing.getInvoice_PDF` as `billing get invoice pdf`."""
    return _HUMP.sub(" ", " ".join(runs(name))).lower()


def fold(word: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare)


@lru_cache(maxsize=2**17)
def _run_terms(run: str) -> tuple[str, ...]:
    if _IS_UNSPACED.match(run):
        return tuple(run[start : start + 2] for start in range(max(len(run) - 1, 1)))
    # A stemmer keeps state, so threads can't share one.
    stemmer = Stemmer.Stemmer("english", 0)
    return tuple(stemmer.stemWords([fold(word) for word in _HUMP.split(run)]))
