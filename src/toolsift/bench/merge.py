"""Storing merged shards as a run folder like any other."""

from pathlib import Path

from toolsift.analysis.run import MANIFEST, Run, load_run, read_manifest
from toolsift.bench.journal import appending, locked
from toolsift.bench.manifest import begin, check_resumable
from toolsift.errors import InputError


def store_merged(run: Run, folder: Path) -> Run:
    manifest = run.manifest
    with locked(folder):
        if (folder / MANIFEST).exists():
            check_resumable(folder, read_manifest(folder), manifest, manifest.shard)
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
