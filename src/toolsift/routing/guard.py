"""The check that every call passes before it runs, in the benchmark and in the gateway."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import jsonschema_rs

from toolsift.catalog.merge import how_to_declare
from toolsift.catalog.schema import compile_schema, violation
from toolsift.catalog.tool import Effect, Tool

Approval = Callable[[Tool, dict[str, Any]], bool]


@dataclass(frozen=True)
class Refusal:
    """Why a call must not run. The message is fit to hand back to the agent."""

    cause: Literal["invalid_arguments", "not_approved"]
    message: str


class Guard:
    """Validates a call's arguments, and blocks a destructive call that the user hasn't approved."""

    def __init__(self) -> None:
        self._validators: dict[Tool, jsonschema_rs.Validator] = {}

    def check(
        self, tool: Tool, arguments: dict[str, Any], approve: Approval | None = None
    ) -> Refusal | None:
        """None when the call may run. `approve` is asked only about a valid destructive call."""
        if tool not in self._validators:
            self._validators[tool] = compile_schema(tool.input_schema, tool.name)
        if problem := violation(self._validators[tool], arguments):
            return Refusal("invalid_arguments", f"Invalid arguments: {problem}")
        if tool.effect is Effect.DESTRUCTIVE and not (approve and approve(tool, arguments)):
            message = "Blocked: the user has not approved this call."
            return Refusal("not_approved", message + how_to_declare(tool))
        return None
