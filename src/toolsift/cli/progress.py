"""A run's progress bar, and what to say when a run stops early."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeRemainingColumn

from toolsift.bench.controls import Watcher
from toolsift.cli.output import warn
from toolsift.errors import InputError, ToolsiftError


class ProgressBar(Watcher):
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._bar: TaskID | None = None
        self.folder: Path | None = None

    def opened(self, folder: Path) -> None:
        self.folder = folder

    def phase(self, name: str, total: int, done: int = 0) -> None:
        if self._bar is not None:
            self._progress.remove_task(self._bar)
        self._bar = self._progress.add_task(name, total=total, completed=done)

    def advance(self) -> None:
        if self._bar is not None:
            self._progress.advance(self._bar)

    def notice(self, text: str) -> None:
        warn(text)


def resume_hint(folder: Path | None) -> str:
    kept = f"Finished episodes are kept in {folder}. " if folder else ""
    return f"{kept}Run the same command to resume."


@contextmanager
def watching() -> Iterator[ProgressBar]:
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "left"
    progress = Progress(
        "{task.description}",
        *columns,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        # Episodes on a local model end in bursts that are minutes apart.
        speed_estimate_period=1800,
    )
    bar = ProgressBar(progress)
    try:
        with progress:
            yield bar
    except KeyboardInterrupt:
        warn(f"Interrupted. {resume_hint(bar.folder)}")
        raise typer.Exit(1) from None
    except (ToolsiftError, OSError) as error:
        if bar.folder is None or isinstance(error, InputError):
            raise
        raise ToolsiftError(f"{error}\n{resume_hint(bar.folder)}") from error
