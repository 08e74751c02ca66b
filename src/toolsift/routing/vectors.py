"""What an encoder makes of tools and requests, kept so that each text is encoded once."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from toolsift.errors import ToolsiftError
from toolsift.models.encoder import Encoder, Reading, Spans, TokenEncoder, span_texts
from toolsift.storage import cache_dir, digest

_FORMAT = 3
TOOL_TOKENS = 48
# Each batch is saved as it ends, so an interrupted build keeps its work.
_BATCH = 512
# No coordinate of a token's direction comes near a half, so that is where int8 ends.
SCALE = 254
_NO_TOKENS = np.zeros((0, 0), np.float32)


@dataclass(frozen=True, slots=True)
class ToolVectors:
    """`directions` has a row for each of `tokens`; the first `name_length` spell the name."""

    vector: NDArray[np.float16]
    tokens: NDArray[np.uint32]
    directions: NDArray[np.int8]
    name_length: int


@dataclass(frozen=True)
class Reader:
    """Reads the steps of requests. Readers with one `key` are equal, and share a memory."""

    encoder: Encoder = field(compare=False)
    key: str


@lru_cache(maxsize=1024)
def read_steps(reader: Reader, pieces: tuple[str, ...], spans: tuple[range, ...]) -> Spans:
    if isinstance(reader.encoder, TokenEncoder):
        return reader.encoder.read_spans(pieces, spans)
    return Spans(
        reader.encoder.encode(span_texts(pieces, spans)), _NO_TOKENS, [slice(0)] * len(spans)
    )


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
            encoded = _encode(encoder, list(missing.values()))
            new = [(key, *packed) for key, packed in zip(missing, encoded, strict=True)]
            store.executemany("INSERT OR IGNORE INTO tools VALUES (?, ?, ?, ?, ?)", new)
            rows += new
    found = {key: _unpack(*packed) for key, *packed in rows}
    return [found[key] for key in keys]


def _encode(encoder: Encoder, texts: Sequence[str]) -> list[tuple[bytes, bytes, bytes, int]]:
    if isinstance(encoder, TokenEncoder):
        return [_pack(reading, encoder.spell(reading.tokens)) for reading in encoder.read(texts)]
    return [_pack(Reading(vector, (), _NO_TOKENS), ()) for vector in encoder.encode(texts)]


def _pack(reading: Reading, spelt: Sequence[str]) -> tuple[bytes, bytes, bytes, int]:
    directions = np.rint(reading.directions[:TOOL_TOKENS] * SCALE).clip(-127, 127)
    return (
        reading.vector.astype("<f2").tobytes(),
        np.array(reading.tokens[:TOOL_TOKENS], "<u4").tobytes(),
        directions.astype(np.int8).tobytes(),
        next((place for place, token in enumerate(spelt) if ":" in token), len(spelt)),
    )


def _unpack(vector: bytes, tokens: bytes, directions: bytes, name_length: int) -> ToolVectors:
    ids = np.frombuffer(tokens, "<u4")
    rows = np.frombuffer(directions, np.int8).reshape(len(ids), -1 if len(ids) else 0)
    return ToolVectors(np.frombuffer(vector, "<f2"), ids, rows, name_length)
