"""Anthropic's Messages API."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import anthropic
import httpx2

from toolsift.models.chat import Message, Reply, ToolCall, ToolSpec, Usage
from toolsift.models.hosted import HostedModel


class AnthropicModel(HostedModel):
    """The key is read from `ANTHROPIC_API_KEY`. A server at `base_url` may need none."""

    _sdk = anthropic
    _client_class = anthropic.Anthropic

    def _body(self, messages: Sequence[Message]) -> dict[str, Any]:
        spoken = [message for message in messages if message.role != "system"]
        turns = [
            {"role": role, "content": [block for message in group for block in _blocks(message)]}
            for role, group in groupby(spoken, key=_role)
        ]
        body: dict[str, Any] = {"messages": turns, "max_tokens": self.max_tokens}
        if system := "\n\n".join(m.content for m in messages if m.role == "system"):
            # Tools come before the system prompt, so this mark caches both, as a deployment would.
            mark = {"type": "ephemeral"}
            body["system"] = [{"type": "text", "text": system, "cache_control": mark}]
        return body

    def _tool(self, spec: ToolSpec) -> dict[str, Any]:
        return {"name": spec.name, "description": spec.description, "input_schema": spec.parameters}

    def _reply(self, response: Any) -> Reply:
        blocks = response["content"]
        calls = tuple(
            ToolCall(block["name"], json.dumps(block["input"], ensure_ascii=False), block["id"])
            for block in blocks
            if block["type"] == "tool_use"
        )
        text = "".join(block["text"] for block in blocks if block["type"] == "text")
        cut_off = response.get("stop_reason") == "max_tokens"
        return Reply(text, calls, _usage(response.get("usage") or {}), cut_off=cut_off)

    def _send(self, content: bytes) -> httpx2.Response:
        response: httpx2.Response = self._client.post(
            "/v1/messages", content=content, cast_to=httpx2.Response
        )
        return response


def _role(message: Message) -> str:
    return "assistant" if message.role == "assistant" else "user"


def _blocks(message: Message) -> list[dict[str, Any]]:
    if message.role == "tool":
        return [{"type": "tool_result", "tool_use_id": message.call_id, "content": message.content}]
    text = [{"type": "text", "text": message.content}] if message.content.strip() else []
    return [
        *text,
        *(
            {"type": "tool_use", "id": call.id, "name": call.name, "input": call.parsed or {}}
            for call in message.calls
        ),
    ]


def _usage(usage: dict[str, Any]) -> Usage | None:
    kinds = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    plain, read, written = (int(usage.get(kind) or 0) for kind in kinds)
    total = plain + read + written
    return Usage(total, int(usage.get("output_tokens") or 0), read, written) if total else None
