"""`toolsift report` and `toolsift rescore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from toolsift.cli.options import PricesOption, RequireGateFlag, UnsealFlag
from toolsift.cli.output import JsonFlag, print_json, print_table, say, warn
from toolsift.errors import InputError

if TYPE_CHECKING:
    from toolsift.analysis.run import Run


def report(
    folders: Annotated[
        list[Path], Argument(help="One run, all the shards of one run, or two runs to compare.")
    ],
    out: Annotated[
        Path | None, Option(help="Where to write. Default: the run's folder, or runs/merged-….")
    ] = None,
    csv: Annotated[Path | None, Option(help="Also export the episodes to this file.")] = None,
    prices: PricesOption = None,
    unseal: UnsealFlag = False,
    require_gate: RequireGateFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Rebuild a report, merge shards, or compare two runs."""
    from toolsift.analysis.metrics import Prices
    from toolsift.analysis.report import write_report
    from toolsift.analysis.run import load_run, merge_shards
    from toolsift.analysis.spreadsheet import write_csv
    from toolsift.bench.merge import store_merged
    from toolsift.cli.results import exit_for, show_summary

    price_list = Prices.parse(prices) if prices else None
    runs = [load_run(folder) for folder in folders]
    if len(runs) == 1:
        run, folder = runs[0], out or folders[0]
    elif any(run.manifest.shard[1] > 1 for run in runs):
        merged = merge_shards(runs)
        folder = out or Path("runs", f"merged-{merged.manifest.digest[:8]}")
        run = store_merged(merged, folder)
    else:
        if out or csv or prices or unseal or require_gate:
            raise InputError("a comparison of two runs takes no option but --json")
        _compare(runs, as_json)
        return
    if csv and run.manifest.suite.sealed and not unseal:
        raise InputError("--csv lists a sealed suite's rows one by one, so it needs --unseal")
    summary = write_report(run, folder, price_list, unseal)
    if csv:
        write_csv(csv, run.episodes)
    show_summary(summary, folder, as_json)
    exit_for(summary, require_gate)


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


def _compare(runs: list["Run"], as_json: bool) -> None:
    from toolsift.analysis.compare import compare_runs
    from toolsift.analysis.figures import percent
    from toolsift.analysis.verdict import finding_text

    if len(runs) != 2:
        raise InputError("give two runs to compare; more folders must be the shards of one run")
    result = compare_runs(*runs)
    if as_json:
        print_json(result)
    else:
        for label, run in zip("AB", runs, strict=True):
            manifest = run.manifest
            bound = " (upper bound)" * manifest.agent.scripted
            say(f"{label}: {run.folders[0]}: {manifest.router.name}, {manifest.agent.name}{bound}")
        say(f"They differ in: {', '.join(result.differences) or 'nothing'}\n")
        print_table(
            ["Condition", "Tasks", "A", "B", "B against A"],
            [
                [
                    name,
                    found.comparison.tasks,
                    percent(found.first_pass_rate),
                    percent(found.second_pass_rate),
                    finding_text(found.comparison),
                ]
                for name, found in result.conditions.items()
            ],
        )
    if unfinished := [str(run.folders[0]) for run in runs if run.pending]:
        warn(f"Unfinished, so compared only in part: {', '.join(unfinished)}")
        raise typer.Exit(1)
