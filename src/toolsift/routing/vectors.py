"""What an encoder makes of tools and requests, kept so that each text is encoded once."""

import hashlib
import sqlite3
import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from toolsift.errors import ToolsiftError
from toolsift.models.encoder import Encoder, Reading, TokenEncoder, unit
from toolsift.storage import cache_dir, digest

_FORMAT = 2
_MAX_TOKENS = 32
# Each batch is saved as it ends, so an interrupted build keeps its work.
_BATCH = 512
# No coordinate of a token's direction comes near a half, so that is where int8 ends.
SCALE = 254
# About 100 MB at most for typical requests.
_RECENT = 3072
_recent: OrderedDict[tuple[str, str], Reading] = OrderedDict()
_recent_lock = threading.Lock()


@dataclass(frozen=True, slots=True)
class ToolVectors:
    """`directions` has a row for each of `tokens`; the first `name_length` spell the name."""

    vector: NDArray[np.float16]
    tokens: NDArray[np.uint32]
    directions: NDArray[np.int8]
    name_length: int


def read(encoder: Encoder, texts: Sequence[str]) -> list[Reading]:
    """Readings whose states are unit directions; with no tokens, if the encoder shows none.

    An encoder trained on whole sentences gives all of a text's tokens nearly the same state. What
    is left after taking their mean away is each token's own meaning, in any language.
    """
    if not isinstance(encoder, TokenEncoder):
        return [Reading(v, (), np.zeros((0, len(v)), np.float32)) for v in encoder.encode(texts)]
    return [
        Reading(r.vector, r.tokens, unit(r.states - r.states.sum(axis=0) / max(len(r.tokens), 1)))
        for r in encoder.read(texts)
    ]


def request_reader(encoder: Encoder | None) -> Callable[[Sequence[str]], list[Reading]]:
    """Reads the steps of requests. Recent ones are remembered for every router in the process."""
    if encoder is None:
        return lambda texts: []
    owner = digest(encoder.settings)

    def read_steps(texts: Sequence[str]) -> list[Reading]:
        with _recent_lock:
            found = {text: _recent[owner, text] for text in texts if (owner, text) in _recent}
        if missing := [text for text in dict.fromkeys(texts) if text not in found]:
            found.update(zip(missing, read(encoder, missing), strict=True))
        with _recent_lock:
            for text, reading in found.items():
                _recent[owner, text] = reading
                _recent.move_to_end((owner, text))
            while len(_recent) > _RECENT:
                _recent.popitem(last=False)
        return [found[text] for text in texts]

    return read_steps


def tool_vectors(encoder: Encoder, texts: Sequence[str]) -> list[ToolVectors]:
    """SQLite's transactions keep the file whole through a crash or a second writer."""
    path = cache_dir("vectors") / f"{digest([_FORMAT, encoder.settings])[:16]}.sqlite"
    try:
        starts = range(0, len(texts), _BATCH)
        return [row for at in starts for row in _batch(path, encoder, texts[at : at + _BATCH])]
    except sqlite3.DatabaseError as error:
        raise ToolsiftError(
            f"{path}: {error}; delete that file, or set TOOLSIFT_CACHE to another folder"
        ) from None


def _batch(path: Path, encoder: Encoder, texts: Sequence[str]) -> list[ToolVectors]:
    keys = [hashlib.sha256(text.encode()).digest() for text in texts]
    with closing(sqlite3.connect(path, timeout=60)) as store, store:
        store.execute(
            "CREATE TABLE IF NOT EXISTS tools "
            "(key BLOB PRIMARY KEY, vector BLOB, tokens BLOB, directions BLOB, name_length INTEGER)"
        )
        query = f"SELECT * FROM tools WHERE key IN ({','.join('?' * len(keys))})"
        rows = store.execute(query, keys).fetchall()
        known = {row[0] for row in rows}
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
        if missing:
            readings = read(encoder, list(missing.values()))
            new = [(key, *_pack(reading)) for key, reading in zip(missing, readings, strict=True)]
            store.executemany("INSERT OR IGNORE INTO tools VALUES (?, ?, ?, ?, ?)", new)
            rows += new
    found = {key: _unpack(*packed) for key, *packed in rows}
    return [found[key] for key in keys]


def _pack(reading: Reading) -> tuple[bytes, bytes, bytes, int]:
    tokens = reading.tokens[:_MAX_TOKENS]
    return (
        reading.vector.astype("<f2").tobytes(),
        np.array([zlib.crc32(token.encode()) for token in tokens], "<u4").tobytes(),
        np.rint(reading.states[:_MAX_TOKENS] * SCALE).clip(-127, 127).astype(np.int8).tobytes(),
        next((place for place, token in enumerate(tokens) if ":" in token), len(tokens)),
    )


def _unpack(vector: bytes, tokens: bytes, directions: bytes, name_length: int) -> ToolVectors:
    sentence = np.frombuffer(vector, "<f2")
    rows = np.frombuffer(directions, np.int8).reshape(-1, len(sentence))
    return ToolVectors(sentence, np.frombuffer(tokens, "<u4"), rows, name_length)
