"""An encoder behind an OpenAI-compatible embeddings endpoint."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
import openai

from toolsift.errors import ToolsiftError
from toolsift.models.encoder import Floats, unit

_BATCH = 128


class RemoteEncoder:
    """The address defaults to `$OPENAI_BASE_URL`; the key, if needed, is `$OPENAI_API_KEY`."""

    def __init__(self, model: str, base_url: str | None = None) -> None:
        self._model = model
        key = os.environ.get("OPENAI_API_KEY") or "none"
        self._client = openai.OpenAI(base_url=base_url, api_key=key, timeout=60)
        address = self._client.base_url.copy_with(userinfo=b"", query=None)
        self.settings: dict[str, Any] = {"model": model, "base_url": str(address)}

    def encode(self, texts: Sequence[str]) -> Floats:
        rows = []
        for start in range(0, len(texts), _BATCH):
            batch = list(texts[start : start + _BATCH])
            try:
                reply = self._client.embeddings.create(model=self._model, input=batch)
            except openai.OpenAIError as error:
                where = f"{self._model} at {self.settings['base_url']}"
                raise ToolsiftError(f"the encoder {where} failed: {error}") from None
            rows += [item.embedding for item in sorted(reply.data, key=lambda item: item.index)]
        return unit(np.array(rows, np.float32))
