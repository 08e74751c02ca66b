"""Reading run folders."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import orjson
from pydantic import TypeAdapter, ValidationError

from toolsift.analysis.records import (
    FORMAT_VERSION,
    Episode,
    Manifest,
    Retrieval,
    Transcribed,
    candidates_digest,
)
from toolsift.errors import InputError
from toolsift.limits import MAX_FILE_BYTES, too_large
from toolsift.storage import parse, read_json, write_json

MANIFEST = "manifest.json"
RETRIEVAL = "retrieval.jsonl"
EPISODES = "episodes.jsonl"

Row = TypeVar("Row")


@dataclass(frozen=True)
class Run:
    """Episodes are held without their transcripts, which are read from `folders` on demand."""

    manifest: Manifest
    retrieval: list[Retrieval]
    episodes: list[Episode]
    folders: tuple[Path, ...]

    @property
    def pending(self) -> int:
        return len(self.manifest.planned()) - len(self.episodes)

    def transcripts(self) -> Iterator[Transcribed]:
        for folder in self.folders:
            yield from read_rows(folder / EPISODES, Transcribed)


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(f"{folder}: not a run folder, as it has no {MANIFEST}")
    value = read_json(path)
    if isinstance(value, dict) and value.get("format_version", 0) not in range(FORMAT_VERSION + 1):
        raise InputError(f"{path}: written by a later toolsift; upgrade to open it")
    return parse(Manifest, value, path)


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_json(folder / MANIFEST, manifest.model_dump(mode="json"))


def compressed(path: Path) -> Path:
    return path.with_name(f"{path.name}.gz")


def read_rows(path: Path, kind: type[Row]) -> Iterator[Row]:
    """The rows of a data file, or of its gzipped form. A torn last line was never a row."""
    if not (path.exists() or compressed(path).exists()):
        return
    adapter = TypeAdapter(kind)
    try:
        with path.open("rb") if path.exists() else gzip.open(compressed(path)) as file:
            lines = iter(lambda: file.readline(MAX_FILE_BYTES + 1), b"")
            for number, line in enumerate(lines, start=1):
                if len(line) > MAX_FILE_BYTES:
                    raise too_large(f"{path}:{number}")
                if not (line.isspace() or is_torn(line)):
                    yield _row(adapter, line.removeprefix(BOM_UTF8), f"{path}:{number}")
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{compressed(path)}: damaged: {error}") from None


def is_torn(line: bytes) -> bool:
    """Whether a write stopped part-way. An editor may drop the line end after a whole row."""
    if line.endswith(b"\n") or b"\r" in line:
        return False
    try:
        orjson.loads(line.removeprefix(BOM_UTF8))
    except orjson.JSONDecodeError:
        return True
    return False


def _row(adapter: TypeAdapter[Row], line: bytes, place: str) -> Row:
    try:
        return adapter.validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")
        raise InputError(f"{place}: damaged row: {problem}") from None


def load_run(folder: Path) -> Run:
    manifest = read_manifest(folder)
    retrieval = list(read_rows(folder / RETRIEVAL, Retrieval))
    if candidates_digest(retrieval) != manifest.candidates:
        raise InputError(f"{folder / RETRIEVAL}: the candidate sets differ from the manifest's")
    episodes = sorted(read_rows(folder / EPISODES, Episode), key=lambda episode: episode.key)
    unseen = set(manifest.planned())
    for episode in episodes:
        if episode.key not in unseen:
            raise InputError(f"{folder / EPISODES}: {episode.key} is repeated or was not planned")
        unseen.remove(episode.key)
    return Run(manifest, retrieval, episodes, (folder,))
