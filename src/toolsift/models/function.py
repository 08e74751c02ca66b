"""A user's own agent: a function in the shape of a chat model."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from toolsift.imports import load_callable, source_digest
from toolsift.models.chat import (
    NO_TOOLS,
    Message,
    ModelError,
    Reply,
    TooLargeError,
    ToolSet,
    TransportError,
)
from toolsift.models.openai_format import from_message, to_message, to_tool


class FunctionModel:
    """Calls `function(messages, tools)`, which returns a message, all in OpenAI's shape."""

    def __init__(self, spec: str, concurrency: int = 1) -> None:
        self._function = load_callable(spec)
        self.concurrency = concurrency
        self.settings = {"model": spec, "source": source_digest(spec)}

    def complete(self, messages: Sequence[Message], tools: ToolSet = NO_TOOLS) -> Reply:
        name = self.settings["model"]
        request = [to_message(message) for message in messages], list(map(to_tool, tools.specs))
        started = time.perf_counter()
        try:
            message: Any = self._function(*request)
        except (TooLargeError, TransportError):
            raise
        except (ConnectionError, TimeoutError) as error:
            raise TransportError(f"the agent {name}: {error}") from error
        except (Exception, SystemExit) as error:
            raise ModelError(f"the agent {name} raised {type(error).__name__}: {error}") from error
        seconds = time.perf_counter() - started
        if isinstance(message, str):
            message = {"content": message}
        try:
            row = message.model_dump() if hasattr(message, "model_dump") else message
            if not {"content", "tool_calls"} & row.keys():
                raise LookupError
            return replace(from_message(row, row.get("usage")), seconds=seconds)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise ModelError(
                f"the agent {name} must return text or a message with content and tool_calls, "
                f"not {message!r:.200}"
            ) from None
