"""Sealing a suite, and proving later that nothing in it has changed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import Field

from toolsift.catalog import Tool
from toolsift.errors import InputError, ToolsiftError, abridged
from toolsift.storage import digest, parse, read_json, write_json
from toolsift.suite.config import FORMAT_VERSION
from toolsift.suite.identity import validate
from toolsift.suite.rules import Strict
from toolsift.suite.suite import Suite

FREEZE = "freeze.json"


class Contents(Strict):
    """Digests of a suite's settings, of each catalog, and of each task with its world."""

    settings: str
    catalogs: dict[str, str]
    tasks: dict[str, str]

    @property
    def digest(self) -> str:
        return digest(self.model_dump())


class Seal(Strict):
    format_version: int = Field(default=FORMAT_VERSION, le=FORMAT_VERSION)
    suite: str
    sha256: str
    identity_sha256: str
    query_content_sha256: str
    contents: Contents


def contents(suite: Suite) -> Contents:
    return Contents(
        settings=digest(suite.config.model_dump(exclude={"catalog"}, exclude_defaults=True)),
        catalogs={
            str(size): digest([_tool_row(tool) for tool in catalog])
            for size, catalog in suite.catalogs.items()
        },
        tasks={task.semantic_task_id: digest(task.to_row()) for task in suite.tasks},
    )


def freeze(suite: Suite, folder: Path) -> Seal:
    """Freezing again changes nothing: a correction is a new version, in a folder of its own."""
    if seal := verify(suite):
        return seal
    identity = validate(folder)
    if identity.violations:
        raise ToolsiftError("\n".join(["the suite fails validation:", *identity.violations]))
    found = contents(suite)
    seal = Seal(
        suite=suite.name,
        sha256=found.digest,
        identity_sha256=identity.identity_sha256,
        query_content_sha256=identity.query_content_sha256,
        contents=found,
    )
    write_json(folder / FREEZE, seal.model_dump())
    return seal


def verify(suite: Suite) -> Seal | None:
    """The suite's seal, or None if it was never frozen. A changed suite is an error."""
    if suite.folder is None or not (path := suite.folder / FREEZE).exists():
        return None
    seal = parse(Seal, read_json(path), path)
    if seal.contents.digest != seal.sha256:
        raise InputError(f"{path}: has been edited, as its digests don't add up")
    if changes := abridged(list(_changes(seal.contents, contents(suite)))):
        raise ToolsiftError("\n  ".join([f"{suite.name} has changed since its freeze:", *changes]))
    return seal


def _tool_row(tool: Tool) -> list[Any]:
    # Digests ignore key order, but a model reads a tool's arguments in theirs.
    schemas = [tool.input_schema, list(tool.inputs), tool.output_schema]
    return [tool.name, tool.description, tool.effect, *schemas]


def _changes(frozen: Contents, now: Contents) -> Iterator[str]:
    if frozen.settings != now.settings:
        yield "suite.toml was edited"
    for kind, before, after in (
        ("the catalog of size", frozen.catalogs, now.catalogs),
        ("task", frozen.tasks, now.tasks),
    ):
        for name in {**before, **after}:
            if before.get(name) != after.get(name):
                what = "added" if name not in before else "edited" if name in after else "dropped"
                yield f"{kind} {name} was {what}"
