"""A run's result in the terminal: a short table, then the verdict."""

from pathlib import Path

import typer

from toolsift.analysis import figures
from toolsift.analysis.report import REPORT, summary_json
from toolsift.analysis.summary import Summary
from toolsift.analysis.verdict import passes_product_gate, verdict
from toolsift.cli.output import print_json, print_table, say


def show_summary(summary: Summary, folder: Path, as_json: bool) -> None:
    if as_json:
        print_json({"folder": str(folder), **summary_json(summary)})
        return
    say(f"Router {summary.router}, agent {summary.agent}, {summary.suite}: {summary.tasks} tasks\n")
    header = ["Condition", "Pass", "Against FULL", "Recall", "Tokens", "Gate"]
    rows = [
        [
            name,
            figures.percent(found.pass_rate),
            figures.interval(found.comparison.lead if found.comparison else None),
            figures.percent(found.gate_recall),
            figures.number(found.tokens["total_input"]),
            found.product_gate.status if found.product_gate else figures.NONE,
            *([figures.number(found.cost, 5)] if summary.prices else []),
        ]
        for name, found in summary.conditions.items()
    ]
    print_table(header + ["Cost"] * bool(summary.prices), rows)
    words = verdict(summary)
    say("\n".join(["", words.headline, *(f"- {line}" for line in words.findings), words.claim]))
    say(f"{' '.join(words.notes)}\n\nReport: {folder / REPORT}")


def exit_for(summary: Summary, require_gate: bool) -> None:
    if summary.pending or (require_gate and not passes_product_gate(summary)):
        raise typer.Exit(1)
