"""What chat models behind an HTTP API have in common: settings, time-outs and error classes."""

import os
import re
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from types import ModuleType
from typing import Any

import httpx2
import orjson

from toolsift.errors import InputError
from toolsift.models.chat import (
    NO_TOOLS,
    Message,
    ModelError,
    Reply,
    TooLargeError,
    ToolSet,
    ToolSpec,
    TransportError,
)

MAX_REPLY_TOKENS = 4096
DEFAULT_CONCURRENCY = 8
# The SDKs back off between these attempts, and honour Retry-After.
CLIENT_OPTIONS: dict[str, Any] = {"max_retries": 4, "timeout": 900}

_PASSING = (408, 409, 429)
_TOO_MANY_TOOLS = re.compile(r"array_above_max_length|too many tools", re.IGNORECASE)
_TOO_LONG = re.compile(
    r"context[_ ](length|size|window|limit)|(prompt|input) is too long|maximum model length",
    re.IGNORECASE,
)


def api_key(provider: str, base_url: str | None) -> str:
    """The key in `<provider>_API_KEY`, or a stand-in for a server of the user's own."""
    key = os.environ.get(f"{provider}_API_KEY", "").strip()
    base_url = base_url or os.environ.get(f"{provider}_BASE_URL")
    if not (key or base_url):
        raise InputError(f"set {provider}_API_KEY, or give the --base-url of your own server")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{provider}_API_KEY holds a character that no key has, such as a quote")
    try:
        url = httpx2.URL(base_url) if base_url else None
    except httpx2.InvalidURL as error:
        raise InputError(f"the base URL is not valid: {error}") from None
    if url and url.scheme not in ("http", "https"):
        raise InputError("the base URL must start with http:// or https://")
    return key or "no-key-is-set"


class HostedModel(ABC):
    """A subclass gives its provider's wire format. The SDK does the transport."""

    _sdk: ModuleType
    _client_class: type[Any]

    def __init__(
        self,
        model: str,
        base_url: str | None = None,
        concurrency: int = DEFAULT_CONCURRENCY,
        max_tokens: int = MAX_REPLY_TOKENS,
    ) -> None:
        self.model = model
        self.concurrency = concurrency
        self.max_tokens = max_tokens
        key = api_key(self._sdk.__name__.upper(), base_url)
        self._client = self._client_class(api_key=key, base_url=base_url, **CLIENT_OPTIONS)
        self._refused: tuple[str, ...] = ()
        self._refused_tools: dict[int, str] = {}
        self._serialised = lru_cache(maxsize=64)(self._serialise)

    @property
    def settings(self) -> dict[str, Any]:
        endpoint = self._client.base_url.copy_with(userinfo=b"", query=None)
        return {
            "model": self.model,
            "provider": self._sdk.__name__,
            "endpoint": str(endpoint),
            "temperature": 0,
            "max_tokens": self.max_tokens,
        }

    @abstractmethod
    def _body(self, messages: Sequence[Message]) -> dict[str, Any]: ...

    @abstractmethod
    def _tool(self, spec: ToolSpec) -> dict[str, Any]: ...

    @abstractmethod
    def _reply(self, response: Any) -> Reply: ...

    @abstractmethod
    def _send(self, content: bytes) -> httpx2.Response: ...

    def complete(self, messages: Sequence[Message], tools: ToolSet = NO_TOOLS) -> Reply:
        if reason := self._refused_tools.get(len(tools.specs)):
            raise TooLargeError(reason)
        refused = self._refused
        body = {"model": self.model, **self._body(messages)}
        if tools.specs:
            body["tools"] = self._serialised(tools)
        if not refused:
            body["temperature"] = 0
        try:
            response = self._send(orjson.dumps(body))
        except self._sdk.APIStatusError as error:
            if error.status_code == 400 and "temperature" in error.message and not refused:
                self._refused = ("temperature",)
                return self.complete(messages, tools)
            raise self._classify(error, tools) from None
        except self._sdk.APIConnectionError as error:
            raise TransportError(f"{self.settings['endpoint']}: {error.message}") from None
        try:
            reply = self._reply(orjson.loads(response.content))
        except (ValueError, LookupError, TypeError, AttributeError):
            text = self._redact(response.text)[:200]
            raise TransportError(
                f"{self.model} sent something other than a reply: {text}"
            ) from None
        return replace(reply, seconds=response.elapsed.total_seconds(), refused=refused)

    def _serialise(self, tools: ToolSet) -> orjson.Fragment:
        return orjson.Fragment(orjson.dumps([self._tool(spec) for spec in tools.specs]))

    def _classify(self, error: Any, tools: ToolSet) -> Exception:
        status, text = error.status_code, error.response.text
        reason = f"{self.model} answered {status}: {self._redact(text)[:400]}"
        if status == 400 and _TOO_MANY_TOOLS.search(text):
            self._refused_tools[len(tools.specs)] = reason
            return TooLargeError(reason)
        if status == 413 or (status in (400, 422) and _TOO_LONG.search(text)):
            return TooLargeError(reason)
        if (status in _PASSING or status >= 500) and "insufficient_quota" not in text:
            return TransportError(reason)
        return ModelError(reason)

    def _redact(self, text: str) -> str:
        """Some servers quote the key that they were sent."""
        url = self._client.base_url
        basic = (
            b64encode(f"{url.username}:{url.password}".encode()).decode() if url.userinfo else ""
        )
        secrets = (self._client.api_key, basic, url.password)
        for secret in filter(None, secrets):
            text = text.replace(secret, "[key]")
        return text
