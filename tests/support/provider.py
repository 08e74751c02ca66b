"""A model provider on loopback that speaks both OpenAI's and Anthropic's wire formats."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.agents import solver

DROP = "drop"


def error(status, message, code=None, **headers):
    return status, {"error": {"message": message, "code": code}}, headers


def openai_reply(message, usage=None):
    return 200, {"choices": [{"message": message}], **({"usage": usage} if usage else {})}, {}


class Provider(ThreadingHTTPServer):
    """`intercept(body)` may return (status, JSON, headers) or DROP, in the solver's place."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.headers = []
        self.intercept = lambda body: None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def script(self, *answers):
        """Give these answers first, and then the solver's."""
        queue = list(answers)
        self.intercept = lambda body: queue.pop(0) if queue else None


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        self.server.headers.append(self.headers)
        answer = self.server.intercept(body)
        if answer == DROP:
            return
        solve = _anthropic if self.path == "/v1/messages" else _openai
        status, payload, headers = answer or solve(body)
        data = json.dumps(payload).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _openai(body):
    usage = {
        "prompt_tokens": 100 * len(body["tools"]),
        "completion_tokens": 7,
        "prompt_tokens_details": {"cached_tokens": 50},
    }
    return openai_reply(solver(body["messages"], body["tools"]), usage)


def _anthropic(body):
    blocks = [block for turn in body["messages"] for block in turn["content"]]
    results = [{"role": "tool", **block} for block in blocks if block["type"] == "tool_result"]
    opening = [{"role": "system"}, {"role": "user", "content": blocks[0]["text"]}]
    message = solver(opening + results, [])
    content = [
        {
            "type": "tool_use",
            "id": f"toolu_{len(results)}",
            "name": call["function"]["name"],
            "input": json.loads(call["function"]["arguments"]),
        }
        for call in message.get("tool_calls", [])
    ]
    usage = {
        "input_tokens": 10,
        "cache_creation_input_tokens": 200,
        "cache_read_input_tokens": 3000,
        "output_tokens": 7,
    }
    return 200, {"content": content or [{"type": "text", "text": "Done."}], "usage": usage}, {}
