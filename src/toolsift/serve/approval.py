"""Asking the client's user whether a destructive call may run."""

import json
import secrets
from typing import Any

from mcp import MCPError
from mcp.server import ServerRequestContext
from mcp.types import (
    CallToolRequestParams,
    ElicitRequest,
    ElicitRequestFormParams,
    ElicitResult,
    InputRequiredResult,
)
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from toolsift.catalog.merge import Entry

_FORM = {
    "type": "object",
    "properties": {"approve": {"type": "boolean", "title": "Run it", "default": False}},
    "required": ["approve"],
}
_MAX_OPEN_QUESTIONS = 1000


def can_ask(context: ServerRequestContext[Any]) -> bool:
    capabilities = context.session.client_capabilities
    modes = capabilities.elicitation if capabilities else None
    # A client that names no mode shows forms.
    return modes is not None and (modes.form is not None or modes.url is None)


class Approvals:
    """An answer counts once, and only for the very call that the user was shown."""

    def __init__(self) -> None:
        self._open: dict[str, str] = {}

    async def ask(
        self,
        context: ServerRequestContext[Any],
        params: CallToolRequestParams,
        entry: Entry,
        arguments: dict[str, Any],
    ) -> bool | InputRequiredResult:
        """The answer; or, since 2026, a question that the client answers by calling again."""
        question = (
            f"Run {entry.original!r} on {entry.source}? It may delete or overwrite data.\n"
            + json.dumps(arguments, ensure_ascii=False, indent=2, sort_keys=True)
        )
        if context.protocol_version not in MODERN_PROTOCOL_VERSIONS:
            try:
                return _is_yes(
                    await context.session.elicit_form(question, _FORM, context.request_id)
                )
            except MCPError:
                return False
        if self._open.pop(params.request_state or "", None) == question:
            return _is_yes((params.input_responses or {}).get("approval"))
        if len(self._open) >= _MAX_OPEN_QUESTIONS:
            del self._open[next(iter(self._open))]
        ticket = secrets.token_urlsafe()
        self._open[ticket] = question
        form = ElicitRequestFormParams(message=question, requested_schema=_FORM)
        return InputRequiredResult(
            input_requests={"approval": ElicitRequest(params=form)}, request_state=ticket
        )


def _is_yes(answer: object) -> bool:
    return (
        isinstance(answer, ElicitResult)
        and answer.action == "accept"
        and (answer.content or {}).get("approve") is True
    )
