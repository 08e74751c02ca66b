"""A run folder, open for writing by one process."""

import gzip
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import orjson
from filelock import FileLock, Timeout

from toolsift.analysis.records import Manifest, Retrieval, Setup, Transcribed
from toolsift.analysis.run import (
    EPISODES,
    RETRIEVAL,
    compressed,
    is_torn,
    read_manifest,
    write_manifest,
)
from toolsift.errors import InputError
from toolsift.storage import replacing, write_json_lines

LOCK = ".lock"
_SYNC_SECONDS = 1


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system frees the lock when its holder dies, however that happens."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / LOCK).acquire(timeout=0)
    except Timeout:
        raise InputError(f"{folder} is in use by another toolsift process") from None
    with lock:
        yield


def begin(folder: Path, manifest: Manifest, rows: list[Retrieval]) -> None:
    """The manifest is written last: a folder without one holds nothing worth keeping."""
    if (folder / EPISODES).exists() or compressed(folder / EPISODES).exists():
        raise InputError(f"{folder} has episodes but no manifest; give another --out")
    write_json_lines(folder / RETRIEVAL, rows)
    write_manifest(folder, manifest)


def check_resumable(folder: Path, setup: Setup, shard: tuple[int, int]) -> None:
    stored = read_manifest(folder)
    if differences := stored.differences(setup) + ["shard"] * (stored.shard != shard):
        raise InputError(
            f"{folder} holds a run that differs in {', '.join(differences)}. "
            "Repeat its options to resume it, or give another --out"
        )


@contextmanager
def appending(folder: Path) -> Iterator[Callable[[Transcribed], None]]:
    """Yield a function that adds one row. A row that was only partly written is dropped."""
    path = folder / EPISODES
    _unpack(path)
    with path.open("a+b") as file:
        file.seek(0)
        if last := b"".join(line for line in file if not line.endswith(b"\n")):
            if is_torn(last):
                file.truncate(file.tell() - len(last))
            else:
                file.write(b"\n")
        synced = time.monotonic()

        def append(episode: Transcribed) -> None:
            nonlocal synced
            file.write(orjson.dumps(episode, option=orjson.OPT_APPEND_NEWLINE))
            file.flush()
            if time.monotonic() - synced > _SYNC_SECONDS:
                os.fsync(file.fileno())
                synced = time.monotonic()

        yield append
        os.fsync(file.fileno())


def _unpack(path: Path) -> None:
    """A journal that was gzipped for storage goes on as plain text."""
    packed = compressed(path)
    if packed.exists() and not path.exists():
        with replacing(path) as scratch, gzip.open(packed) as source, scratch.open("wb") as target:
            shutil.copyfileobj(source, target)
        packed.unlink()
