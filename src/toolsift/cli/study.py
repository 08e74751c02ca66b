"""`toolsift study`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from toolsift.cli.options import (
    BaseUrlOption,
    ClusterOption,
    ConcurrencyOption,
    MaxTokensOption,
    numbers,
    split,
)
from toolsift.cli.output import JsonFlag, print_json, print_table, say, warn

if TYPE_CHECKING:
    from toolsift.bench.study.conveyor import StudyStatus


def study(
    file: Annotated[str, Argument(help="A preregistration in TOML, or `protocol` for ours.")],
    out: Annotated[Path | None, Option(help="The study's folder. The same one resumes.")] = None,
    status: Annotated[bool, Option("--status", help="Only show where it stands.")] = False,
    until: Annotated[str | None, Option(metavar="STAGE", help="Stop after this stage.")] = None,
    sizes: Annotated[str | None, Option(help="For now, play only these catalog sizes.")] = None,
    conditions: Annotated[str | None, Option(help="For now, play only these conditions.")] = None,
    base_url: BaseUrlOption = None,
    cluster: ClusterOption = None,
    concurrency: ConcurrencyOption = None,
    max_tokens: MaxTokensOption = None,
    require_gate: Annotated[
        bool, Option("--require-gate", help="Exit with 1 unless the claim gate is met.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Run a preregistered series of stages, and apply the claim gate."""
    from toolsift.analysis.gates import Status
    from toolsift.bench.conditions import parse_conditions
    from toolsift.bench.controls import Allowance, Budget
    from toolsift.bench.options import Options
    from toolsift.bench.study.conveyor import PART_PLAYED, Study
    from toolsift.bench.study.preregistration import PROTOCOL
    from toolsift.cli.progress import resume_hint, watching

    conveyor = Study(PROTOCOL if file == "protocol" else Path(file), out)
    stopped = None
    if not status:
        only = tuple(condition.name for condition in parse_conditions(split(conditions)))
        allowance = Allowance(Budget(max_tokens), cluster, numbers("--sizes", split(sizes)), only)
        base = Options(base_url=base_url, concurrency=concurrency)
        with watching() as bar:
            stopped = conveyor.run(base, bar, allowance, until)
    standing = conveyor.status()
    if as_json:
        print_json(standing)
    else:
        _show(standing)
    if stopped == PART_PLAYED:
        warn(f"Stopped: {stopped}. Leave those options out to play the rest.")
    elif stopped:
        warn(f"Stopped: {stopped}\n{resume_hint(conveyor.folder)}")
    met = any(gate.status is Status.MET for gate in standing.claim.values())
    unfinished = any(stage.state != "ended" for stage in standing.stages)
    raise typer.Exit(unfinished or (require_gate and not met))


def _show(standing: "StudyStatus") -> None:
    say(f"Study {standing.name}, preregistration SHA-256 {standing.preregistration}\n")
    rows = []
    for stage in standing.stages:
        result = stage.verdict.headline if stage.verdict else ""
        if gate := stage.promotion:
            checks = (f"{c.name}: {c.status} ({c.figure})" for c in gate.checks.values())
            result = "\n".join([f"Promotion gate: {gate.status}.", *checks])
        pending = "" if stage.pending is None else f"{stage.pending:,}"
        rows.append([stage.name, stage.state, f"{stage.episodes:,}", pending, result])
    print_table(["Stage", "State", "Episodes", "Pending", "Result"], rows)
    say(f"\nCondition manifest: {', '.join(standing.conditions) or 'not fixed yet'}\n")
    if gates := list(standing.claim.values()):
        print_table(
            ["Criterion", *standing.claim],
            [
                [
                    f"{number}. {first.name}",
                    *(f"{gate.checks[key].status} ({gate.checks[key].figure})" for gate in gates),
                ]
                for number, (key, first) in enumerate(gates[0].checks.items(), start=1)
            ],
        )
        say()
    say(standing.verdict)
