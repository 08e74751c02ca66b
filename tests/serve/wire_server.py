"""An MCP server of the 2025 revision, written on the wire so that it can misbehave.

Its argument picks a quirk. Each call is appended to the file that $CALL_LOG names.
"""

import json
import os
import signal
import subprocess
import sys
import time

QUIRK = sys.argv[1] if len(sys.argv) > 1 else ""
READ, WRITE = {"readOnlyHint": True}, {"destructiveHint": False}
TEXT = {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}
RICH = {
    "content": [
        {"type": "text", "text": "차트 <b>1</b>"},
        {"type": "image", "data": "iVBORw0KGgo=", "mimeType": "image/png"},
        {"type": "resource_link", "uri": "file:///chart.png", "name": "chart"},
    ],
    "structuredContent": {"points": [1, None, 2.5], "unit": None},
    "_meta": {"example.com/trace": "t1"},
}


def tool(name, description, hints=None, schema=None):
    row = {"name": name, "description": description, "inputSchema": schema or {"type": "object"}}
    return row | {"annotations": hints} if hints else row


TOOLS = [
    tool("echo", "Repeat a text", READ, TEXT),
    tool("add_note", "Save a note", WRITE, TEXT),
    tool("wipe", "Erase all notes", {"destructiveHint": True}, TEXT),
    tool("unmarked", "Has no annotations"),
    tool("chart", "Draw a chart", READ) | {"outputSchema": {"type": "object"}},
    tool("fail", "Report a tool error", READ),
    tool("refuse", "Report a protocol error", READ),
    tool("stall", "Never answer", WRITE),
    tool("freeze", "Stop answering altogether", READ),
    tool("crash_writing", "Exit in a write", WRITE),
    tool("crash_reading", "Exit in a read, the first time", READ),
    tool("grow", "Gain a tool", WRITE),
    tool("whoami", "Give process details", READ),
]


def send(message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def text(value, **more):
    return {"result": {"content": [{"type": "text", "text": value}], **more}}


def page(cursor):
    if QUIRK == "paged":
        start, following = {None: (0, ""), "": (5, "last"), "last": (10, None)}[cursor]
        return {"tools": TOOLS[start : start + 5]} | (
            {} if following is None else {"nextCursor": following}
        )
    if QUIRK == "repeating":
        return {"tools": TOOLS[5:] if cursor else TOOLS[:5], "nextCursor": "again"}
    if QUIRK == "endless":
        return {"tools": [], "nextCursor": (cursor or "") + "x"}
    return {"tools": TOOLS}


def call(name, arguments):
    with open(os.environ.get("CALL_LOG", os.devnull), "a+") as log:  # noqa: PTH123
        log.seek(0)
        first = name not in log.read().split()
        print(name, file=log)
    if name == "crash_writing" or (name == "crash_reading" and first):
        os._exit(1)
    if name == "freeze":
        time.sleep(60)
    if name == "grow":
        TOOLS.append(tool("forecast", "Tomorrow's weather", READ))
        send({"method": "notifications/tools/list_changed"})
    return {
        "stall": None,
        "chart": {"result": RICH},
        "fail": text("no such note", isError=True),
        "refuse": {"error": {"code": -32050, "message": "over quota", "data": {"wait": 3}}},
        "whoami": text(json.dumps({"pid": os.getpid(), "env": dict(os.environ)})),
    }.get(name, text(f"{QUIRK}{name}:{arguments.get('text', '')}"))


def answer(method, params):
    if method == "initialize":
        info = {"name": "wire", "version": "1"}
        about = {"protocolVersion": "2025-03-26", "capabilities": {"tools": {}}, "serverInfo": info}
        return {"result": about}
    if method == "tools/list":
        return {"result": page(params.get("cursor"))}
    if method == "tools/call":
        return call(params["name"], params.get("arguments") or {})
    return {"error": {"code": -32601, "message": "Method not found"}}


if __name__ == "__main__":
    if QUIRK == "exits":
        sys.exit(1)
    if QUIRK == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        subprocess.Popen(["sleep", "60"])
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request and QUIRK != "silent":
            reply = answer(request["method"], request.get("params") or {})
            if reply:
                send({"id": request["id"], **reply})
    if QUIRK == "stubborn":
        time.sleep(60)
