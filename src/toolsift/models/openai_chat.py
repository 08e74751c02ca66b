"""Any OpenAI-compatible chat endpoint: OpenAI, vLLM, Ollama, llama.cpp."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import httpx2
import openai

from toolsift.models.chat import Message, Reply, ToolSpec
from toolsift.models.hosted import HostedModel
from toolsift.models.openai_format import from_message, to_message, to_tool


class OpenAIModel(HostedModel):
    """The key is read from `OPENAI_API_KEY`. A server at `base_url` may need none."""

    _sdk = openai
    _client_class = openai.OpenAI

    def _body(self, messages: Sequence[Message]) -> dict[str, Any]:
        rows = [to_message(message) for message in messages]
        return {"messages": rows, "max_completion_tokens": self.max_tokens}

    def _tool(self, spec: ToolSpec) -> dict[str, Any]:
        return to_tool(spec)

    def _reply(self, response: Any) -> Reply:
        choice = response["choices"][0]
        if choice.get("finish_reason") == "error":
            raise ValueError("some proxies report a failure this way, under status 200")
        reply = from_message(choice["message"], response.get("usage"))
        return replace(reply, cut_off=choice.get("finish_reason") == "length")

    def _send(self, content: bytes) -> httpx2.Response:
        response: httpx2.Response = self._client.post(
            "/chat/completions", content=content, cast_to=httpx2.Response
        )
        return response
