"""A task: a request, and what fulfils it."""

from datetime import date
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from toolsift.catalog.tool import Effect, Tool
from toolsift.suite.rules import Rule, Strict, same


class Call(Strict):
    """A call that does a step."""

    route: str
    arguments: dict[str, Rule] = Field(default_factory=dict)
    free: tuple[str, ...] = ()
    output: Any = None

    @property
    def gold(self) -> dict[str, Any]:
        """Arguments that match."""
        return {name: rule.values[0] for name, rule in self.arguments.items()}

    def matches(self, tool: Tool, arguments: dict[str, Any]) -> bool:
        for name, rule in self.arguments.items():
            value = arguments.get(name)
            if value is None:
                default = _default(tool, name)
                if not (rule.optional or (default is not None and rule.accepts(default))):
                    return False
            elif not (rule.accepts(value) or (rule.optional and _is_empty(value))):
                return False
        return tool.effect is Effect.READ or all(
            _is_unset(tool, name, value)
            for name, value in arguments.items()
            if name in tool.inputs and name not in self.arguments and name not in self.free
        )


def _default(tool: Tool, name: str) -> Any:
    schema = tool.inputs.get(name)
    return schema.get("default") if isinstance(schema, dict) else None


def _is_unset(tool: Tool, name: str, value: Any) -> bool:
    return _is_empty(value) or same(_default(tool, name), value)


def _is_empty(value: Any) -> bool:
    return value in (None, "", [], {})


class Failure(Strict):
    kind: Literal[
        "unavailable", "timeout", "rate_limited", "conflict", "not_found", "rejected", "forbidden"
    ]
    message: str = Field(min_length=1)


class Step(Call):
    """With `error` and `output` a step fails once; with `error` alone it always fails."""

    id: str
    after: tuple[str, ...] = ()
    error: Failure | None = None
    alternatives: tuple[Call, ...] = ()
    approved: bool = False

    @property
    def calls(self) -> tuple[Call, ...]:
        return (self, *self.alternatives)

    def match(self, tool: Tool, arguments: dict[str, Any]) -> Call | None:
        """The call that these arguments make, if they do this step.

        A look-up by title still finds nothing when it also gives the wrong day, so an argument that
        only an alternative has a rule for must satisfy such a rule.
        """
        calls = [call for call in self.calls if call.route == tool.name]
        found = next((call for call in calls if call.matches(tool, arguments)), None)
        for name in arguments.keys() - {*found.arguments, *found.free} if found else ():
            rules = [call.arguments[name] for call in calls if name in call.arguments]
            value = arguments[name]
            if rules and not (_is_unset(tool, name, value) or any(r.accepts(value) for r in rules)):
                return None
        return found

    @property
    def routes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(call.route for call in self.calls))


class Missing(Strict):
    """The required input that the request leaves out."""

    route: str
    parameter: str
    aliases: tuple[str, ...] = ()


class Task(Strict):
    semantic_task_id: str = Field(min_length=1)
    task_stratum: str = Field(min_length=1)
    language: str = Field(min_length=1)
    query: str = Field(pattern=r"\S")
    today: date | None = None
    steps: tuple[Step, ...] = ()
    missing: Missing | None = None
    decline: str = ""

    @model_validator(mode="before")
    @classmethod
    def _number_steps(cls, row: Any) -> Any:
        if not isinstance(row, dict) or not isinstance(row.get("steps"), list):
            return row
        steps = [
            {"id": str(number), **step} if isinstance(step, dict) else step
            for number, step in enumerate(row["steps"], start=1)
        ]
        return {**row, "steps": steps}

    @model_validator(mode="after")
    def _check(self) -> Self:
        outcomes = bool(self.steps) + bool(self.missing) + bool(self.decline)
        if outcomes == 0:
            raise ValueError("the task checks nothing; give it steps, missing or decline")
        if outcomes > 1:
            raise ValueError("a task has only one of steps, missing and decline")
        earlier: set[str] = set()
        for step in self.steps:
            if step.id in earlier:
                raise ValueError(f"two steps have the id {step.id!r}")
            if unknown := set(step.after) - earlier:
                raise ValueError(f"step {step.id} is after {min(unknown)!r}, not an earlier step")
            earlier.add(step.id)
        return self

    @property
    def expects(self) -> Literal["complete", "ask", "decline"]:
        return "complete" if self.steps else "ask" if self.missing else "decline"

    @cached_property
    def required_routes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(step.route for step in self.steps))

    @cached_property
    def needs(self) -> tuple[tuple[str, ...], ...]:
        """Each required route, followed by the routes that count in its place."""
        needs: dict[str, tuple[str, ...]] = {}
        for step in self.steps:
            shared = needs.get(step.route, step.routes)
            needs[step.route] = tuple(route for route in shared if route in step.routes)
        return tuple(needs.values())

    @property
    def oracle_routes(self) -> tuple[str, ...]:
        return (self.missing.route,) if self.missing else self.required_routes

    def to_row(self) -> dict[str, Any]:
        """The task as JSON. Defaults are left out, so a new optional key changes no digest."""
        row = self.model_dump(mode="json", exclude_defaults=True)
        return {**row, "required_routes": list(self.required_routes)}
