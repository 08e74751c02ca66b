"""The local chat model. Nothing heavy is imported or fetched before its first call."""

import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from toolsift.errors import InputError
from toolsift.models.chat import NO_TOOLS, Message, Reply, TooLargeError, ToolSet, Usage
from toolsift.models.local.calls import parse_reply
from toolsift.models.local.checkpoint import Checkpoint, fingerprint, read_checkpoint
from toolsift.models.local.engine import Engine
from toolsift.storage import read_json

if TYPE_CHECKING:
    from toolsift.models.local.prompt import Prompter

DEFAULT_MODEL = "HuggingFaceTB/SmolLM3-3B"
# Raise this when the prompt, the parser or the arithmetic changes, so cached replies aren't reused.
REVISION = 4


class LocalModel:
    """Runs a Llama or SmolLM3 model, named by its Hugging Face id or its folder, on the CPU."""

    def __init__(
        self, model: str = DEFAULT_MODEL, max_tokens: int = 256, concurrency: int = 32
    ) -> None:
        for name, value in ("max_tokens", max_tokens), ("concurrency", concurrency):
            if value < 1:
                raise InputError(f"{name} is {value}; it must be at least 1")
        self.model = model
        self.max_tokens = max_tokens
        self.concurrency = concurrency
        self._lock = threading.Lock()
        self._engine: Engine | None = None
        self._loaded: tuple[Checkpoint, Prompter] | None = None

    @property
    def settings(self) -> dict[str, Any]:
        folder = Path(self.model)
        return {
            "model": self.model,
            "engine": "openvino-int8",
            "revision": REVISION,
            "max_tokens": self.max_tokens,
            "temperature": 0,
            **({"files": fingerprint(folder)} if folder.is_dir() else {}),
        }

    def complete(self, messages: Sequence[Message], tools: ToolSet = NO_TOOLS) -> Reply:
        engine, checkpoint, prompter = self._load()
        started = time.perf_counter()
        ids = prompter.encode(messages, tools)
        context = checkpoint.context
        room = min(self.max_tokens, context - len(ids))
        output = engine.generate(ids, room) if room > 0 else None
        spoken = [i for i in output.ids if i not in checkpoint.end_tokens] if output else []
        # A reply that the context cut short must not be scored as the model's own mistake.
        if output is None or len(spoken) == room < self.max_tokens:
            raise TooLargeError(
                f"a prompt of {len(ids):,} tokens leaves no room for the reply in "
                f"{self.model}'s context of {context:,}"
            )
        text = prompter.decode(spoken).strip()
        names = [spec.name for spec in tools.specs]
        text, calls = parse_reply(text, names) if names else (text, ())
        return Reply(
            text=text,
            calls=tuple(replace(c, id=f"call_{len(messages)}_{n}") for n, c in enumerate(calls)),
            usage=Usage(len(ids), len(output.ids), output.cached),
            seconds=time.perf_counter() - started,
            cut_off=len(spoken) == room,
        )

    def close(self) -> None:
        """Free the model for good. Calls that are waiting, and later ones, raise ModelError."""
        if self._engine:
            self._engine.close()

    def _load(self) -> tuple[Engine, Checkpoint, "Prompter"]:
        from toolsift.models.local.prompt import Prompter

        with self._lock:
            self._engine = self._engine or Engine(self.model)
            if self._loaded is None:
                checkpoint = read_checkpoint(self._engine.folder())
                tokenizer = read_json(checkpoint.folder / "tokenizer.json")
                self._loaded = checkpoint, Prompter(checkpoint.template, tokenizer)
            return self._engine, *self._loaded
