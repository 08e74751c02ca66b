"""Writing `summary.json` and the self-contained `report.html`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from toolsift.analysis import figures
from toolsift.analysis.metrics import Prices
from toolsift.analysis.report import charts
from toolsift.analysis.run import MANIFEST, Run, read_manifest, write_manifest
from toolsift.analysis.summary import Summary, summarise
from toolsift.analysis.verdict import CHECK_NAMES, verdict
from toolsift.errors import InputError
from toolsift.storage import replacing, write_json

SUMMARY = "summary.json"
REPORT = "report.html"


def write_report(
    run: Run, folder: Path, prices: Prices | None = None, unseal: bool = False
) -> Summary:
    """A sealed suite's report has no transcripts, unless `unseal` opens them, which is recorded."""
    if folder.resolve() not in map(Path.resolve, run.folders) and (folder / MANIFEST).exists():
        raise InputError(f"{folder} holds another run; give another --out")
    sealed = run.manifest.suite.sealed
    if sealed and unseal:
        for source in run.folders:
            write_manifest(source, read_manifest(source).model_copy(update={"unsealed": True}))
        run = replace(run, manifest=run.manifest.model_copy(update={"unsealed": True}))
    summary = summarise(run, prices)
    folder.mkdir(parents=True, exist_ok=True)
    write_json(folder / SUMMARY, summary_json(summary))
    page = (
        environment()
        .get_template("report.html")
        .generate(
            summary=summary,
            manifest=run.manifest,
            verdict=verdict(summary),
            transcripts=None if sealed and not unseal else _transcripts(run),
        )
    )
    with replacing(folder / REPORT) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.writelines(page)
    return summary


def summary_json(summary: Summary) -> dict[str, object]:
    return {**vars(summary), "verdict": verdict(summary)}


def environment() -> Environment:
    templates = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        percent=figures.percent, interval=figures.interval, number=figures.number
    )
    templates.globals.update(charts=charts, check_names=CHECK_NAMES)
    return templates


def _transcripts(run: Run) -> Iterator[Markup]:
    for episode in run.transcripts():
        row = {
            "task": episode.semantic_task_id,
            "stratum": episode.task_stratum,
            "language": episode.language,
            "size": episode.catalog_size,
            "condition": episode.condition,
            "result": "too_large" if episode.too_large else episode.cause or "passed",
            "request": episode.request,
            "expected": episode.expected,
            "turns": episode.transcript,
        }
        # With no "<" in it, no text can close the element that holds it.
        yield Markup(orjson.dumps(row).decode().replace("<", "\\u003c"))
