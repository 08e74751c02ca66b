"""What the manual's examples take for granted: a reader's files, objects and hosted model."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

from toolsift.storage import write_json_lines
from toolsift.suite.config import BUILT_IN
from toolsift.suite.export import write_tool_list
from toolsift.suite.sample import sample

SERVER = """\
import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    answer = {
        "initialize": {"result": {
            "protocolVersion": "2025-06-18",
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "clock", "version": "1"},
        }},
        "tools/list": {"result": {"tools": [{"name": "now", "inputSchema": {"type": "object"}}]}},
    }.get(asked["method"], {"error": {"code": -32601, "message": "no such method"}})
    if "id" in asked:
        print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], **answer}), flush=True)
"""
FILES = {
    "mcp.json": json.dumps(
        {"mcpServers": {"clock": {"command": sys.executable, "args": ["-c", SERVER]}}}
    ),
    "stripe.yaml": "openapi: 3.0.3\npaths: {/charges: {get: {operationId: find_charges}}}\n",
    "my_tools.py": 'def send_mail(to: str) -> str:\n    """Send an email."""\n',
    "effects.yaml": 'effects: {"*find_*": read}\n',
    "requests.csv": "query,required\nreboot vm-12,cloud.vm_reboot\nsing me a song,\n",
}
DONE = {
    "choices": [{"message": {"content": "Done."}}],
    "content": [{"type": "text", "text": "Done."}],
}


def write_files(folder: Path, dev):
    write_tool_list(folder / "tools.json", dev.smallest)
    for name, text in FILES.items():
        (folder / name).write_text(text)


def write_suites(folder: Path, dev):
    """The built-in suites' folder, where `dev` and `heldout` are both thirteen of `dev`'s tasks."""
    for name in ("catalog", "controlled"):
        (folder / name).symlink_to(BUILT_IN / name)
    for name in ("dev", "heldout"):
        (folder / name / "tasks").mkdir(parents=True)
        rows = [task.to_row() for task in sample(dev.tasks, 13)]
        write_json_lines(folder / name / "tasks" / "tasks.jsonl", rows)
        settings = f'name = "{name}"\ncatalog = "../catalog"\nsizes = {list(dev.sizes)}\n'
        (folder / name / "suite.toml").write_text(settings)


def names_for(page: str):
    """The Python names that a page uses without defining them."""
    called = SimpleNamespace(name="cloud_vm_reboot", arguments='{"vm_id": "vm-12"}')
    common = {"request": "refund the last order", "call": SimpleNamespace(function=called)}
    return common | (_framework_objects() if page == "frameworks.md" else {})


def refund_order(order_id: str) -> str:
    """Refund a customer's order."""
    return order_id


def _framework_objects():
    from fastmcp import FastMCP
    from langchain_core.language_models import FakeListChatModel
    from langchain_core.tools import tool
    from pydantic_ai.models.test import TestModel

    class ChatModel(FakeListChatModel):
        def bind_tools(self, tools, **options):
            return self

    return {
        "functions": [refund_order],
        "model": TestModel(),
        "tools": [tool(refund_order)],
        "chat_model": ChatModel(responses=["Done."]),
        "server": FastMCP("shop", tools=[refund_order]),
    }
