"""Reading run folders, and joining the shards of one run."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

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
    number = 0
    try:
        with path.open("rb") if path.exists() else gzip.open(compressed(path)) as file:
            for number, line in enumerate(file, start=1):  # noqa: B007
                if line.endswith(b"\n") and not line.isspace():
                    yield adapter.validate_json(line)
    except ValidationError as error:
        raise InputError(f"{path}:{number}: damaged row: {error.errors()[0]['msg']}") from None
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{compressed(path)}: damaged: {error}") from None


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


def merge_shards(shards: Sequence[Run]) -> Run:
    """One run from all of its shards, each once and each finished."""
    first = shards[0]
    count = first.manifest.shard[1]
    seen: dict[int, Path] = {}
    for shard in shards:
        manifest, folder = shard.manifest, shard.folders[0]
        differences = first.manifest.differences(manifest)
        differences += ["candidates"] * (manifest.candidates != first.manifest.candidates)
        differences += ["the number of shards"] * (manifest.shard[1] != count)
        if differences:
            raise InputError(
                f"{first.folders[0]} and {folder} are shards of different runs: "
                f"they differ in {', '.join(differences)}"
            )
        if (number := manifest.shard[0]) in seen:
            raise InputError(
                f"{seen[number]} and {folder} overlap: both are shard {number}/{count}"
            )
        if pending := shard.pending:
            raise InputError(f"{folder} has a gap: {pending} episodes are pending; resume it")
        seen[number] = folder
    if gaps := [f"{number}/{count}" for number in range(1, count + 1) if number not in seen]:
        raise InputError(f"there is a gap: no folder holds shard {', '.join(gaps)}")
    unsealed = any(shard.manifest.unsealed for shard in shards)
    whole = first.manifest.model_copy(update={"shard": (1, 1), "unsealed": unsealed})
    episodes = sorted((e for shard in shards for e in shard.episodes), key=lambda e: e.key)
    return Run(whole, first.retrieval, episodes, tuple(seen.values()))
