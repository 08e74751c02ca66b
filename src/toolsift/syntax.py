"""Text as values, within the limits, or a message that says where its syntax is wrong."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

import orjson

from toolsift.errors import InputError
from toolsift.limits import MAX_DEPTH, QUOTED, check_limits, check_separators, too_deep

# A string matches first, so nothing inside one is touched.
_COMMENT = re.compile(rf"({QUOTED})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(rf"({QUOTED})|,(?=\s*+[}}\]])", re.DOTALL)
# tomllib needs memory for the square of a dotted key's length.
_LONG_KEY = re.compile(
    rf"""^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{MAX_DEPTH + 1}}}""",
    re.MULTILINE,
)
_SLIPS = {
    r"^\s*```": "remove the Markdown fence",
    r"^<{7} ": "resolve the merge conflict",
    r"^\s*<": "this looks like HTML or XML",
    r"\xa0": "replace no-break spaces with spaces",
    r"(?:^|[:=,\[{])\s*[“”]": "replace curly quotes with straight ones",
    r'"[A-Za-z]:\\[^\\]': "in a Windows path, write / or \\\\ for each \\",
    r"[:,\[]\s*-?(?:NaN|Infinity)\s*(?:[,\]}]|$)": "JSON has no NaN or Infinity",
    r"^\s*//": "remove the comment",
}


def lines_before(text: str, line: int, count: int = 1) -> str:
    """The start of each of the `count` lines that end with number `line`."""
    return "\n".join(part[:1000] for part in text.split("\n", line)[max(line - count, 0) : line])


def remedy(near: str) -> str:
    """To append to a syntax error. The text itself is never quoted, as it may hold a secret."""
    found = (fix for slip, fix in _SLIPS.items() if re.search(slip, near, re.MULTILINE))
    return f"; {fix}" if (fix := next(found, "")) else ""


def parse_json(text: str, place: object, *, relaxed: bool = False) -> Any:
    """`relaxed` allows comments and trailing commas, as VS Code does."""
    if not text or text.isspace():
        raise InputError(f"{place}: the file is empty")
    check_separators(text, ",[{", place)
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg:
            raise too_deep(place) from None
        if not relaxed:
            hint = remedy(lines_before(text, error.lineno))
            raise InputError(f"{place}:{error.lineno}: not valid JSON: {error.msg}{hint}") from None
    for extra in (_COMMENT, _LAST_COMMA):
        text = extra.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), text)
    return parse_json(text, place)


def parse_json_lines(text: str, place: object) -> Iterator[tuple[str, Any]]:
    """Each non-blank line's value, with its place as `file:line`."""
    check_separators(text, ",[{\n", place)
    for number, line in enumerate(text.split("\n"), start=1):
        if not line or line.isspace():
            continue
        here = f"{place}:{number}"
        try:
            value = orjson.loads(line)
        except orjson.JSONDecodeError as error:
            if "depth" in error.msg:
                raise too_deep(here) from None
            spread = line.strip() in ("[", "{", "[{")
            hint = "; put each object on one line, with no list around them" * spread
            hint = hint or remedy(line[:1000])
            raise InputError(f"{here}: not one JSON value a line: {error.msg}{hint}") from None
        check_limits(value, here)
        yield here, value


def parse_toml(text: str, place: object) -> dict[str, Any]:
    check_separators(text, ",[{=", place)
    if _LONG_KEY.search(text):
        raise too_deep(place)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep(place) from None
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        hint = remedy(lines_before(text, int(line[1]))) if line else ""
        raise InputError(f"{place}: not valid TOML: {error}{hint}") from None
