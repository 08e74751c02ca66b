"""Seeded tools and requests for features.py, in every format that toolsift reads.

Run with a tool list's path, it is an MCP server of those tools.
"""

import json
import random
import sys
from dataclasses import dataclass
from itertools import product
from pathlib import Path

VERBS = {
    "list": ("get", "show me every"),
    "get": ("get", "look up the"),
    "create": ("post", "set up a new"),
    "update": ("patch", "change the"),
    "delete": ("delete", "get rid of the"),
}
PLACES = "harbour orchard theatre quarry brewery museum stable airfield foundry aquarium vineyard \
observatory kennel glacier bakery lighthouse archive greenhouse shipyard velodrome"
THINGS = "permit shift crate inspection visitor route sensor lease bulletin repair"
FIELDS = "colour weight owner note region priority deadline label quantity language"


@dataclass(frozen=True)
class Operation:
    verb: str
    noun: str
    fields: tuple[str, ...]

    @property
    def name(self):
        return f"{self.verb}_{self.noun.replace(' ', '_')}"

    @property
    def description(self):
        return f"{self.verb.title()} a {self.noun}, by its {' or '.join(self.fields[1:])}."

    @property
    def schema(self):
        properties = {
            field: {"type": "string", "description": f"The {self.noun}'s {field}."}
            for field in self.fields
        }
        return {"type": "object", "properties": properties, "required": [self.fields[0]]}


def operations(count):
    """At most 1,000."""
    rng = random.Random(count)
    nouns = rng.sample(list(map(" ".join, product(PLACES.split(), THINGS.split()))), count // 5)
    return [
        Operation(verb, noun, (f"{noun.split()[1]}_id", *rng.sample(FIELDS.split(), 3)))
        for noun, verb in product(nouns, VERBS)
    ]


def requests(tools, count, seed=0):
    """(request, tool) pairs. No two are alike, as a router remembers a request."""
    rng = random.Random(seed)
    return [
        (f"please {VERBS[op.verb][1]} {op.noun} with {op.fields[1]} {seed}-{number}", op.name)
        for number, op in enumerate(rng.choices(operations(tools), k=count))
    ]


def write_inputs(folder: Path, count):
    """The same tools as each kind of source, and 100 labelled requests."""
    import yaml

    found = operations(count)
    documents = {
        "tools.json": {"tools": list(map(_mcp, found))},
        "openai.json": list(map(_openai, found)),
        "openapi.json": _openapi(found),
        "servers.json": {
            "mcpServers": {
                "made": {"command": sys.executable, "args": [__file__, str(folder / "tools.json")]}
            }
        },
    }
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document))
    (folder / "openapi.yaml").write_text(yaml.safe_dump(documents["openapi.json"]))
    (folder / "functions.py").write_text("".join(map(_function, found)))
    rows = [f"{request},{name}\n" for request, name in requests(count, 100)]
    (folder / "requests.csv").write_text("".join(["query,required\n", *rows]))


def _mcp(op):
    hints = {"readOnlyHint": VERBS[op.verb][0] == "get", "destructiveHint": op.verb == "delete"}
    described = {"name": op.name, "description": op.description}
    return described | {"inputSchema": op.schema, "annotations": hints}


def _openai(op):
    function = {"name": op.name, "description": op.description, "parameters": op.schema}
    return {"type": "function", "function": function}


def _openapi(found):
    def operation(op):
        parameters = [
            {"name": name, "in": "query", "schema": schema}
            for name, schema in op.schema["properties"].items()
        ]
        return {"operationId": op.name, "summary": op.description, "parameters": parameters}

    paths = {f"/{op.name}": {VERBS[op.verb][0]: operation(op)} for op in found}
    return {"openapi": "3.1.0", "info": {"title": "made", "version": "1"}, "paths": paths}


def _function(op):
    parameters = ", ".join(f"{field}: str" for field in op.fields)
    return f'def {op.name}({parameters}) -> str:\n    """{op.description}"""\n'


async def _serve(path):
    from mcp import types
    from mcp.server import Server
    from mcp.server.stdio import stdio_server

    listing = types.ListToolsResult.model_validate_json(Path(path).read_text())

    async def list_tools(context, params):
        return listing

    async def call_tool(context, params):
        return types.CallToolResult(content=[types.TextContent(type="text", text=params.name)])

    server = Server("made", on_list_tools=list_tools, on_call_tool=call_tool)
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


if __name__ == "__main__":
    import anyio

    anyio.run(_serve, sys.argv[1])
