"""`toolsift eval`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from toolsift.cli.options import BaseUrlOption
from toolsift.cli.output import JsonFlag, print_json, print_table, say
from toolsift.cli.router_options import AssistantName, EncoderName, Size, Sources, make_router
from toolsift.errors import InputError

_SHOWN_MISSES = 10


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
    found = make_router(catalog, encoder, assistant, base_url).route_many(
        [r.query for r in rows], k
    )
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
