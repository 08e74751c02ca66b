"""Other projects' routers, each as `factory(catalog)` that gives `route(request, k)`.

Each also works as `toolsift bench --router router_peers:NAME`, from this folder. They need
`pip install schemarouter fastmcp ratel-ai graph-tool-call bm25s sentence-transformers`.
"""

import asyncio
import os
from collections import defaultdict

import numpy as np

from toolsift.catalog.definitions import to_mcp
from toolsift.catalog.portable import portable_names

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def schemarouter(catalog):
    from schemarouter import InMemoryRegistry, SchemaPlanner
    from schemarouter.adapters.mcp import tool_from_mcp

    services, routes = defaultdict(list), {}
    for tool in catalog:
        service, _, operation = tool.name.rpartition(".")
        service = service.replace(".", "_") or "tools"
        services[service].append({**to_mcp(tool), "name": operation})
        routes[service, operation] = tool.name
    registry = InMemoryRegistry()
    for service, definitions in services.items():
        registry.register(tool_from_mcp(service, definitions))
    planner = SchemaPlanner(registry, structural_retrieval=True)

    def route(request, k):
        found = planner.retrieve_routes(request, k=k).candidates
        return [routes[candidate.tool, candidate.endpoint] for candidate in found]

    return route


def fastmcp(catalog):
    from fastmcp.server.transforms.search.bm25 import BM25SearchTransform
    from fastmcp.tools import Tool

    routes = {name: route for route, name in portable_names(catalog.names).items()}
    tools = [
        Tool(
            name=name,
            description=catalog[route].description,
            parameters=catalog[route].input_schema,
        )
        for name, route in routes.items()
    ]
    transform = BM25SearchTransform()
    asyncio.run(transform._search(tools, "build the index"))
    # Straight to its index: its own search also hashes the whole catalog on every request.
    return lambda request, k: [routes[tools[at].name] for at in transform._index.query(request, k)]


def ratel(catalog):
    from ratel_ai import ExecutableTool, ToolCatalog

    index = ToolCatalog()

    async def register():
        await index.register(
            ExecutableTool(
                t.name, t.name, t.description, t.input_schema, t.output_schema or {}, execute=print
            )
            for t in catalog
        )

    asyncio.run(register())
    return lambda request, k: [hit.tool_id for hit in index.search(request, k)]


def graph_tool_call(catalog):
    from graph_tool_call import ToolGraph

    graph = ToolGraph()
    graph.ingest_mcp_tools([to_mcp(tool) for tool in catalog])
    return lambda request, k: [tool.name for tool in graph.retrieve(request, top_k=k)][:k]


def bm25s(catalog):
    names = catalog.names
    index, tokenize = _bm25s(catalog)

    def route(request, k):
        places, _ = index.retrieve(tokenize([request]), k=min(k, len(names)), show_progress=False)
        return [names[place] for place in places[0]]

    return route


def hybrid(catalog):
    """The cosine of a multilingual MiniLM, plus a quarter of BM25 scaled to its best."""
    from sentence_transformers import SentenceTransformer

    names = catalog.names
    index, tokenize = _bm25s(catalog)
    model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    texts = [f"{tool.name}. {tool.description}" for tool in catalog]
    vectors = model.encode(texts, normalize_embeddings=True)

    def route(request, k):
        scores = vectors @ model.encode(request, normalize_embeddings=True)
        if words := tokenize([request])[0]:
            lexical = index.get_scores(words)
            scores += 0.25 * lexical / (lexical.max() or 1)
        return [names[place] for place in np.argsort(-scores)[:k]]

    return route


def _bm25s(catalog):
    import bm25s
    import Stemmer

    from toolsift.routing.words import spaced

    stemmer = Stemmer.Stemmer("english")

    def tokenize(texts):
        return bm25s.tokenize(texts, stemmer=stemmer, return_ids=False, show_progress=False)

    index = bm25s.BM25()
    texts = [
        spaced(" ".join([tool.name, *tool.inputs])) + " " + tool.description for tool in catalog
    ]
    index.index(tokenize(texts), show_progress=False)
    return index, tokenize
