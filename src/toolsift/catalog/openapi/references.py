"""Following a document's `$ref`s, and giving each schema the definitions that it reaches."""

import re
from collections import deque
from dataclasses import dataclass
from typing import Any

import orjson

from toolsift.catalog.merge import unused
from toolsift.catalog.openapi.dialect import for_request, modern
from toolsift.catalog.subschemas import lookup, rewrite
from toolsift.catalog.tool import Schema
from toolsift.errors import InputError
from toolsift.limits import MAX_VALUES, too_many

# In Stripe's document nearly every response reaches every schema: a megabyte for each tool.
MAX_OUTPUT_BYTES = 16_000
MAX_LINKS = 5_000_000
_MAX_HOPS = 50
_LOCAL = "#/$defs/"


def follow(document: Any, node: Any) -> dict[str, Any]:
    """The object that a node is or refers to."""
    for _ in range(_MAX_HOPS):
        if not isinstance(node, dict):
            raise InputError(f"expected an object, not {node!r:.40}")
        if "$ref" not in node:
            return node
        target = lookup(document, node["$ref"])
        if not isinstance(target, dict):
            raise InputError(
                f"$ref {node['$ref']!r} is not in this document, and nothing else is fetched; "
                "bundle the document into one file"
            )
        node = target | {key: value for key, value in node.items() if key != "$ref"}
    raise InputError(f"$ref {node.get('$ref')!r} leads only to other $refs")


@dataclass(frozen=True)
class _Definition:
    schema: Any
    uses: list[str]
    size: int


class Schemas:
    """A document's schemas, for requests or for responses. Each is converted once, then shared."""

    def __init__(self, document: Any, *, request: bool) -> None:
        self.missing: set[str] = set()
        self._document = document
        self._request = request
        self._names: dict[str, str] = {}
        self._references: dict[str, str] = {}
        self._definitions: dict[str, _Definition] = {}
        self._links = 0
        self._values = 0

    def convert(self, schema: Any) -> Schema:
        """In JSON Schema, with references into `$defs`, which `complete` then adds."""
        converted: Schema = rewrite(schema, self._convert) if isinstance(schema, dict) else {}
        return converted

    def opened(self, schema: Schema) -> Schema:
        """A converted schema with its own `$ref`, and an `allOf` of objects, written in place."""
        pending, seen, result = deque([schema]), set(), dict[str, Any]()
        while pending:
            part = dict(pending.popleft())
            if (name := part.pop("$ref", "").removeprefix(_LOCAL)) and name not in seen:
                seen.add(name)
                pending.append(self._definition(name).schema)
            pending += [item for item in part.pop("allOf", []) if isinstance(item, dict)]
            if "anyOf" in part and "anyOf" in result:
                return schema
            both = {
                "properties": part.get("properties", {}) | result.get("properties", {}),
                "required": list(
                    dict.fromkeys(result.get("required", []) + part.get("required", []))
                ),
            }
            if result.get("properties") and part.get("properties"):
                result.pop("additionalProperties", None)
                part.pop("additionalProperties", None)
            result = part | result | {key: value for key, value in both.items() if value}
        return for_request(result) if self._request else result

    def complete(self, schema: Schema) -> Schema:
        """Nearest definitions first. In a response, those past the limit accept anything."""
        room = float("inf") if self._request else MAX_OUTPUT_BYTES
        found: dict[str, Any] = {}
        pending = deque(self._uses(schema))
        while pending:
            self._links += 1
            if (name := pending.popleft()) in found:
                continue
            definition = self._definition(name)
            found[name] = definition.schema if room > 0 else {}
            if room > 0:
                pending += definition.uses
            room -= definition.size
        if self._links > MAX_LINKS:
            raise InputError(f"the operations reach more than the limit of {MAX_LINKS:,} $refs")
        return schema | {"$defs": found} if found else schema

    def _convert(self, schema: Schema) -> Schema:
        if "$ref" in schema:
            reference = str(schema.pop("$ref"))
            if isinstance(lookup(self._document, reference), dict | bool):
                schema["$ref"] = _LOCAL + self._name(reference)
            else:
                self.missing.add(reference)
        return for_request(modern(schema)) if self._request else modern(schema)

    def _name(self, reference: str) -> str:
        if reference not in self._names:
            last = re.sub(r"[^A-Za-z0-9_.-]", "_", reference.rpartition("/")[2]) or "schema"
            self._names[reference] = name = unused(last, self._references)
            self._references[name] = reference
        return self._names[reference]

    def _definition(self, name: str) -> _Definition:
        if name not in self._definitions:
            schema = self.convert(lookup(self._document, self._references[name]))
            size = len(orjson.dumps(schema))
            self._definitions[name] = _Definition(schema, self._uses(schema), size)
        return self._definitions[name]

    def _uses(self, schema: Schema) -> list[str]:
        """Every schema that is handed out passes here, so this is where they are counted."""
        names: dict[str, None] = {}

        def note(part: Schema) -> Schema:
            self._values += 1 + len(part)
            if "$ref" in part:
                names[part["$ref"].removeprefix(_LOCAL)] = None
            return part

        rewrite(schema, note)
        if self._values > MAX_VALUES:
            raise too_many("the document, with shared parameters and bodies written out")
        return list(names)
