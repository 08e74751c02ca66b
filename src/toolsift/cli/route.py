"""`toolsift route` and `toolsift eval`: the router on the user's own tools."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toolsift.cli.options import BaseUrlOption
from toolsift.cli.output import JsonFlag, print_json, print_table, say, warn
from toolsift.errors import InputError

if TYPE_CHECKING:
    from toolsift.catalog import Catalog
    from toolsift.routing.router import Router

Sources = Annotated[
    list[str],
    typer.Option(
        "--tools",
        metavar="SOURCE",
        help="A tool list, an OpenAPI document or an MCP config. Repeat it for several.",
    ),
]
Size = Annotated[int, typer.Option("-k", "--k", min=1, help="How many tools a shortlist holds.")]
EncoderName = Annotated[
    str | None,
    typer.Option(
        "--encoder",
        metavar="NAME",
        help="A Hugging Face model, a folder, openai:MODEL, or none to route by words alone.",
    ),
]
AssistantName = Annotated[
    str | None,
    typer.Option(
        "--assistant",
        metavar="MODEL",
        help="A chat model that restates each request: local, openai:MODEL or anthropic:MODEL.",
    ),
]
_SHOWN_MISSES = 10


def route(
    request: Annotated[str, typer.Argument(help="What you want done, in any language.")],
    tools: Sources,
    k: Size = 5,
    encoder: EncoderName = None,
    assistant: AssistantName = None,
    base_url: BaseUrlOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the shortlist for a request, and why each tool is on it."""
    from toolsift.catalog import Catalog
    from toolsift.routing.request import recent_texts

    # An empty request should fail before any model is downloaded.
    recent_texts(request)
    shortlist = _router(Catalog.load(*tools), encoder, assistant, base_url).explain(request, k)
    if as_json:
        matches = [
            {"name": m.tool.name, "effect": m.tool.effect, "score": m.score, "reasons": m.reasons}
            for m in shortlist.matches
        ]
        doubt = shortlist.probably_nothing_fits
        print_json({"tools": matches, "fit": shortlist.fit, "probably_nothing_fits": doubt})
        return
    print_table(
        ["Tool", "Effect", "Score", "Why"],
        [
            (m.tool.name, m.tool.effect.value, f"{m.score:.2f}", "; ".join(m.reasons))
            for m in shortlist.matches
        ],
    )
    if shortlist.probably_nothing_fits:
        warn(f"Probably nothing fits: the chance that a tool serves this is {shortlist.fit:.0%}.")


def evaluate(
    tools: Sources,
    queries: Annotated[
        Path,
        typer.Option(
            metavar="FILE",
            help="Labelled requests as JSON Lines or CSV: query, required and, if known, language.",
        ),
    ],
    k: Size = 5,
    encoder: EncoderName = None,
    assistant: AssistantName = None,
    base_url: BaseUrlOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure the router on your own labelled requests."""
    from toolsift.analysis.retrieval import retrieval_metrics
    from toolsift.catalog import Catalog
    from toolsift.suite.labelled import read_labelled

    catalog = Catalog.load(*tools)
    labelled = read_labelled(queries, catalog)
    rows = [row for row in labelled if row.required]
    if not rows:
        raise InputError(f"{queries}: no request names a required tool, so there is no recall")
    found = _router(catalog, encoder, assistant, base_url).route_many([r.query for r in rows], k)
    cases = [(row, [tool.name for tool in shown]) for row, shown in zip(rows, found, strict=True)]

    def measure(language: str | None) -> dict[str, float]:
        chosen = [(row, shown) for row, shown in cases if language in (None, row.language)]
        metrics = retrieval_metrics(([(n,) for n in row.required], shown) for row, shown in chosen)
        return asdict(metrics) if metrics else {}

    overall = measure(None)
    languages = {language: measure(language) for language in sorted({r.language for r in rows})}
    misses = [
        {"query": row.query, "missing": missing, "shortlist": shown}
        for row, shown in cases
        if (missing := [name for name in row.required if name not in shown])
    ]
    skipped = len(labelled) - len(rows)
    if as_json:
        print_json(
            {"k": k, **overall, "skipped": skipped, "languages": languages, "misses": misses}
        )
        return
    groups = {"all": overall, **(languages if len(languages) > 1 else {})}
    print_table(
        ["Language", "Requests", f"Recall@{k}", "Full coverage", "MRR", "nDCG"],
        [(name, *_cells(metrics)) for name, metrics in groups.items()],
    )
    if skipped:
        say(f"\nRequests left out for needing no tool: {skipped}.")
    if misses:
        say(f"\nRequests with a miss: {len(misses)}. --json lists them all.")
        print_table(
            ["Request", "Missing"],
            [(miss["query"], ", ".join(miss["missing"])) for miss in misses[:_SHOWN_MISSES]],
        )


def _cells(metrics: dict[str, float]) -> list[object]:
    shares = [f"{metrics[name]:.1%}" for name in ("recall", "coverage")]
    return [metrics["requests"], *shares, f"{metrics['mrr']:.3f}", f"{metrics['ndcg']:.3f}"]


def _router(
    catalog: "Catalog", encoder: str | None, assistant: str | None, base_url: str | None
) -> "Router":
    from toolsift.models.encoder import DEFAULT, load_encoder
    from toolsift.models.load import load_model
    from toolsift.routing.router import Router

    model = load_model(assistant, base_url) if assistant else None
    if encoder == "none":
        return Router(catalog, None, model)
    return Router(catalog, load_encoder(encoder, base_url) if encoder else DEFAULT, model)
