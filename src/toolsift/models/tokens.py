"""Counting tokens with one named tokenizer."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from toolsift.errors import InputError
from toolsift.models.chat import Message, Reply, ToolSet, Usage
from toolsift.models.hub import download
from toolsift.storage import read_text

DEFAULT_TOKENIZER = "HuggingFaceTB/SmolLM3-3B"
ESTIMATE = "estimate"


class TokenCounter:
    """`name` is a hub model, a `tokenizer.json` file or `estimate`."""

    def __init__(self, name: str = DEFAULT_TOKENIZER) -> None:
        count = lru_cache(maxsize=2**15)(_estimate if name == ESTIMATE else _counter(name))

        @lru_cache(maxsize=256)
        def schemas(tools: ToolSet) -> int:
            return sum(count(spec.json) for spec in tools.specs)

        self.count = count
        self.schemas = schemas

    def usage(self, messages: Sequence[Message], tools: ToolSet, reply: Reply) -> Usage:
        """The model's own figures, or else a count of the text, without a chat template's marks."""
        if reply.usage:
            return reply.usage
        spoken = self._message(Message("assistant", reply.text, reply.calls))
        return Usage(self.schemas(tools) + sum(map(self._message, messages)), spoken)

    def _message(self, message: Message) -> int:
        calls = (self.count(call.name) + self.count(call.arguments) for call in message.calls)
        return self.count(message.content) + sum(calls)


def _estimate(text: str) -> int:
    """A token for every four bytes."""
    return -(-len(text.encode()) // 4)


def _counter(name: str) -> Callable[[str], int]:
    advice = f"It counts schema tokens; to go on without it, add --tokenizer {ESTIMATE}."
    path = Path(name) if Path(name).is_file() else download(name, "tokenizer.json", advice)
    tokenizer = _compiled(path, path.stat().st_mtime_ns)
    return lambda text: len(tokenizer.encode(text, add_special_tokens=False))


@lru_cache(maxsize=2)
def _compiled(path: Path, modified: int) -> Any:
    """Kept, as this takes half a second and every stage of a study needs it."""
    source = read_text(path)
    try:
        return Tokenizer.from_str(source).compile()
    except Exception as error:  # tokenizers raises nothing narrower
        raise InputError(f"{path}: not a tokenizer file: {error}") from None
