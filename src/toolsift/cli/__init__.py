"""The command line. It parses, calls and prints; each command imports what it needs as it runs."""

import sys
from io import TextIOWrapper

import typer

from toolsift.cli import bench, evaluate, report, rescore, route, serve, study, suite
from toolsift.cli.output import warn
from toolsift.errors import InputError, ToolsiftError

app = typer.Typer(
    help="Show an agent five tools instead of five hundred, and measure whether that helped.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("bench")(bench.bench)
app.command("report")(report.report)
app.command("rescore")(rescore.rescore)
app.add_typer(suite.app, name="suite")
app.command("study")(study.study)
app.command("route")(route.route)
app.command("eval")(evaluate.evaluate)
app.command("serve")(serve.serve)


def main() -> None:
    """Exits with 0 when done, 1 when incomplete or a check failed, and 2 on bad usage or input."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except ToolsiftError as error:
        warn(f"error: {error}")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except OSError as error:
        warn(f"error: {error}")
        sys.exit(1)
