"""A seeded sample of a suite's tasks, spread evenly over strata and languages."""

from collections import Counter
from collections.abc import Sequence

from toolsift.analysis.bootstrap import SEED
from toolsift.storage import digest
from toolsift.suite.task import Task


def sample(tasks: Sequence[Task], count: int) -> tuple[Task, ...]:
    """A larger sample holds every smaller one, so its replies can be reused."""
    cells: dict[tuple[str, str], list[Task]] = {}
    # Ordering by digest is the same on every platform and Python version, unlike a shuffle.
    for task in sorted(tasks, key=lambda task: digest([SEED, task.semantic_task_id])):
        cells.setdefault((task.task_stratum, task.language), []).append(task)
    by_cell: Counter[tuple[str, str]] = Counter()
    by_stratum: Counter[str] = Counter()
    by_language: Counter[str] = Counter()
    chosen = []
    for _ in range(min(count, len(tasks))):
        cell = min(cells, key=lambda c: (by_cell[c], by_stratum[c[0]], by_language[c[1]]))
        chosen.append(cells[cell].pop())
        by_cell[cell] += 1
        by_stratum[cell[0]] += 1
        by_language[cell[1]] += 1
        if not cells[cell]:
            del cells[cell]
    return tuple(sorted(chosen, key=lambda task: task.semantic_task_id))
