"""One HTTP service, called as its OpenAPI document says."""

from base64 import b64encode
from collections.abc import Callable
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import anyio
import httpx2
from mcp.types import (
    AudioContent,
    BlobResourceContents,
    CallToolResult,
    ContentBlock,
    EmbeddedResource,
    ImageContent,
    TextContent,
)

from toolsift.catalog import Effect
from toolsift.catalog.config import Api
from toolsift.catalog.connect import MAX_REPLY_BYTES, reason
from toolsift.catalog.openapi import Operation
from toolsift.catalog.variables import expand, expand_values
from toolsift.errors import InputError, ToolsiftError
from toolsift.serve.api_request import request_parts
from toolsift.serve.upstream import failure, not_sent, unanswered


class ApiUpstream:
    def __init__(self, api: Api, timeout: float) -> None:
        self._timeout = timeout
        # Cookies are refused, since one client's would be sent with another's call. Redirects
        # aren't followed, since the configured headers would go along.
        cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        self._http = httpx2.AsyncClient(timeout=None, cookies=cookies)
        self.problem: str | None = None
        operations: list[Operation] = []
        try:
            operations, url = api.read()
            self._url = expand(url, api.origin).rstrip("/")
            self._headers = expand_values(api.headers, api.origin)
            self._query = list(expand_values(api.query, api.origin).items())
            if not self._url.startswith(("http://", "https://")):
                raise InputError("it has no http(s) address; set its url in the config")
        except InputError as error:
            self.problem = str(error)
        self._operations = {operation.tool.name: operation for operation in operations}
        self.tools = [operation.tool for operation in operations]

    async def run(self, changed: Callable[[], None]) -> None:
        changed()
        async with self._http:
            await anyio.sleep_forever()

    async def call(self, name: str, arguments: dict[str, Any], effect: Effect) -> CallToolResult:
        if self.problem:
            return not_sent(name, self.problem)
        operation = self._operations[name]
        try:
            parts = request_parts(operation, arguments)
        except InputError as error:
            return failure(f"Invalid arguments: {error}")
        try:
            url = httpx2.URL(f"{self._url}/{parts.pop('url').lstrip('/')}")
            parts["params"] = [*url.params.multi_items(), *parts["params"], *self._query]
            parts["headers"] |= self._headers
            with anyio.fail_after(self._timeout):
                async with self._http.stream(operation.method, url, **parts) as response:
                    return _result(name, response, await _body(response))
        except (httpx2.ConnectError, httpx2.InvalidURL, UnicodeEncodeError) as error:
            return not_sent(name, reason(error))
        except (httpx2.HTTPError, TimeoutError, ToolsiftError) as error:
            return unanswered(name, reason(error), effect)


async def _body(response: httpx2.Response) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise ToolsiftError(f"it sent more than the limit of {MAX_REPLY_BYTES >> 20} MB")
    return bytes(body)


def _result(name: str, response: httpx2.Response, body: bytes) -> CallToolResult:
    content = [_block(name, response, body)] if body else []
    if not response.is_success or not body:
        content.insert(0, TextContent(text=f"HTTP {response.status_code} {response.reason_phrase}"))
    return CallToolResult(content=content, is_error=not response.is_success)


def _block(name: str, response: httpx2.Response, body: bytes) -> ContentBlock:
    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind.startswith("image/"):
        return ImageContent(data=b64encode(body).decode(), mime_type=kind)
    if kind.startswith("audio/"):
        return AudioContent(data=b64encode(body).decode(), mime_type=kind)
    try:
        return TextContent(text=body.decode(response.encoding or "utf-8"))
    except UnicodeDecodeError:
        blob = b64encode(body).decode()
        resource = BlobResourceContents(uri=f"toolsift:{name}", blob=blob, mime_type=kind or None)
        return EmbeddedResource(resource=resource)
