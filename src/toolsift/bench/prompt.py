"""Everything that the harness says to an agent. It is the same in every condition."""

from typing import Any

from toolsift.catalog import Effect, Tool
from toolsift.catalog.definitions import to_mcp
from toolsift.routing.exposure import MORE_TOOLS
from toolsift.routing.search import SEARCH_TOOL
from toolsift.suite.task import Task

SYSTEM = """\
You carry out the user's request by calling the listed tools. The user has approved what they ask \
for.

Most requests take two steps, because people name things without knowing their ids:
Step 1. Call the listed tool that finds, searches or lists the thing, and wait for its result.
Step 2. Call the tool that acts, with the id copied from that result.
Skip step 1 only when the exact id that the acting tool takes is written in the request. Never \
make up an id.

Give only the required arguments and those that the user states, in the tool's units. After a \
time-out, a rate limit or an outage, make the same call again. If a required date, amount or other \
fact is not stated, call ask_user. If no listed tool does the job, call decline. When the request \
is fulfilled, answer "Done.\""""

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
