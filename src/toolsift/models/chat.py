"""What every chat model takes and returns."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Protocol

import orjson

from toolsift.errors import ToolsiftError
from toolsift.storage import digest


@dataclass(frozen=True)
class ToolCall:
    """A call as the model wrote it. `arguments` is raw text, and need not be valid JSON.

    `name` is empty when not even a name could be read; `arguments` then holds the whole attempt.
    """

    name: str
    arguments: str
    id: str = ""

    @property
    def parsed(self) -> dict[str, Any] | None:
        """The arguments, or None when the call is malformed."""
        try:
            arguments = orjson.loads(self.arguments)
        except orjson.JSONDecodeError:
            return None
        return arguments if self.name and isinstance(arguments, dict) else None


@dataclass(frozen=True)
class Message:
    """An assistant message may hold `calls`; a tool message answers the call `call_id`."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str
    calls: tuple[ToolCall, ...] = ()
    call_id: str = ""


@dataclass(frozen=True)
class ToolSpec:
    """A tool as a model sees it: a portable name and schema, and no outputs."""

    name: str
    description: str
    parameters: dict[str, Any] = field(hash=False)

    @property
    def definition(self) -> dict[str, Any]:
        return {"name": self.name, "description": self.description, "parameters": self.parameters}

    @cached_property
    def json(self) -> str:
        """The text whose tokens count as this tool's schema tokens."""
        return json.dumps(self.definition, ensure_ascii=False)


@dataclass(frozen=True)
class ToolSet:
    """The tools on show in one turn. Reuse the object: models serialise each one only once."""

    specs: tuple[ToolSpec, ...] = ()

    @cached_property
    def digest(self) -> str:
        return digest([spec.json for spec in self.specs])

    def __hash__(self) -> int:
        return hash(self.digest)


@dataclass(frozen=True)
class Usage:
    """`cached` and `cache_written` are the parts of `input` that met a prompt cache."""

    input: int
    output: int
    cached: int = 0
    cache_written: int = 0

    @property
    def total(self) -> int:
        return self.input + self.output

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.input + other.input,
            self.output + other.output,
            self.cached + other.cached,
            self.cache_written + other.cache_written,
        )


@dataclass(frozen=True)
class Reply:
    """`usage` is None when the model reports none. `seconds` excludes failed attempts.

    `refused` names settings that the model would not take. A `reused` reply cost nothing this time.
    One that is `cut_off` reached the output limit.
    """

    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    usage: Usage | None = None
    seconds: float = 0.0
    refused: tuple[str, ...] = ()
    reused: bool = False
    cut_off: bool = False


NO_TOOLS = ToolSet()


class ChatModel(Protocol):
    """A model that decodes greedily. `complete` may be called from several threads at once."""

    @property
    def settings(self) -> dict[str, Any]:
        """Everything that decides its replies, as JSON, with a `model` key and no secret."""

    @property
    def concurrency(self) -> int:
        """How many calls it should be given at once."""

    def complete(self, messages: Sequence[Message], tools: ToolSet = NO_TOOLS) -> Reply: ...


class Relay:
    """The base of a chat model that passes its calls on to another."""

    model: ChatModel

    @property
    def settings(self) -> dict[str, Any]:
        return self.model.settings

    @property
    def concurrency(self) -> int:
        return self.model.concurrency


class ModelError(ToolsiftError):
    """The model can't be used at all, as with a wrong key or an unknown model."""


class TransportError(ToolsiftError):
    """The call failed for a passing reason, and may be tried again."""


class TooLargeError(ToolsiftError):
    """The prompt is longer than the model's context, or has more tools than its provider allows."""
