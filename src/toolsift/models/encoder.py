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
    """A text's unit vector, its token ids, and a unit direction for each token."""

    vector: Floats
    tokens: Sequence[int]
    directions: Floats


@dataclass(frozen=True)
class Spans:
    """Parts of one text. Each has a unit vector, and its `rows` among the tokens' `directions`.

    An adapted encoder adds the log-odds that what the text asks for needs a look-up first.
    """

    vectors: Floats
    directions: Floats
    rows: Sequence[slice]
    indirect: float = 0.0


@runtime_checkable
class TokenEncoder(Encoder, Protocol):
    """An encoder that also shows what it made of each token."""

    def read(self, texts: Sequence[str]) -> list[Reading]: ...

    def read_spans(self, pieces: Sequence[str], spans: Sequence[range]) -> Spans:
        """The first span is all of the pieces."""

    def spell(self, tokens: Sequence[int]) -> list[str]: ...


def load_encoder(
    name: str | PathLike[str] = DEFAULT, base_url: str | None = None, *, adapted: bool = True
) -> Encoder:
    """A Hugging Face model by name or folder, or `openai:MODEL` at an embeddings endpoint.

    The default model's weights, under any name, get toolsift's adapter unless `adapted` is false.
    """
    return _load(fspath(name), base_url, adapted)


@cache
def _load(name: str, base_url: str | None, adapted: bool) -> Encoder:
    if name.startswith("openai:"):
        from toolsift.models.encoder_remote import RemoteEncoder

        return RemoteEncoder(name.removeprefix("openai:"), base_url)
    from toolsift.models.encoder_onnx import open_encoder

    return open_encoder(name, adapted)


def span_texts(pieces: Sequence[str], spans: Sequence[range]) -> list[str]:
    return ["".join(pieces[span.start : span.stop]).strip() for span in spans]


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled
