"""A suite as plain files, for other harnesses."""

from pathlib import Path

from toolsift.catalog import Catalog
from toolsift.catalog.definitions import to_mcp
from toolsift.errors import InputError
from toolsift.storage import write_json, write_json_lines
from toolsift.suite.suite import Suite


def export(suite: Suite, folder: Path) -> list[Path]:
    tasks = folder / "tasks.jsonl"
    catalogs = {folder / f"catalog-{size}.json": found for size, found in suite.catalogs.items()}
    if suite.folder and folder.resolve() == (suite.folder / "tasks").resolve():
        raise InputError(f"{folder} holds the suite's own tasks; export to another folder")
    folder.mkdir(parents=True, exist_ok=True)
    write_json_lines(tasks, [task.to_row() for task in suite.tasks])
    for path, catalog in catalogs.items():
        write_tool_list(path, catalog)
    return [tasks, *catalogs]


def write_tool_list(path: Path, catalog: Catalog) -> None:
    write_json(path, {"tools": [to_mcp(tool) for tool in catalog]})
