"""An encoder that runs in this process, on ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from tokenizers import Tokenizer, Truncation

from toolsift.models.encoder import MAX_TOKENS, Floats, Reading, unit
from toolsift.storage import cache_dir, digest, read_json, replacing

# ONNX Runtime reads this once, as it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime  # type: ignore[import-untyped]

_FORMAT = 1


class OnnxEncoder:
    """A sentence-transformers model, converted on first use and then read from the cache."""

    def __init__(self, name: str) -> None:
        folder = _converted(name)
        self.settings: dict[str, Any] = read_json(folder / "settings.json")
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._table = np.asarray(np.load(folder / "table.npy", mmap_mode="r"))
        self._scales = np.load(folder / "scales.npy")
        options = onnxruntime.SessionOptions()
        # Texts run side by side instead, which needs no threads that spin.
        options.intra_op_num_threads = 1
        # Without this, int8 sums overflow on x86 processors that lack VNNI.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, providers=["CPUExecutionProvider"]
        )

    def encode(self, texts: Sequence[str]) -> Floats:
        vectors = [reading.vector for reading in self.read(texts)]
        return np.array(vectors, np.float32).reshape(len(texts), self._table.shape[1])

    def read(self, texts: Sequence[str]) -> list[Reading]:
        if len(texts) < 2:
            return [self._read(text) for text in texts]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(self._read, texts))

    def _read(self, text: str) -> Reading:
        ids = self._tokenizer.encode(text).ids
        inputs = {
            "embeddings": (self._table[ids] * self._scales[ids, None])[None],
            "positions": np.arange(len(ids), dtype=np.int64)[None],
        }
        states = self._session.run(None, inputs)[0][0]
        vector = states[0] if self.settings["pooling"] == "cls" else states.mean(axis=0)
        # The first and last tokens are the tokenizer's own markers.
        return Reading(unit(vector), self._tokenizer.decode_tokens(ids[1:-1]), states[1:-1])


def _converted(name: str) -> Path:
    source = Path(name)
    stamps = [(str(file.resolve()), file.stat().st_mtime_ns) for file in sorted(source.glob("*.*"))]
    folder = cache_dir("encoders") / digest([_FORMAT, name, stamps])[:16]
    if not folder.exists():
        from toolsift.models.encoder_convert import convert

        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                with replacing(folder) as scratch:
                    convert(name, scratch, _FORMAT)
    return folder
