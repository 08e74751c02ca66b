"""Tool calls as text: reading them from a reply, and writing past ones back."""

import json
import re
from collections.abc import Collection

from toolsift.models.chat import ToolCall

OPEN, CLOSE = "<tool_call>", "</tool_call>"

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"\s*")
_NAME = re.compile(r"""["']name["']\s*:\s*["']([\w.-]+)["']""")
_UNTAGGED = r"""(?:\[\s*)?\{\s*["']name["']\s*:[^,{}]*,\s*["'](?:arguments|parameters)["']"""
_FENCE = r"(?:```\w*\s*)?"
_END = re.compile(rf"{CLOSE}|(?={OPEN})|\Z")


def parse_reply(reply: str, names: Collection[str] = ()) -> tuple[str, tuple[ToolCall, ...]]:
    """A reply's prose and its calls. `names` are the tools on show.

    A broken attempt becomes a call whose `arguments` is the whole attempt, which never validates.
    """
    starts = [OPEN, _FENCE + _UNTAGGED]
    if names:
        starts.append(rf"^`*(?P<function>{'|'.join(map(re.escape, names))})\(")
    start = re.compile("|".join(starts), re.MULTILINE)
    prose, calls, at = "", [], 0
    while found := start.search(reply, at):
        prose += reply[at : found.start()]
        try:
            read, at = _well_formed(reply, found.start())
        except (ValueError, RecursionError):
            at = _end_of_attempt(reply, found.end())
            read = [_broken(reply[found.start() : at].rstrip(), found.groupdict().get("function"))]
        calls += read
    prose += reply[at:]
    if CLOSE in prose and not calls:
        return "", (_broken(reply.strip()),)
    return prose.replace(CLOSE, "").strip(), tuple(calls)


def call_json(call: ToolCall) -> str | None:
    """The call as the model would write it between the tags; None for a broken attempt."""
    if call.parsed is not None:
        return f'{{"name": {json.dumps(call.name)}, "arguments": {call.arguments}}}'
    return None


def _well_formed(text: str, at: int) -> tuple[list[ToolCall], int]:
    """Read a call, a list of calls or a run of either. Raises ValueError on anything else."""
    tagged = text.startswith(OPEN, at)
    at = _skip(text, at + len(OPEN) * tagged)
    fenced = text.startswith("```", at)
    at = _skip(text, at, re.compile(_FENCE))
    calls: list[ToolCall] = []
    while True:
        value, end = _DECODER.raw_decode(text, at)
        listed = isinstance(value, list)
        for _ in value if listed else [value]:
            call, at = _call(text, _skip(text, at + listed))
            calls.append(call)
        at = _skip(text, end)
        if not (tagged and text.startswith(("{", "["), at)):
            break
    if fenced and text.startswith("```", at):
        at = _skip(text, at + 3)
    if not tagged:
        return calls, at
    if closing := _END.match(text, at):
        return calls, closing.end()
    raise ValueError("text between the call and its closing tag")


def _call(text: str, at: int) -> tuple[ToolCall, int]:
    """Read the valid JSON at `at` member by member, to keep the arguments as they were written."""
    value, end = _DECODER.raw_decode(text, at)
    match value:
        case {"name": str(name), "arguments": dict()} if name:
            raw: dict[str, str] = {}
        case _:
            raise ValueError("not a name with arguments")
    while text[at] != "}":
        key, at = _DECODER.raw_decode(text, _skip(text, at + 1))
        start = _skip(text, _skip(text, at) + 1)
        _, at = _DECODER.raw_decode(text, start)
        raw[key] = text[start:at]
        at = _skip(text, at)
    return ToolCall(name, raw["arguments"]), _skip(text, end)


def _broken(attempt: str, name: str | None = None) -> ToolCall:
    # With a name, an attempt that is itself a JSON object would pass for that tool's arguments.
    found = _NAME.search(attempt)
    call = ToolCall(name or (found[1] if found else ""), attempt)
    return call if call.parsed is None else ToolCall("", attempt)


def _end_of_attempt(text: str, at: int) -> int:
    return next(_END.finditer(text, at)).end()


def _skip(text: str, at: int, pattern: re.Pattern[str] = _SPACE) -> int:
    return next(pattern.finditer(text, at)).end()
