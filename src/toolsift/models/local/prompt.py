"""From messages and tools to token ids, through the model's own chat template."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import orjson
from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from toolsift.errors import InputError
from toolsift.models.chat import Message, ToolCall, ToolSet
from toolsift.models.local.calls import CLOSE, OPEN, call_json

# Templates insert today's date. The real one would change every prompt daily, and any fixed one
# would contradict the date that a request gives.
TODAY = "as the user gives it"

# For templates with no tool section. SmolLM2 was trained to answer with one list of calls.
TOOL_SECTION = """\
You can call these tools:
<tools>
{tools}
</tools>

To call tools, reply with a list in exactly this form, and nothing else:
<tool_call>[{{"name": "tool_name", "arguments": {{"parameter": "value"}}}}]</tool_call>"""

_SLOT = re.compile("\0(\\d+)\0")
_GENERATION_TAG = re.compile(r"(\{%-?\s*)(end)?generation(\s*-?%\})")


class _Slots(list[str]):
    """Outside text, kept from the template so that it can't act as a switch or a control token."""

    def hide(self, text: str) -> str:
        self.append(text)
        return f"\0{len(self) - 1}\0" if text else ""

    def restore(self, text: str) -> str:
        return _SLOT.sub(lambda slot: self[int(slot[1])], text)


class Prompter:
    """Renders and tokenises prompts. `tokenizer` is the content of a `tokenizer.json`."""

    def __init__(self, template: str, tokenizer: dict[str, Any]) -> None:
        self._has_tool_section = "xml_tools" in template
        # The `generation` tag only marks spans for training.
        source = _GENERATION_TAG.sub(
            lambda tag: f"{tag[1]}{'endif' if tag[2] else 'if true'}{tag[3]}", template
        )
        jinja = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        self._template = jinja.from_string(source, {"strftime_now": lambda _: TODAY})
        self._controls = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
        longest_first = sorted(self._controls, key=len, reverse=True)
        self._control = re.compile(f"({'|'.join(map(re.escape, longest_first))})")
        self._full = Tokenizer.from_str(orjson.dumps(tokenizer).decode()).compile()
        plain: dict[str, Any] = {
            **tokenizer,
            "added_tokens": [],
            "padding": None,
            "truncation": None,
        }
        self._plain = Tokenizer.from_str(orjson.dumps(plain).decode()).compile()
        # Every turn of every episode repeats the tool list.
        self._text_ids = lru_cache(maxsize=256)(self._tokenise)

    def encode(self, messages: Sequence[Message], tools: ToolSet) -> list[int]:
        slots = _Slots()
        ids: list[int] = []
        for index, piece in enumerate(self._control.split(self._render(messages, tools, slots))):
            ids += [self._controls[piece]] if index % 2 else self._text_ids(slots.restore(piece))
        return ids

    def decode(self, ids: Sequence[int]) -> str:
        return self._full.decode(ids, skip_special_tokens=False)

    def _tokenise(self, text: str) -> list[int]:
        return list(self._plain.encode(text, add_special_tokens=False).ids)

    def _render(self, messages: Sequence[Message], tools: ToolSet, slots: _Slots) -> str:
        if not messages:
            raise InputError("there are no messages to reply to; give at least one")
        turns = [self._turn(message, slots) for message in messages]
        listing = slots.hide("\n".join(spec.json for spec in tools.specs))
        if listing and not self._has_tool_section:
            system = turns.pop(0)["content"] if turns[0]["role"] == "system" else ""
            content = f"{system}\n\n{TOOL_SECTION.format(tools=listing)}".lstrip()
            turns.insert(0, {"role": "system", "content": content})
        try:
            return self._template.render(
                messages=turns,
                xml_tools=[listing] if listing else None,
                enable_thinking=False,
                add_generation_prompt=True,
            )
        except TemplateError as error:
            raise InputError(f"the model's chat template failed: {error}") from None

    def _turn(self, message: Message, slots: _Slots) -> dict[str, str]:
        content = slots.hide(
            message.content.rstrip() if message.role == "system" else message.content
        )
        if message.role == "tool":
            return {"role": "user", "content": f"<tool_response>\n{content}\n</tool_response>"}
        calls = [self._call(call, slots) for call in message.calls]
        return {"role": message.role, "content": "\n".join(filter(None, [content, *calls]))}

    def _call(self, call: ToolCall, slots: _Slots) -> str:
        if (text := call_json(call)) is None:
            pieces = re.split(f"({OPEN}|{CLOSE})", call.arguments)
            return "".join(p if p in (OPEN, CLOSE) else slots.hide(p) for p in pieces)
        if self._has_tool_section:
            return f"{OPEN}\n{slots.hide(text)}\n{CLOSE}"
        return f"{OPEN}[{slots.hide(text)}]{CLOSE}"
