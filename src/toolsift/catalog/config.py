"""A client's MCP config as it is, and what toolsift adds: APIs, effects and approvals."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from toolsift.catalog.document import read_document
from toolsift.catalog.openapi import Operation, read_operations, server_url
from toolsift.catalog.sources import CONFIG_KEYS
from toolsift.catalog.tool import Effect
from toolsift.catalog.variables import expand
from toolsift.errors import InputError
from toolsift.storage import parse

Text = Annotated[
    str, BeforeValidator(lambda v: str(v).lower() if isinstance(v, int | float) else v)
]


class Server(BaseModel):
    """Clients add keys of their own, so unknown ones are let be. `${VAR}` is still unexpanded."""

    model_config = ConfigDict(frozen=True)

    type: str | None = None
    command: str | None = None
    args: list[Text] = Field([], repr=False)
    cwd: str | None = None
    env: dict[str, Text] = Field({}, repr=False)
    env_file: str | None = Field(None, alias="envFile")
    url: str | None = Field(None, validation_alias=AliasChoices("url", "serverUrl"), repr=False)
    headers: dict[str, Text] = Field({}, repr=False)
    disabled: bool = False
    origin: Path


class Api(BaseModel):
    """An HTTP service that an OpenAPI document describes."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    spec: str
    url: str | None = Field(None, repr=False)
    headers: dict[str, Text] = Field({}, repr=False)
    query: dict[str, Text] = Field({}, repr=False)
    origin: Path

    def read(self) -> tuple[list[Operation], str]:
        """The operations, less the arguments that the config supplies, and the service's URL."""
        path = self.origin.parent / Path(expand(self.spec, self.origin)).expanduser()
        document = read_document(path)
        supplied = {("header", name.lower()) for name in self.headers}
        supplied |= {("query", name.lower()) for name in self.query}
        return read_operations(document, path, supplied), self.url or server_url(document)


class Config(BaseModel):
    model_config = ConfigDict(frozen=True)

    servers: dict[str, Server] = {}
    apis: dict[str, Api] = {}
    effects: dict[str, Effect] = {}
    approve: list[str] = []
    timeout: float = Field(default=60, gt=0, allow_inf_nan=False)


def parse_config(document: Any, path: Path) -> Config:
    if not isinstance(document, dict) or not document.keys() & CONFIG_KEYS:
        raise InputError(
            f"{path}: not a config; expected one of the keys {', '.join(CONFIG_KEYS)}. "
            'An OpenAPI document is named in one, as {"apis": {"NAME": {"spec": "FILE"}}}'
        )
    for key in document.keys() - CONFIG_KEYS:
        if close := get_close_matches(key, CONFIG_KEYS, n=1, cutoff=0.85):
            raise InputError(f"{path}: unknown key {key!r} (did you mean {close[0]!r}?)")
    servers = _section(document, "mcpServers", path) | _section(document, "servers", path)
    parts = {"servers": servers, "apis": _section(document, "apis", path)}
    config = parse(Config, _without_nulls(document) | parts, path)
    enabled = {name: server for name, server in config.servers.items() if not server.disabled}
    return config.model_copy(update={"servers": enabled})


def read_configs(paths: Sequence[Path]) -> Config:
    """Several files as one, so that a client's own file can stay as it is."""
    total = Config()
    for path in paths:
        part = parse_config(read_document(path), path)
        names = [*total.servers, *total.apis, *part.servers, *part.apis]
        if twice := [name for name in names if names.count(name) > 1]:
            raise InputError(f"{path}: two servers are named {twice[0]!r}; rename one")
        total = Config(
            servers=total.servers | part.servers,
            apis=total.apis | part.apis,
            effects=total.effects | part.effects,
            approve=total.approve + part.approve,
            timeout=part.timeout if "timeout" in part.model_fields_set else total.timeout,
        )
    return total


def _section(document: dict[str, Any], key: str, path: Path) -> dict[str, Any]:
    section = document.get(key) or {}
    if not isinstance(section, dict) or not all(isinstance(v, dict) for v in section.values()):
        raise InputError(f"{path}: {key} must be an object with the settings under each name")
    return {name: _without_nulls(entry) | {"origin": path} for name, entry in section.items()}


def _without_nulls(settings: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if value is not None}
