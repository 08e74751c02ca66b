"""Finding tasks that are one task told twice: from a template, in translation or in other words."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from toolsift.errors import ToolsiftError
from toolsift.models.encoder import load_encoder
from toolsift.suite.audit.finding import Finding
from toolsift.suite.audit.wording import mask
from toolsift.suite.config import Limits
from toolsift.suite.task import Task

# Fixed here, so that changing the router's default moves no audit.
ENCODER = "ibm-granite/granite-embedding-107m-multilingual"
_BUCKETS = 2**13


@dataclass(frozen=True)
class Likeness:
    """Cosines between each of a suite's tasks (rows) and each task compared with (columns)."""

    tasks: Sequence[Task]
    wording: NDArray[np.float32]
    meaning: NDArray[np.float32]
    by_meaning: bool


def compare(tasks: Sequence[Task], others: Sequence[Task], *, by_meaning: bool = True) -> Likeness:
    """Compare each pair once. Meaning is compared only between tasks with the same routes."""
    everyone = [*tasks, *others]
    texts = [mask(task.query) for task in everyone]
    grams = _trigrams(texts)
    vectors = _encode(texts) if by_meaning else np.zeros((len(texts), 1), np.float32)
    groups: dict[frozenset[str], int] = {}
    group = np.array([groups.setdefault(frozenset(t.oracle_routes), len(groups)) for t in everyone])
    own = len(tasks)
    meaning = (vectors[:own] @ vectors.T) * (group[:own, None] == group)
    return Likeness(everyone, np.triu(grams[:own] @ grams.T, 1), np.triu(meaning, 1), by_meaning)


def likeness_findings(likeness: Likeness, limits: Limits) -> Iterator[Finding]:
    alike = (likeness.wording >= limits.max_wording) | (likeness.meaning >= limits.max_meaning)
    for row, column in np.argwhere(alike):
        first, second = likeness.tasks[row], likeness.tasks[column]
        wording, meaning = likeness.wording[row, column], likeness.meaning[row, column]
        if column >= len(alike):
            check = "overlap"
        elif wording >= limits.max_wording:
            check = "near_duplicate"
        else:
            check = "paraphrase" if first.language == second.language else "translation"
        pair = (first.semantic_task_id, second.semantic_task_id)
        detail = f"wording {wording:.2f}" + f", meaning {meaning:.2f}" * likeness.by_meaning
        yield Finding(check, pair, detail)


def _encode(texts: Sequence[str]) -> NDArray[np.float32]:
    try:
        encoder = load_encoder(ENCODER, adapted=False)
    except ToolsiftError as error:
        raise ToolsiftError(
            f"could not download {ENCODER}, which finds translations and paraphrases; check the "
            "network. To go on with the other checks, add --no-meaning."
        ) from error
    return encoder.encode(texts)


def _trigrams(texts: Sequence[str]) -> NDArray[np.float32]:
    matrix = np.zeros((len(texts), _BUCKETS), np.float32)
    for row, text in zip(matrix, texts, strict=True):
        padded = f" {text} "
        row[[zlib.crc32(padded[i : i + 3].encode()) % _BUCKETS for i in range(len(text))]] = 1
        row /= np.linalg.norm(row)
    return matrix
