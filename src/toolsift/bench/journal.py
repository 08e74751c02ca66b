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

from toolsift.analysis.records import Transcribed
from toolsift.analysis.run import EPISODES, compressed
from toolsift.errors import InputError
from toolsift.storage import replacing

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


@contextmanager
def appending(folder: Path) -> Iterator[Callable[[Transcribed], None]]:
    """Yield a function that adds one row. A row exists once its line end is written."""
    path = folder / EPISODES
    _unpack(path)
    with path.open("a+b") as file:
        file.seek(0)
        file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))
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
