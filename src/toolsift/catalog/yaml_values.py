"""YAML as the JSON that it stands for.

PyYAML's own loader follows YAML 1.1, where `no` is false, `2024-01-01` a date and the key `200` a
number, and it puts no limit on what aliases expand to. So only its parser is used.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import yaml

from toolsift.errors import InputError
from toolsift.limits import MAX_DEPTH, MAX_VALUES, check_limits, too_deep, too_many
from toolsift.syntax import lines_before, remedy

_WORDS = {
    spelling: value
    for word, value in {"": None, "~": None, "null": None, "true": True, "false": False}.items()
    for spelling in (word, word.title(), word.upper())
}
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|(0|[1-9][0-9]*)(\.[0-9]*)?)([eE][-+]?[0-9]{1,3})?")
# An alias of long text weighs as much as this many characters of short values.
_CHARACTERS_PER_VALUE = 100


class Pair(NamedTuple):
    line: int
    key: str
    value: Any


def parse_yaml(text: str, place: object) -> Any:
    with _reading(text, place, _scalar) as reader:
        documents = [value for root in reader.roots() if (value := reader.value(root)) is not None]
    if not documents:
        raise InputError(f"{place}: the file is empty")
    if len(documents) > 1:
        raise InputError(f"{place}: holds {len(documents)} YAML documents; it must hold one")
    return documents[0]


def parse_yaml_pairs(text: str, place: object) -> list[Pair]:
    """A mapping's entries as written, repeated keys included, with every scalar left as text."""
    with _reading(text, place, str) as reader:
        roots = reader.roots()
        if not isinstance(next(roots, None), yaml.MappingStartEvent):
            raise InputError(f"{place}: expected a mapping")
        pairs = list(reader.pairs(1))
        if next(roots, None):
            raise InputError(f"{place}: holds several YAML documents; it must hold one")
    check_limits([pair.value for pair in pairs], place)
    return pairs


class _Reader:
    def __init__(self, text: str, place: object, scalar: Callable[[str], Any]) -> None:
        self._events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
        self._place = place
        self._scalar = scalar
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def roots(self) -> Iterator[Any]:
        return (e for e in self._until(yaml.StreamEndEvent) if isinstance(e, yaml.NodeEvent))

    def value(self, event: Any, depth: int = 0) -> Any:
        before = self._count
        self._count += 1
        if self._count > MAX_VALUES:
            raise too_many(self._at(event))
        if depth > MAX_DEPTH:
            raise too_deep(self._at(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                problem = f"the alias *{event.anchor} is undefined, or contains itself"
                raise InputError(f"{self._at(event)}: {problem}")
            value, size = self._anchors[event.anchor]
            self._count += size
            return value
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event.value) if event.implicit[0] else event.value
            self._count += len(event.value) // _CHARACTERS_PER_VALUE
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self._until(yaml.SequenceEndEvent)]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - before
        return value

    def pairs(self, depth: int) -> Iterator[Pair]:
        for key in self._until(yaml.MappingEndEvent):
            name = self.value(key, depth)
            if isinstance(key, yaml.ScalarEvent):
                name = key.value
            if not isinstance(name, str):
                raise InputError(f"{self._at(key)}: a key must be text")
            yield Pair(key.start_mark.line + 1, name, self.value(next(self._events), depth))

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for line, name, value in self.pairs(depth):
            if name != "<<":
                own[name] = value
                continue
            for base in value if isinstance(value, list) else [value]:
                if not isinstance(base, dict):
                    raise InputError(f"{self._place}:{line}: only a mapping can be merged with <<")
                merged = base | merged
        return merged | own

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _at(self, event: Any) -> str:
        return f"{self._place}:{event.start_mark.line + 1}"


@contextmanager
def _reading(text: str, place: object, scalar: Callable[[str], Any]) -> Iterator[_Reader]:
    try:
        yield _Reader(text, place, scalar)
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):
            raise too_deep(place) from None
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        near = lines_before(text, line, 2)
        hint = "; replace tabs with spaces" if "\t" in near else remedy(near)
        raise InputError(f"{place}:{line}: not valid YAML: {error.problem}{hint}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{place}: not valid YAML: {str(error).splitlines()[0]}") from None


def _scalar(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _FLOAT.fullmatch(text) else text
