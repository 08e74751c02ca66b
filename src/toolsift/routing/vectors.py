"""Vectors of tool texts, kept on disk so that each text is encoded once."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from toolsift.errors import ToolsiftError
from toolsift.models.encoder import Encoder, Floats
from toolsift.storage import cache_dir, digest

# Each batch is saved as it ends, so an interrupted build keeps its work.
_BATCH = 512


def cached_vectors(encoder: Encoder, texts: Sequence[str]) -> Floats:
    """SQLite's transactions keep the file whole through a crash or a second writer."""
    path = cache_dir("vectors") / f"{digest(encoder.settings)[:16]}.sqlite"
    try:
        starts = range(0, len(texts), _BATCH)
        return np.concatenate([_batch(path, encoder, texts[at : at + _BATCH]) for at in starts])
    except sqlite3.DatabaseError as error:
        raise ToolsiftError(
            f"{path}: {error}; delete that file, or set TOOLSIFT_CACHE to another folder"
        ) from None


def _batch(path: Path, encoder: Encoder, texts: Sequence[str]) -> Floats:
    keys = [hashlib.sha256(text.encode()).digest() for text in texts]
    with closing(sqlite3.connect(path, timeout=60)) as store, store:
        store.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
        marks = ",".join("?" * len(keys))
        found = dict(store.execute(f"SELECT key, vector FROM vectors WHERE key IN ({marks})", keys))
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in found}
        if missing:
            vectors = encoder.encode(list(missing.values())).astype("<f2")
            new = {key: vector.tobytes() for key, vector in zip(missing, vectors, strict=True)}
            store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", new.items())
            found |= new
    packed = np.frombuffer(b"".join(found[key] for key in keys), "<f2")
    return packed.reshape(len(keys), -1).astype(np.float32)
