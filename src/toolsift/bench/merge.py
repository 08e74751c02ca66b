"""Storing merged shards as a run folder like any other."""

from pathlib import Path

from toolsift.analysis.run import MANIFEST, Run, load_run, read_manifest
from toolsift.bench.journal import appending, locked
from toolsift.bench.manifest import begin, check_resumable


def store_merged(run: Run, folder: Path) -> Run:
    manifest = run.manifest
    with locked(folder):
        if (folder / MANIFEST).exists():
            check_resumable(folder, read_manifest(folder), manifest, manifest.shard)
        else:
            begin(folder, manifest, run.retrieval)
        stored = {episode.key for episode in load_run(folder).episodes}
        with appending(folder) as append:
            for episode in run.transcripts():
                if episode.key not in stored:
                    append(episode)
        return load_run(folder)
