"""Messages, tools and replies in the shape of OpenAI's Chat Completions."""

import json
from typing import Any

from toolsift.models.chat import Message, Reply, ToolCall, ToolSpec, Usage


def to_tool(spec: ToolSpec) -> dict[str, Any]:
    return {"type": "function", "function": spec.definition}


def to_message(message: Message) -> dict[str, Any]:
    row: dict[str, Any] = {"role": message.role, "content": message.content}
    if message.role == "tool":
        row["tool_call_id"] = message.call_id
    if message.calls:
        row["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                # Servers parse past calls, and would reject the whole request over a broken one.
                "function": {
                    "name": call.name or "malformed",
                    "arguments": call.arguments if call.parsed is not None else "{}",
                },
            }
            for call in message.calls
        ]
    return row


def from_message(message: dict[str, Any], usage: dict[str, Any] | None) -> Reply:
    calls = tuple(_call(call) for call in message.get("tool_calls") or [])
    return Reply(_text(message.get("content")), calls, _usage(usage or {}))


def _text(content: Any) -> str:
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    # Half of a surrogate pair can't be stored or sent on.
    return str(content or "").encode(errors="replace").decode()


def _call(call: dict[str, Any]) -> ToolCall:
    arguments = call["function"].get("arguments", "")
    raw = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return ToolCall(*map(_text, (call["function"].get("name"), raw, call.get("id"))))


def _usage(usage: dict[str, Any]) -> Usage | None:
    if not usage.get("prompt_tokens"):
        return None
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens")
    return Usage(
        *(int(n or 0) for n in (usage["prompt_tokens"], usage.get("completion_tokens"), cached))
    )
