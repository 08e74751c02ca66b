"""Everything that the harness says to an agent. It is the same in every condition."""

from typing import Any

from toolsift.catalog import Effect, Tool
from toolsift.catalog.definitions import to_mcp
from toolsift.routing.exposure import MORE_TOOLS
from toolsift.routing.search import SEARCH_TOOL
from toolsift.suite.task import Task

SYSTEM = """\
You are a function-calling agent connected to the user's systems, with permission to do what they \
ask. Only the listed tools exist.

You do not know any ids. An id exists only if it is written in the request or in a tool result. \
So start your reply with "First, I need to" and one short sentence in English: what must be \
searched for or listed or, if the request gives the id, what must be done. Then make one tool \
call, and wait for its result.

Rules:
- Without the id, search, list or get first, and copy the id from the result. With the id, act at \
once, and only once.
- Leave out optional arguments unless the user gives their value. Convert amounts and times to \
the tool's units.
- If a call fails with a time-out, rate limit or outage, repeat the same call.
- If the user has not given a required value and no tool can find it, call ask_user. If no listed \
tool does the job, call decline.
- When everything has been done, reply "Done.\""""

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
