"""An encoder that runs in this process, on ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, pairwise
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from tokenizers import Tokenizer, Truncation

from toolsift.models import adapter
from toolsift.models.encoder import MAX_TOKENS, Floats, Reading, Spans, span_texts, unit
from toolsift.storage import cache_dir, digest, read_json, replacing

# ONNX Runtime reads this once, as it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime  # type: ignore[import-untyped]

_FORMAT = 3
# The tokenizer puts a marker of its own at each end of a text.
_ROOM = MAX_TOKENS - 2


class OnnxEncoder:
    """A sentence-transformers model, as `encoder_convert` has written it to a folder."""

    def __init__(self, folder: Path) -> None:
        self.settings: dict[str, Any] = read_json(folder / "settings.json")
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._table = np.asarray(np.load(folder / "table.npy", mmap_mode="r"))
        self._scales = np.load(folder / "scales.npy")
        options = onnxruntime.SessionOptions()
        # Texts run side by side instead, which needs no threads that spin.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx",
            options,
            providers=["CPUExecutionProvider"],
            # The fused operator takes several times as long as the two that it replaces.
            disabled_optimizers=["SkipLayerNormFusion"],
        )

    def encode(self, texts: Sequence[str]) -> Floats:
        vectors = [reading.vector for reading in self.read(texts)]
        return np.array(vectors, np.float32).reshape(len(texts), self._table.shape[1])

    def read(self, texts: Sequence[str]) -> list[Reading]:
        if len(texts) < 2:
            return [self._read(text) for text in texts]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(self._read, texts))

    def read_spans(self, pieces: Sequence[str], spans: Sequence[range]) -> Spans:
        readings = self.read(span_texts(pieces, spans))
        starts = [0, *accumulate(len(reading.tokens) for reading in readings)]
        return Spans(
            np.array([reading.vector for reading in readings]),
            np.concatenate([reading.directions for reading in readings]),
            [slice(*ends) for ends in pairwise(starts)],
        )

    def spell(self, tokens: Sequence[int]) -> list[str]:
        return list(self._tokenizer.decode_tokens(tokens))

    def _read(self, text: str) -> Reading:
        ids = self._tokenizer.encode(text).ids
        states, *head = self._run(ids)
        vector = states[0] if self.settings["pooling"] == "cls" else states.mean(axis=0)
        features = head[0][:, :-1] if head else states
        return Reading(unit(vector), ids[1:-1], _directions(features[1:-1]))

    def _run(self, ids: Sequence[int]) -> list[Floats]:
        rows = np.array(ids)
        inputs = {
            "embeddings": (self._table[rows] * self._scales[rows, None])[None],
            "positions": np.arange(len(ids), dtype=np.int64)[None],
        }
        return [output[0] for output in self._session.run(None, inputs)]


class AdaptedEncoder(OnnxEncoder):
    """It was trained so that a part can be read off the states of the whole, in one pass."""

    def read_spans(self, pieces: Sequence[str], spans: Sequence[range]) -> Spans:
        marked = [self._tokenizer.encode(piece.strip()).ids for piece in pieces]
        starts = [0, *accumulate(len(each) - 2 for each in marked)]
        ids = [token for each in marked for token in each[1:-1]]
        windows = np.array_split(np.array(ids, int), max(1, ceil(len(ids) / _ROOM)))
        runs = [self._run([marked[0][0], *window, marked[0][-1]]) for window in windows]
        states, head = (np.concatenate([run[at][1:-1] for run in runs]) for at in (0, 1))
        rows = [slice(starts[span.start], starts[span.stop]) for span in spans]
        whole = sum(each[0] for each, _ in runs)
        vectors = np.array([whole, *(states[span].sum(axis=0) for span in rows[1:])])
        return Spans(unit(vectors), _directions(head[:, :-1]), rows, float(_mean(head)[-1]))


def _mean(rows: Floats) -> Floats:
    """Zero, of no rows."""
    mean: Floats = rows.sum(axis=0) / max(len(rows), 1)
    return mean


def _directions(states: Floats) -> Floats:
    """An encoder trained on whole sentences gives all of a text's tokens nearly the same state.
    What is left after taking their mean away is each token's own meaning, in any language."""
    return unit(states - _mean(states))


def open_encoder(name: str, adapted: bool) -> OnnxEncoder:
    """The model is converted on first use, and then read from the cache."""
    source = Path(name)
    stamps = [(str(file.resolve()), file.stat().st_mtime_ns) for file in sorted(source.glob("*.*"))]
    key = digest([_FORMAT, name, stamps, adapted and adapter.fingerprint()])
    folder = cache_dir("encoders") / key[:16]
    if not folder.exists():
        from toolsift.models.encoder_convert import convert

        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                with replacing(folder) as scratch:
                    convert(name, scratch, _FORMAT, adapted)
    kind = AdaptedEncoder if "adapter" in read_json(folder / "settings.json") else OnnxEncoder
    return kind(folder)
