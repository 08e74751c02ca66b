"""`toolsift rescore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from toolsift.cli.output import JsonFlag, warn


def rescore(
    folder: Annotated[Path, Argument(help="A run folder.")],
    out: Annotated[Path, Option(help="A new folder for the result.")],
    suite: Annotated[str | None, Option(help="Default: the built-in suite that it ran.")] = None,
    tools: Annotated[list[str] | None, Option(metavar="SOURCE", help="As for bench.")] = None,
    queries: Annotated[Path | None, Option(help="As for bench.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Score a run again from its journal, with no model."""
    from toolsift.analysis.report import write_report
    from toolsift.analysis.run import load_run
    from toolsift.bench import rescore as journal
    from toolsift.bench.options import Options
    from toolsift.cli.results import exit_for, show_summary

    run = load_run(folder)
    name = suite or (None if queries else run.manifest.suite.name)
    labelled = Options(suite=name, tools=tuple(tools or ()), queries=queries).load_suite()
    summary = write_report(journal.rescore(run, labelled, out), out)
    show_summary(summary, out, as_json)
    if summary.pending:
        warn(f"Pending episodes need the agent: repeat the bench command with --out {out}")
    exit_for(summary, require_gate=False)
