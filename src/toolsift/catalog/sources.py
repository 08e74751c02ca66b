"""Telling what kind of source something is, and reading it."""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from toolsift.catalog.definitions import from_list
from toolsift.catalog.document import read_document
from toolsift.catalog.merge import merge, unmatched, unused
from toolsift.catalog.tool import Tool
from toolsift.errors import InputError, ToolsiftError
from toolsift.imports import load_callable
from toolsift.limits import check_limits

if TYPE_CHECKING:
    from toolsift.catalog.config import Config

Source = str | PathLike[str] | Callable[..., Any] | dict[str, Any] | list[Any]

CONFIG_KEYS = ("mcpServers", "servers", "apis", "effects", "approve", "timeout")
_CALLABLE = re.compile(r"[\w.]{2,}:[\w.]+")

log = logging.getLogger("toolsift")


def load_tools(sources: Sequence[Source]) -> list[Tool]:
    groups: dict[str, list[Tool]] = {}
    configs: list[Config] = []
    for source in sources:
        label, found = _read(source)
        if isinstance(found, list):
            groups[unused(label, groups)] = found
        else:
            configs.append(found)
    problems: list[str] = []
    for config in configs:
        for label, tools in _configured(config, problems):
            groups[unused(label, groups)] = tools
    effects = {rule: effect for config in configs for rule, effect in config.effects.items()}
    entries = merge(groups, effects)
    if not entries and problems:
        raise ToolsiftError(f"no server gave any tools: {'; '.join(problems)}")
    if not entries:
        names = ", ".join(str(s) for s in sources if isinstance(s, str | PathLike)) or "the sources"
        raise InputError(f"no tools in {names}; give a tool list, OpenAPI document or MCP config")
    complaints = [f"effects: {complaint}" for complaint in unmatched(effects, entries)]
    # With a server down, a rule may well be about one of its tools.
    if complaints and not problems:
        raise InputError(complaints[0])
    for problem in problems + complaints:
        log.warning("%s", problem)
    return [entry.tool for entry in entries]


def _read(source: Source) -> "tuple[str, list[Tool] | Config]":
    """A label that can tell the source's tools from another's, and what the source holds."""
    if isinstance(source, str) and _CALLABLE.fullmatch(source):
        source = load_callable(source)
    if callable(source):
        source = [source]
    if isinstance(source, list) and source and all(map(callable, source)):
        from toolsift.catalog.functions import from_functions

        return source[0].__module__.rpartition(".")[2], from_functions(source)
    if not isinstance(source, str | PathLike):
        check_limits(source, "the source")
        return "tools", _interpret(source, Path("<source>"))
    if re.match(r"https?://", str(source)):
        raise InputError("a source can't be a URL; download it, or name the server in a config")
    path = Path(source)
    if path.suffix.lower() == ".py":
        from toolsift.catalog.functions import from_file

        return path.stem, from_file(path)
    return path.name.lstrip(".").partition(".")[0], _interpret(read_document(path), path)


def _interpret(document: Any, path: Path) -> "list[Tool] | Config":
    match document:
        case list(rows) | {"tools": list(rows)} | {"result": {"tools": list(rows)}}:
            tools = from_list(rows, path)
            if isinstance(document, dict) and "effects" in document:
                raise InputError(f"{path}: put effects in a file of their own, as another source")
            return tools
        case {"openapi": _} | {"swagger": _}:
            from toolsift.catalog.openapi import read_operations

            return [operation.tool for operation in read_operations(document, path)]
        case dict() if document.keys() & CONFIG_KEYS:
            from toolsift.catalog.config import parse_config

            return parse_config(document, path)
    raise InputError(
        f"{path}: not a tool source; expected a list of tools, or an object with one of the keys "
        "tools, openapi, swagger, mcpServers, servers, apis and effects"
    )


def _configured(config: "Config", problems: list[str]) -> Iterator[tuple[str, list[Tool]]]:
    for label, api in config.apis.items():
        yield label, [operation.tool for operation in api.read()[0]]
    if config.servers:
        from toolsift.catalog.connect import list_servers

        for label, outcome in list_servers(config).items():
            if isinstance(outcome, str):
                problems.append(f"server {label!r} is unavailable: {outcome}")
            else:
                yield label, outcome
