"""One tool."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

Schema = dict[str, Any]


def name_words(name: str) -> list[str]:
    """The English words of a name in any style, such as `getHTTPStatus`, in lower case."""
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]


class Effect(StrEnum):
    """What a call does to the world."""

    READ = "read"
    WRITE = "write"
    DESTRUCTIVE = "destructive"


@dataclass(frozen=True)
class Tool:
    """`name` is the route ID. A tool that declares no effect counts as destructive, as in MCP.

    `effect_assumed` marks a loaded tool that is destructive only for that reason.
    """

    name: str
    description: str = ""
    input_schema: Schema = field(default_factory=lambda: {"type": "object"}, hash=False)
    output_schema: Schema | None = field(default=None, hash=False)
    effect: Effect = Effect.DESTRUCTIVE
    effect_assumed: bool = field(default=False, compare=False, repr=False)

    @property
    def inputs(self) -> dict[str, Any]:
        """The schema of each top-level argument."""
        return self.input_schema.get("properties") or {}

    @property
    def required_inputs(self) -> list[str]:
        return self.input_schema.get("required") or []
