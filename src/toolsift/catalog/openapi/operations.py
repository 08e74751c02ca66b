"""Each operation of a document as a tool, with what it takes to call it."""

import logging
import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from toolsift.catalog.merge import unused
from toolsift.catalog.openapi.arguments import (
    FORM,
    MULTIPART,
    Argument,
    best_media_type,
    by_name,
    from_parameters,
    spread,
)
from toolsift.catalog.openapi.references import Schemas, follow
from toolsift.catalog.tool import Effect, Schema, Tool, name_words
from toolsift.errors import InputError

_READS = ("get", "head", "options", "trace")
_METHODS = (*_READS, "post", "put", "patch", "delete")
# Many APIs destroy by POST, and a few by GET: Slack has `chat.delete` and `auth.revoke`.
_DESTROYS = {
    *("delete", "remove", "destroy", "purge", "erase", "wipe", "drop", "truncate", "clear"),
    *("cancel", "revoke", "terminate", "uninstall", "reset", "void", "kick", "ban", "prune"),
}

log = logging.getLogger("toolsift")


@dataclass(frozen=True)
class Operation:
    tool: Tool
    method: str
    path: str
    arguments: dict[str, Argument] = field(hash=False)
    media_type: str
    needs_body: bool


def read_operations(
    document: Any, place: object, supplied: Container[tuple[str, str]] = ()
) -> list[Operation]:
    """`supplied` holds the location and lower-case name of each parameter to leave out."""
    with _at(place):
        version = str(document.get("openapi") or document.get("swagger"))
        if not re.match(r"2(\.0)?$|3(\.[01]\b|$)", version):
            raise InputError(f"version {version:.20} is not OpenAPI 3.0, 3.1 or Swagger 2")
        inputs, outputs = Schemas(document, request=True), Schemas(document, request=False)
        found = list(_walk(document))
        reserved = {str(spec.get("operationId")) for _, _, spec in found}
        operations: dict[str, Operation] = {}
        for method, path, spec in found:
            name = str(spec.get("operationId") or "").strip()
            if not name or name in operations:
                words = [name or method, *([method] if name else []), *re.findall(r"\w+", path)]
                name = unused("_".join(words), reserved)
                reserved.add(name)
            with _at(f"{method.upper()} {path}"):
                arguments, media_type, needs_body = _request(document, path, spec, inputs, supplied)
                tool = Tool(
                    name,
                    _description(spec) or f"{method.upper()} {path}",
                    inputs.complete(_input_schema(arguments)),
                    _output_schema(document, spec, outputs),
                    _effect(method, path, name),
                )
            operations[name] = Operation(
                tool, method.upper(), path, arguments, media_type, needs_body
            )
    if missing := inputs.missing | outputs.missing:
        note = "%s: %d $ref(s), such as %r, are not in the document; any value passes for them"
        log.warning(note, place, len(missing), min(missing))
    return list(operations.values())


def server_url(document: dict[str, Any]) -> str:
    """The service's address as the document gives it, which may be relative or empty."""
    with _at("servers"):
        if "host" in document:
            schemes = document.get("schemes") or ["https"]
            scheme = "https" if "https" in schemes else schemes[0]
            return f"{scheme}://{document['host']}{document.get('basePath') or ''}"
        server = (document.get("servers") or [{}])[0]
        url = str(server.get("url", ""))
        for name, variable in (server.get("variables") or {}).items():
            url = url.replace(f"{{{name}}}", str(variable["default"]))
        return url


@contextmanager
def _at(place: object) -> Iterator[None]:
    """Real documents break the specification too often to be validated whole beforehand."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    except KeyError as error:
        raise InputError(f"{place}: not valid OpenAPI: {error} is missing or unknown") from error
    except (AttributeError, TypeError, ValueError, StopIteration) as error:
        raise InputError(f"{place}: not valid OpenAPI: a part has the wrong type") from error


def _walk(document: dict[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for path, node in (document.get("paths") or {}).items():
        if path.startswith("x-"):
            continue
        with _at(path):
            item = follow(document, node or {})
            for method, spec in item.items():
                if method.lower() in _METHODS:
                    nodes = [*(item.get("parameters") or []), *(spec.get("parameters") or [])]
                    parameters = [follow(document, node) for node in nodes]
                    yield method.lower(), path, spec | {"parameters": parameters}


def _request(
    document: dict[str, Any],
    path: str,
    spec: dict[str, Any],
    schemas: Schemas,
    supplied: Container[tuple[str, str]],
) -> tuple[dict[str, Argument], str, bool]:
    """The arguments, the body's media type, and whether a body must be sent."""
    arguments = list(from_parameters(spec["parameters"], path, schemas, supplied))
    body = next((argument for argument in arguments if argument.location == "body"), None)
    offered = spec.get("consumes") or document.get("consumes") or []
    media_type, encoding = best_media_type(offered), dict[str, Any]()
    if fields := [argument for argument in arguments if argument.location == "field"]:
        files = any(argument.schema.get("format") == "binary" for argument in fields)
        media_type = MULTIPART if files or offered == [MULTIPART] else FORM
    request = follow(document, spec.get("requestBody") or {})
    if content := request.get("content"):
        media_type = best_media_type(content)
        media = content[media_type] or {}
        schema, encoding = schemas.convert(media.get("schema")), media.get("encoding") or {}
        body = Argument("body", "body", schema, request.get("required") is True)
    arguments = [argument for argument in arguments if argument.location != "body"]
    arguments += spread(body, schemas, encoding) if body else []
    return by_name(arguments), media_type, bool(body and body.required)


def _input_schema(arguments: dict[str, Argument]) -> Schema:
    properties = {name: argument.schema for name, argument in arguments.items()}
    schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
    required = [name for name, argument in arguments.items() if argument.required]
    return schema | {"required": required} if required else schema


def _output_schema(document: Any, spec: dict[str, Any], schemas: Schemas) -> Schema | None:
    responses = {str(status): node for status, node in (spec.get("responses") or {}).items()}
    for status in sorted(status for status in responses if status.startswith("2")):
        try:
            response = follow(document, responses[status] or {})
        except InputError:
            continue
        if content := response.get("content"):
            response = content[best_media_type(content)] or {}
        if response.get("schema"):
            return schemas.complete(schemas.opened(schemas.convert(response["schema"]))) or None
    return None


def _description(spec: dict[str, Any]) -> str:
    summary, more = (str(spec.get(key) or "").strip() for key in ("summary", "description"))
    return more if summary in more else f"{summary}\n\n{more}".strip()


def _effect(method: str, path: str, name: str) -> Effect:
    last = path.rstrip("/").rpartition("/")[2]
    action = [] if "{" in last and ":" not in last else name_words(last)[-1:]
    words = action if method in _READS else action + name_words(name)
    if method == "delete" or _DESTROYS.intersection(words):
        return Effect.DESTRUCTIVE
    return Effect.READ if method in _READS else Effect.WRITE
