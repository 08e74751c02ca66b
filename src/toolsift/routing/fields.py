"""The named fields of a JSON Schema, at any depth."""

from dataclasses import dataclass
from typing import Any

from toolsift.catalog.tool import Schema

# Real schemas are circular and huge, and what a tool is about shows near the top.
_MAX_DEPTH = 2
_MAX_FIELDS = 120
_MAX_VISITS = 600


@dataclass(slots=True)
class Field:
    """`listed` is true for a field of an array's items."""

    name: str
    schema: Schema
    parent: str
    depth: int
    listed: bool

    @property
    def description(self) -> str:
        return str(self.schema.get("description") or "")

    @property
    def format(self) -> str:
        """Its own format, or that of its items."""
        items = self.schema.get("items")
        return str((items if isinstance(items, dict) else self.schema).get("format") or "")

    @property
    def choices(self) -> list[Any]:
        choices = self.schema.get("enum")
        return choices if isinstance(choices, list) else []


def fields(root: Schema | None) -> list[Field]:
    """Shallowest first."""
    found: list[Field] = []
    queue: list[tuple[Any, str, int, bool]] = [(root, "", 0, False)]
    for visits, (schema, parent, depth, listed) in enumerate(queue):
        if len(found) >= _MAX_FIELDS or visits >= _MAX_VISITS:
            break
        if not isinstance(schema, dict):
            continue
        for keyword, value in schema.items():
            if keyword == "$ref" and isinstance(value, str):
                queue.append((_target(root, value), parent, depth, listed))
            elif keyword in ("allOf", "anyOf", "oneOf") and isinstance(value, list):
                queue += [(branch, parent, depth, listed) for branch in value]
            elif keyword == "items":
                queue.append((value, parent, depth, True))
            elif keyword == "properties" and isinstance(value, dict):
                for name, inner in value.items():
                    inner = inner if isinstance(inner, dict) else {}
                    found.append(Field(name, inner, parent, depth, listed))
                    if depth + 1 < _MAX_DEPTH:
                        queue.append((inner, name, depth + 1, listed))
    return found[:_MAX_FIELDS]


def _target(root: Any, reference: str) -> Any:
    for key in reference.split("/")[1:]:
        root = root.get(key) if isinstance(root, dict) else None
    return root
