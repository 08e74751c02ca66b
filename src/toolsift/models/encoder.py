"""Text encoders: what every one offers, and how one is named."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from os import PathLike, fspath
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

DEFAULT = "ibm-granite/granite-embedding-107m-multilingual"
MAX_TOKENS = 128

Floats = NDArray[np.float32]


class Encoder(Protocol):
    """Turns texts into vectors. `encode` may be called from several threads at once."""

    @property
    def settings(self) -> dict[str, Any]:
        """Everything that decides its vectors, as JSON, with no secret."""

    def encode(self, texts: Sequence[str]) -> Floats:
        """One unit vector a text, as rows."""


@dataclass(frozen=True)
class Reading:
    """A text's unit vector, its tokens as the tokenizer spells them, and a row for each token."""

    vector: Floats
    tokens: Sequence[str]
    states: Floats


@runtime_checkable
class TokenEncoder(Encoder, Protocol):
    """An encoder that also shows what it made of each token."""

    def read(self, texts: Sequence[str]) -> list[Reading]: ...


def load_encoder(name: str | PathLike[str] = DEFAULT, base_url: str | None = None) -> Encoder:
    """A Hugging Face model by name or folder, or `openai:MODEL` at an embeddings endpoint."""
    return _load(fspath(name), base_url)


@cache
def _load(name: str, base_url: str | None) -> Encoder:
    if name.startswith("openai:"):
        from toolsift.models.encoder_remote import RemoteEncoder

        return RemoteEncoder(name.removeprefix("openai:"), base_url)
    from toolsift.models.encoder_onnx import OnnxEncoder

    return OnnxEncoder(name)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled
