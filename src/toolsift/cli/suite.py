"""`toolsift suite`: authoring and sealing a suite."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from toolsift.cli.options import split
from toolsift.cli.output import JsonFlag, print_json, say
from toolsift.errors import InputError, ToolsiftError

app = typer.Typer(help="Author, check and seal a suite.", no_args_is_help=True)

SuiteArgument = Annotated[str, Argument(help="heldout, dev, controlled or a folder.")]


@app.command()
def plan(
    suite: Annotated[
        str | None,
        Argument(help="Take the name and design of this suite. Default: the protocol's."),
    ] = None,
    name: Annotated[str | None, Option(help="The prefix of the slots' ids.")] = None,
    strata: Annotated[str | None, Option(metavar="A,B")] = None,
    languages: Annotated[str | None, Option(metavar="en,ko")] = None,
    per_cell: Annotated[int | None, Option(min=1, help="Tasks in each cell.")] = None,
    discordance: Annotated[
        float, Option(min=0.0001, max=1, help="Share of tasks on which two conditions differ.")
    ] = 0.1,
    out: Annotated[Path | None, Option(help="Write the slots here, as JSON Lines.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Lay out a design's empty slots, and print its precision and power."""
    from toolsift.analysis.bootstrap import MARGIN
    from toolsift.storage import parse, write_json_lines
    from toolsift.suite.config import locate, read_config
    from toolsift.suite.plan import Design, precision

    config = read_config(locate(suite)) if suite else None
    changes = {"strata": split(strata), "languages": split(languages), "per_cell": per_cell}
    settings = config.design.model_dump() if config and config.design else {}
    design = parse(Design, settings | {k: v for k, v in changes.items() if v}, "the design")
    slots = design.slots(name or (config.name if config else "heldout"))
    found = precision(len(slots), discordance, MARGIN)
    if out:
        if out.exists():
            raise InputError(f"{out} exists; give a new file")
        write_json_lines(out, slots)
    if as_json:
        print_json({**vars(found), "slots": slots})
        return
    say(f"{len(slots):,} slots in {len(design.strata)} strata × {len(design.languages)} languages")
    say(
        f"Worst-case 95% half-width: {found.worst_half_width * 100:.2f}pp; "
        f"2pp would take {found.tasks_for_margin:,} tasks"
    )
    say(
        f"If {discordance:.0%} of tasks differ: half-width {found.half_width * 100:.2f}pp, and a "
        f"router as good as FULL clears −2pp with power {found.power:.0%}"
    )
    say(f"Slots: {out}" if out else "--out FILE writes the slots.")


@app.command()
def validate(suite: SuiteArgument, as_json: JsonFlag = False) -> None:
    """Check the rows' identity: each slot filled once as planned, and each request unique."""
    from toolsift.suite import identity
    from toolsift.suite.config import locate

    found = identity.validate(locate(suite))
    if as_json:
        print_json(found)
    else:
        say(
            "\n".join(
                [*found.violations, f"{found.tasks} tasks, {len(found.violations)} violations"]
            )
        )
        say(f"identity SHA-256:        {found.identity_sha256}")
        say(f"request content SHA-256: {found.query_content_sha256}")
    raise typer.Exit(bool(found.violations))


@app.command()
def audit(
    suite: SuiteArgument,
    against: Annotated[
        list[str] | None, Option(metavar="SUITE", help="Another suite that it must not overlap.")
    ] = None,
    meaning: Annotated[
        bool, Option(help="Look for translations and paraphrases, which needs an encoder.")
    ] = True,
    as_json: JsonFlag = False,
) -> None:
    """Look for templates, translations, overlap, give-aways and labels that can't be met."""
    from toolsift.suite import audit as auditing
    from toolsift.suite.config import locate
    from toolsift.suite.suite import load_suite

    audited = load_suite(suite)
    named = [locate(name, beside=locate(suite)) for name in audited.config.audit.apart_from]
    others = dict.fromkeys(path.resolve() for path in [*named, *map(locate, against or [])])
    found = auditing.audit(audited, [load_suite(folder) for folder in others], by_meaning=meaning)
    if as_json:
        print_json(found)
    else:
        for finding in found.findings:
            say(": ".join(filter(None, [finding.check, ", ".join(finding.tasks), finding.detail])))
        for name, value in found.figures.items():
            say(f"{name.replace('_', ' ')}: {round(value, 3)}")
        say(f"{len(found.findings)} findings" + ("" if meaning else "; meaning was not compared"))
    raise typer.Exit(bool(found.findings))


@app.command()
def freeze(suite: SuiteArgument, as_json: JsonFlag = False) -> None:
    """Seal the tasks, their worlds and each catalog in freeze.json."""
    from toolsift.suite import freeze as sealing
    from toolsift.suite.config import locate
    from toolsift.suite.suite import load_suite

    seal = sealing.freeze(load_suite(suite), locate(suite))
    _show_seal(seal.suite, len(seal.contents.tasks), seal.sha256, as_json)


@app.command()
def verify(suite: SuiteArgument, as_json: JsonFlag = False) -> None:
    """Check that nothing has changed since the freeze."""
    from toolsift.suite import freeze as sealing
    from toolsift.suite.suite import load_suite

    seal = sealing.verify(load_suite(suite))
    if seal is None:
        raise ToolsiftError(f"{suite} is not frozen; run `toolsift suite freeze`")
    _show_seal(seal.suite, len(seal.contents.tasks), seal.sha256, as_json)


@app.command()
def export(suite: SuiteArgument, folder: Path, as_json: JsonFlag = False) -> None:
    """Write tasks.jsonl, and each catalog as an MCP tool list."""
    from toolsift.suite import export as exporting
    from toolsift.suite.suite import load_suite

    files = [str(path) for path in exporting.export(load_suite(suite), folder)]
    if as_json:
        print_json({"files": files})
    else:
        say("\n".join(files))


@app.command()
def init(
    folder: Path,
    tools: Annotated[list[str], Option(metavar="SOURCE", help="Your tools; may be repeated.")],
    as_json: JsonFlag = False,
) -> None:
    """Start a small working suite on your own tools."""
    from toolsift.catalog import Catalog
    from toolsift.suite.starter import start_suite

    count = start_suite(Catalog.load(*tools), folder)
    if as_json:
        print_json({"folder": str(folder), "tasks": count})
    else:
        say(f"Wrote {count} starter tasks to {folder / 'tasks'}. Rewrite them as people would ask.")
        say(f"Run them with: toolsift bench --suite {folder.resolve()}")


def _show_seal(name: str, tasks: int, sha256: str, as_json: bool) -> None:
    if as_json:
        print_json({"suite": name, "tasks": tasks, "sha256": sha256})
    else:
        say(f"{name} is frozen and unchanged: {tasks} tasks, SHA-256 {sha256}")
