"""`toolsift serve`."""

import logging
import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from toolsift.cli.output import warn
from toolsift.errors import InputError


def serve(
    configs: Annotated[
        list[Path],
        typer.Argument(metavar="CONFIG...", help="An MCP client's config; several are combined."),
    ],
    http: Annotated[
        str | None,
        typer.Option(
            metavar="[HOST:]PORT",
            help="Serve streamable HTTP, not stdio. Beyond loopback, set TOOLSIFT_TOKEN.",
        ),
    ] = None,
    encoder: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="The router's encoder; 'none' matches words only."),
    ] = None,
) -> None:
    """Run an MCP gateway in front of MCP servers and OpenAPI services."""
    import anyio

    from toolsift.catalog.config import read_configs
    from toolsift.models.encoder import DEFAULT
    from toolsift.routing.router import Router
    from toolsift.serve import transports

    config = read_configs(configs)
    if not config.servers and not config.apis:
        raise InputError(f"{configs[0]}: nothing to serve; add an entry under mcpServers or apis")
    token = os.environ.get(transports.TOKEN_VARIABLE)
    transport = transports.stdio if http is None else transports.http(http, token)
    make_router = partial(Router, encoder=None if encoder == "none" else encoder or DEFAULT)
    log = logging.getLogger("toolsift")
    log.setLevel(logging.INFO)
    log.handlers = [_Stderr()]
    anyio.run(transports.run, config, make_router, transport)


class _Stderr(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warn(record.getMessage())
