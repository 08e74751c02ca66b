"""YAML as the JSON that it stands for.

PyYAML's own loader follows YAML 1.1, where `no` is false, `2024-01-01` a date and the key `200` a
number, and it puts no limit on what aliases expand to. So only its parser is used.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from toolsift.errors import InputError

_WORDS = {
    spelling: value
    for word, value in {"": None, "~": None, "null": None, "true": True, "false": False}.items()
    for spelling in (word, word.title(), word.upper())
}
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|(0|[1-9][0-9]*)(\.[0-9]*)?)([eE][-+]?[0-9]{1,3})?")
# An alias of long text weighs as much as this many characters of short values.
_CHARACTERS_PER_VALUE = 100


def parse_yaml(text: str, place: object, max_depth: int, max_values: int) -> Any:
    events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
    anchors: dict[str, tuple[Any, int]] = {}
    count = 0

    def refuse(event: Any, problem: str) -> InputError:
        return InputError(f"{place}:{event.start_mark.line + 1}: {problem}")

    def build(event: Any, depth: int) -> Any:
        nonlocal count
        before = count
        count += 1
        if count > max_values:
            raise refuse(event, f"expands to more than the limit of {max_values:,} values")
        if depth > max_depth:
            raise refuse(event, f"nested deeper than the limit of {max_depth}")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise refuse(event, f"the alias *{event.anchor} is undefined, or contains itself")
            value, size = anchors[event.anchor]
            count += size
            return value
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event.value) if event.implicit[0] else event.value
            count += len(event.value) // _CHARACTERS_PER_VALUE
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [build(item, depth + 1) for item in until(yaml.SequenceEndEvent)]
        else:
            value = mapping(depth + 1)
        if event.anchor:
            anchors[event.anchor] = value, count - before
        return value

    def mapping(depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key in until(yaml.MappingEndEvent):
            name = build(key, depth)
            if isinstance(key, yaml.ScalarEvent):
                name = key.value
            if not isinstance(name, str):
                raise refuse(key, "a key must be text")
            value = build(next(events), depth)
            if name != "<<":
                own[name] = value
                continue
            for base in value if isinstance(value, list) else [value]:
                if not isinstance(base, dict):
                    raise refuse(key, "only a mapping can be merged with <<")
                merged = base | merged
        return merged | own

    def until(end: type) -> Iterator[Any]:
        while not isinstance(event := next(events), end):
            yield event

    try:
        starts = (e for e in until(yaml.StreamEndEvent) if isinstance(e, yaml.NodeEvent))
        documents = [value for start in starts if (value := build(start, 0)) is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):
            raise RecursionError from None
        near = "\n".join(text.split("\n")[max(line - 2, 0) : line])
        hint = "; replace tabs and no-break spaces with spaces" * bool({"\t", "\xa0"} & set(near))
        raise InputError(f"{place}:{line}: not valid YAML: {error.problem}{hint}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{place}: not valid YAML: {str(error).splitlines()[0]}") from None
    if len(documents) != 1:
        raise InputError(f"{place}: holds {len(documents)} YAML documents; it must hold one")
    return documents[0]


def _scalar(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _FLOAT.fullmatch(text) else text
