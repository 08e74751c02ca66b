"""What stands behind the gateway."""

from collections.abc import Callable
from typing import Any, Protocol

from mcp.types import CallToolResult, TextContent

from toolsift.catalog import Effect, Tool


class Upstream(Protocol):
    """`tools` are the last that it listed; `problem` says why it can't be called now."""

    tools: list[Tool]
    problem: str | None

    async def run(self, changed: Callable[[], None]) -> None:
        """Keep it available until cancelled, and call `changed` when either attribute changes."""

    async def call(
        self, name: str, arguments: dict[str, Any], effect: Effect
    ) -> CallToolResult: ...


STARTING = "it is still starting"


def failure(message: str) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=message)], is_error=True)


def not_sent(name: str, why: str | None) -> CallToolResult:
    return failure(f"{name} was not called, because its server is unavailable: {why}.")


def unanswered(name: str, why: str, effect: Effect) -> CallToolResult:
    advice = " It may have taken effect, and was not retried: check before calling it again."
    return failure(
        f"{name} got no reply from its server: {why}." + advice * (effect != Effect.READ)
    )
