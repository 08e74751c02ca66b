"""Counting tokens with one named tokenizer."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from toolsift.errors import InputError
from toolsift.models.chat import Message, Reply, ToolSet, Usage
from toolsift.models.hub import download
from toolsift.storage import read_text

DEFAULT_TOKENIZER = "HuggingFaceTB/SmolLM3-3B"


class TokenCounter:
    """`name` is a hub model or a `tokenizer.json` file."""

    def __init__(self, name: str = DEFAULT_TOKENIZER) -> None:
        advice = (
            "It counts schema tokens; to go on offline, give a tokenizer.json with --tokenizer."
        )
        path = Path(name) if Path(name).is_file() else download(name, "tokenizer.json", advice)
        tokenizer = _compiled(path, path.stat().st_mtime_ns)

        @lru_cache(maxsize=2**15)
        def count(text: str) -> int:
            return len(tokenizer.encode(text, add_special_tokens=False))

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


@lru_cache(maxsize=2)
def _compiled(path: Path, modified: int) -> Any:
    """Kept, as this takes half a second and every stage of a study needs it."""
    source = read_text(path)
    try:
        return Tokenizer.from_str(source).compile()
    except Exception as error:  # tokenizers raises nothing narrower
        raise InputError(f"{path}: not a tokenizer file: {error}") from None
