"""Everything that the harness says to an agent. It is the same in every condition."""

from typing import Any

from toolsift.catalog import Effect, Tool
from toolsift.catalog.definitions import to_mcp
from toolsift.routing.exposure import MORE_TOOLS
from toolsift.routing.search import SEARCH_TOOL
from toolsift.suite.task import Task

SYSTEM = """\
You carry out the user's request by calling tools.

- Never invent an id or any other value. When a tool needs an id that the user didn't give, first \
call a tool that looks it up, wait for the result, and take the id from it.
- Convert numbers, units and dates to the form that the tool asks for. Leave out optional \
arguments that the user didn't mention.
- Do only what was asked. The user has approved what they asked for, so don't ask to confirm it.
- When a call fails for a passing reason, try it again. Otherwise correct it, or use the \
alternative that the user named.
- When a required value is missing and no tool can find it, call ask_user.
- When no tool can do what is asked, call decline.
- When everything is done, answer in one short sentence."""

ASK_USER = Tool(
    name="ask_user",
    description="Ask the user for one required value that they didn't give and no tool can find.",
    input_schema={
        "type": "object",
        "properties": {"missing": {"type": "string", "description": "the parameter's name"}},
        "required": ["missing"],
    },
    effect=Effect.READ,
)
DECLINE = Tool(
    name="decline",
    description="Tell the user that none of the tools can do what they ask.",
    input_schema={
        "type": "object",
        "properties": {"reason": {"type": "string"}},
        "required": ["reason"],
    },
    effect=Effect.READ,
)
HARNESS_TOOLS = {tool.name: tool for tool in (ASK_USER, DECLINE, MORE_TOOLS, SEARCH_TOOL)}

WIDENED = "More tools are now available. Check the list again."
NOT_SHOWN = "There is no such tool in the list."
MALFORMED = "The call could not be read: it needs a tool name, and a JSON object as arguments."
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def user_message(task: Task) -> str:
    if task.today is None:
        return task.query
    return f"(Today is {_WEEKDAYS[task.today.weekday()]}, {task.today}.)\n{task.query}"


def prompt_record() -> dict[str, Any]:
    return {
        "system": SYSTEM,
        "tools": [to_mcp(tool) for tool in HARNESS_TOOLS.values()],
        "replies": [WIDENED, NOT_SHOWN, MALFORMED],
    }
