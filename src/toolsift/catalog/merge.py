"""Tools from several sources as one set, with distinct route IDs and the user's own effects."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from toolsift.catalog.tool import Effect, Tool
from toolsift.errors import nearest


@dataclass(frozen=True)
class Entry:
    """A tool under its route ID, with the source that it came from and its name there."""

    tool: Tool
    source: str
    original: str

    @property
    def spellings(self) -> tuple[str, ...]:
        """Rules may use any of these, so they hold whether or not the route ID has a prefix."""
        return self.tool.name, self.original, f"{self.source}.{self.original}"

    def matches(self, pattern: str) -> bool:
        if pattern in self.spellings:
            return True
        # `git*` must not take in every tool of a source that happens to be called `github`.
        spellings = self.spellings if "." in pattern else [self.original]
        return any(fnmatchcase(spelling, pattern) for spelling in spellings)


def merge(groups: Mapping[str, Sequence[Tool]], effects: Mapping[str, Effect]) -> list[Entry]:
    """A name that two sources share becomes `source.name` in both; the others stay as they are."""
    uses = Counter(tool.name for tools in groups.values() for tool in tools)
    taken = set(uses)
    entries = []
    for source, tools in groups.items():
        for tool in tools:
            name = tool.name if uses[tool.name] == 1 else unused(f"{source}.{tool.name}", taken)
            taken.add(name)
            entries.append(_declare(Entry(replace(tool, name=name), source, tool.name), effects))
    return entries


def unused(name: str, taken: Container[str]) -> str:
    """The name, numbered if need be."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


def unmatched(patterns: Iterable[str], entries: Sequence[Entry]) -> list[str]:
    """A complaint about each rule that applies to no tool."""
    return [
        f"{pattern!r} matches no tool{nearest(pattern, (entry.tool.name for entry in entries))}"
        for pattern in patterns
        if not any(entry.matches(pattern) for entry in entries)
    ]


def how_to_declare(tool: Tool) -> str:
    """To append to the message for a blocked call; empty when the tool's effect is known."""
    if not tool.effect_assumed:
        return ""
    return (
        f" {tool.name} declares no effect, so it counts as destructive. If it isn't, the user can "
        f'add a source file holding {{"effects": {{"{tool.name}": "read"}}}} (or "write").'
    )


def _declare(entry: Entry, effects: Mapping[str, Effect]) -> Entry:
    """An exact name beats a pattern, a longer rule a shorter, and then the graver effect wins."""
    rules = [
        (pattern in entry.spellings, len(pattern), list(Effect).index(effect), effect)
        for pattern, effect in effects.items()
        if entry.matches(pattern)
    ]
    if not rules:
        return entry
    return replace(entry, tool=replace(entry.tool, effect=max(rules)[-1], effect_assumed=False))
