"""`toolsift report`."""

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
    from toolsift.analysis.run import load_run
    from toolsift.analysis.spreadsheet import write_csv
    from toolsift.cli.results import exit_for, show_summary

    price_list = Prices.parse(prices) if prices else None
    runs = [load_run(folder) for folder in folders]
    if len(runs) == 1:
        run, folder = runs[0], out or folders[0]
    elif any(run.manifest.shard[1] > 1 for run in runs):
        from toolsift.bench.merge import merge_shards, store_merged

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
