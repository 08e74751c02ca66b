"""Everyday words in eight languages, and the English words that APIs use for them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files

from toolsift.routing.words import FILLER, fold, keywords, stemmer

Sense = Mapping[str, float]
"""The terms that a word may stand for, each with its weight."""

# The stemmer for each column; Korean, Japanese and Chinese are matched as substrings.
_COLUMNS = ("english", "english", "german", "spanish", "", "", "french", "portuguese", "")
# How many of the next words may complete a phrase. A German particle ends its clause.
_REACH = {"english": 4, "german": 9, "spanish": 4, "french": 4, "portuguese": 4}
# An English word can match for itself, so what else it may mean counts for less.
_ENGLISH = 0.6
_CJK = re.compile("[\u3040-\u9fff가-힣]")
_WORD = re.compile("[a-z0-9]+")
_SPANISH_PRONOUNS = re.compile("(?<=...)(?:me|te|se|nos)?(?:l[aeo]s?|me|nos)$")
_SHORTEST_PART, _LONGEST_WORD = 4, 40


@dataclass(frozen=True, slots=True)
class _Word:
    """Its stem in each language, the languages in which it opens a phrase, and its own senses."""

    stems: Mapping[str, str]
    opens: tuple[str, ...]
    as_english: Sense
    as_any: Sense


class Vocabulary:
    def __init__(self, lines: Sequence[str]) -> None:
        self.digest = sha256("\n".join(lines).encode()).hexdigest()
        self._concepts = [line.partition("\t")[0].split("|") for line in lines]
        # Concepts by (language, stem); and by (language, first stem), second stem, later stems.
        self._words: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        self._phrases: dict[tuple[str, str], dict[str, list[tuple[list[str], int]]]] = {}
        self._substrings: defaultdict[str, list[int]] = defaultdict(list)
        columns = zip(*(line.split("\t") for line in lines), strict=True)
        for language, column in zip(_COLUMNS, columns, strict=False):
            self._add(language, column)
        self._starts = {text[: end + 1] for text in self._substrings for end in range(len(text))}
        self._word = lru_cache(maxsize=2**16)(self._look_up)
        self._sense = lru_cache(maxsize=2**14)(self._sense_of)

    def _add(self, language: str, cells: Sequence[str]) -> None:
        stem = stemmer(language or "english").stemWords
        for concept, cell in enumerate(fold("\n".join(cells)).split("\n")):
            for entry in cell.split("|"):
                if not language:
                    if _CJK.search(entry):
                        self._substrings[entry.replace(" ", "")].append(concept)
                elif len(stems := stem(_WORD.findall(entry))) == 1:
                    self._words[language, stems[0]].append(concept)
                elif stems:
                    seconds = self._phrases.setdefault((language, stems[0]), {})
                    seconds.setdefault(stems[1], []).append((stems[2:], concept))

    def senses(self, text: str, english: Container[str]) -> Iterator[tuple[str, Sense]]:
        """Each known word or phrase. A word whose stem is in `english` is read as English only."""
        text = fold(unicodedata.normalize("NFKC", text))
        spellings = _WORD.findall(text)
        words = [self._word(spelling[:_LONGEST_WORD]) for spelling in spellings]
        for at, word in enumerate(words):
            foreign = word.stems["english"] not in english
            if sense := word.as_any if foreign else word.as_english:
                yield spellings[at], sense
            for language in word.opens:
                if foreign or language == "english":
                    seconds = self._phrases[language, word.stems[language]]
                    later = [w.stems[language] for w in words[at + 1 : at + 1 + _REACH[language]]]
                    for gap, second in enumerate(later):
                        for rest, concept in seconds.get(second, ()):
                            if all(stem in later[gap + 1 :] for stem in rest):
                                phrase = " ".join(spellings[at : at + gap + 2 + len(rest)])
                                yield phrase, self._sense((concept,), language == "english")
        if not text.isascii():
            yield from self._substring_senses("".join(text.split()))

    def _substring_senses(self, text: str) -> Iterator[tuple[str, Sense]]:
        """The longest entry that starts at each place, unless an earlier one holds it."""
        covered = 0
        for start in range(len(text)):
            longest, end = "", start + 1
            while end <= len(text) and (piece := text[start:end]) in self._starts:
                longest = piece if piece in self._substrings else longest
                end += 1
            if longest and start + len(longest) > covered:
                covered = start + len(longest)
                yield longest, self._sense(tuple(self._substrings[longest]), False)

    def _look_up(self, word: str) -> _Word:
        stems = {language: stemmer(language).stemWord(word) for language in _REACH}
        opens = tuple(
            language for language in stems if (language, stems[language]) in self._phrases
        )
        if stems["english"] in FILLER or len(word) < 2:
            return _Word(stems, opens, {}, {})
        english = self._sense(tuple(self._words.get(("english", stems["english"]), ())), True)
        keys = [(language, stem) for language, stem in stems.items() if language != "english"]
        if len(word) > 3 and not english and not any(key in self._words for key in keys):
            keys = _pieces(word)
        concepts = [concept for key in keys for concept in self._words.get(key, ())]
        foreign = self._sense(tuple(concepts), False) if len(word) > 2 else {}
        return _Word(stems, opens, english, {**english, **foreign})

    def _sense_of(self, concepts: tuple[int, ...], english: bool) -> Sense:
        """An ambiguous word, and each word of a phrase, weighs less."""
        weight = (_ENGLISH if english else 1) / max(len(set(concepts)), 1) ** 0.3
        sense: dict[str, float] = {}
        for concept in concepts:
            for terms in map(keywords, self._concepts[concept]):
                for term in terms:
                    sense[term] = max(sense.get(term, 0), weight / len(terms) ** 0.5)
        return sense


def _pieces(word: str) -> list[tuple[str, str]]:
    """A Spanish verb without its pronouns, and the halves of a German compound."""
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    halves = stemmer("german").stemWords(
        [half for cut in cuts for half in (word[:cut], word[cut:])]
    )
    verb = stemmer("spanish").stemWord(_SPANISH_PRONOUNS.sub("", word))
    return [
        ("spanish", verb),
        *(("german", half) for half in halves if len(half) >= _SHORTEST_PART),
    ]


@cache
def vocabulary() -> Vocabulary:
    folder = files("toolsift.routing") / "data"
    tables = sorted((f for f in folder.iterdir() if f.name.endswith(".tsv")), key=lambda f: f.name)
    return Vocabulary([line for table in tables for line in table.read_text("utf-8").splitlines()])
