"""A suite: tasks over nested catalogs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolsift.catalog import Catalog, Tool
from toolsift.errors import InputError, abridged
from toolsift.storage import parse
from toolsift.suite.checks import task_problems
from toolsift.suite.config import Config, locate, read_config, read_rows
from toolsift.suite.services import read_catalog_folder
from toolsift.suite.task import Task


@dataclass(frozen=True)
class Suite:
    """With `first_choice`, an episode is scored on the first tool that the agent calls."""

    config: Config
    catalogs: dict[int, Catalog]
    tasks: tuple[Task, ...]
    folder: Path | None = None
    first_choice: bool = False

    @property
    def name(self) -> str:
        return self.config.name

    @property
    def sizes(self) -> tuple[int, ...]:
        """The catalog sizes that agents run at. Retrieval is measured at every size."""
        return self.config.sizes or (max(self.catalogs),)

    @property
    def smallest(self) -> Catalog:
        return self.catalogs[min(self.catalogs)]


def load_suite(suite: str | Path) -> Suite:
    """Load `heldout`, `dev`, `controlled` or a folder."""
    folder = locate(suite)
    config = read_config(folder)
    catalogs = read_catalogs(folder, config)
    tasks = parse_tasks(read_rows(folder), catalogs[min(catalogs)])
    if not tasks:
        raise InputError(f"{folder}: no tasks in tasks/*.jsonl")
    return Suite(config, catalogs, tasks, folder)


def read_catalogs(folder: Path, config: Config) -> dict[int, Catalog]:
    source = folder / config.catalog
    tools = read_catalog_folder(source) if source.is_dir() else list(Catalog.load(source))
    sizes = sorted({*(config.sizes or [len(tools)]), *config.retrieval_sizes})
    if sizes[-1] > len(tools):
        raise InputError(f"{source}: has {len(tools)} tools, too few for the size {sizes[-1]}")
    return {size: sorted_catalog(tools[:size]) for size in sizes}


def sorted_catalog(tools: Sequence[Tool]) -> Catalog:
    # In nesting order the required routes come first, and would win a router's ties.
    return Catalog(sorted(tools, key=lambda tool: tool.name))


def parse_tasks(rows: list[tuple[str, Any]], catalog: Catalog) -> tuple[Task, ...]:
    """The tasks in order of id, or one error that lists the faulty rows."""
    tasks: dict[str, Task] = {}
    problems = []
    for place, row in rows:
        try:
            task = _parse_task(place, row)
        except InputError as error:
            problems.append(str(error))
            continue
        problems += [f"{place}: {problem}" for problem in task_problems(task, catalog)]
        if tasks.setdefault(task.semantic_task_id, task) is not task:
            problems.append(f"{place}: the id {task.semantic_task_id!r} is used twice")
    if problems:
        raise InputError("\n".join(abridged(problems)))
    return tuple(tasks[name] for name in sorted(tasks))


def _parse_task(place: str, row: Any) -> Task:
    if not isinstance(row, dict):
        raise InputError(f"{place}: a task is a JSON object")
    task = parse(Task, {key: row[key] for key in row if key != "required_routes"}, place)
    # Exported rows carry this key. It follows from the steps, so it may only agree with them.
    if row.get("required_routes", list(task.required_routes)) != list(task.required_routes):
        raise InputError(f"{place}: required_routes differs from the routes of the steps")
    return task
