"""Joining the shards of one run into a run folder like any other."""

from collections.abc import Sequence
from pathlib import Path

from toolsift.analysis.run import MANIFEST, Run, load_run
from toolsift.bench.journal import appending, begin, check_resumable, locked
from toolsift.errors import InputError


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


def store_merged(run: Run, folder: Path) -> Run:
    manifest = run.manifest
    with locked(folder):
        if (folder / MANIFEST).exists():
            check_resumable(folder, manifest, manifest.shard)
        else:
            begin(folder, manifest, run.retrieval)
        earlier = load_run(folder).episodes
        if not set(earlier).issubset(run.episodes):
            raise InputError(f"{folder} holds other episodes than these shards; give another --out")
        stored = {episode.key for episode in earlier}
        with appending(folder) as append:
            for episode in run.transcripts():
                if episode.key not in stored:
                    append(episode)
        return load_run(folder)
