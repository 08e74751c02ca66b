"""Checks on how a request is worded."""

import re
from collections.abc import Iterator, Sequence

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from toolsift.catalog.tool import name_words
from toolsift.suite.audit.finding import Finding
from toolsift.suite.plan import LANGUAGES
from toolsift.suite.rules import fold
from toolsift.suite.task import Task

_IDENTIFIER = re.compile(r"[a-z0-9_@./:#+-]*[0-9_@][a-z0-9_@./:#+-]*")
_LATIN_WORD = re.compile(r"[a-z]{2,}")
# Short requests full of names are hard to place, so only a clear mismatch counts.
_MIN_PROBABILITY = 0.05


def mask(query: str) -> str:
    """A request with each number, id and address replaced by one sign."""
    return _IDENTIFIER.sub("#", fold(query))


def names_operation(task: Task) -> bool:
    """Whether the request holds every word of a required operation's name, in any order."""
    words = set(_LATIN_WORD.findall(fold(task.query)))
    names = (name_words(route.rpartition(".")[2]) for route in task.oracle_routes)
    return any(name and words.issuperset(name) for name in names)


def language_findings(tasks: Sequence[Task]) -> Iterator[Finding]:
    """Tasks in a language that the identifier doesn't know are passed over."""
    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    languages = {*LANGUAGES, *(task.language for task in tasks)} & set(identifier.nb_classes)
    identifier.set_languages(sorted(languages))
    for task in tasks:
        odds = dict(identifier.rank(mask(task.query).replace("#", " ")))
        here = (task.semantic_task_id,)
        if task.language == "mixed":
            if 1 - odds["en"] < _MIN_PROBABILITY:
                yield Finding("language", here, "is stated as mixed, but reads as English")
            elif not _LATIN_WORD.search(fold(task.query)):
                yield Finding("language", here, "is stated as mixed, but has no English term")
        elif odds.get(task.language, 1) < _MIN_PROBABILITY:
            likeliest = max(odds, key=odds.__getitem__)
            yield Finding(
                "language", here, f"is stated as {task.language}, but reads as {likeliest}"
            )
