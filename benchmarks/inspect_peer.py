"""Inspect AI's CPU time for three-turn samples with its mock model. Run by harness_speed.py.

It needs `inspect-ai` and not toolsift: python inspect_peer.py TOOLS.json SAMPLES
"""

import json
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import ToolDef, ToolParams


def define(definition):
    async def execute(**kwargs: Any) -> str:
        return "ok"

    schema = definition["inputSchema"]
    properties = {name: {"description": name, **p} for name, p in schema["properties"].items()}
    return ToolDef(
        execute,
        name=definition["name"].replace(".", "_"),
        description=definition["description"],
        parameters=ToolParams(properties=properties),
    )


def cpu_seconds(tools, samples):
    def reply(messages, *_):
        if sum(message.role == "tool" for message in messages) < 2:
            output = ModelOutput.for_tool_call("mockllm/model", tools[0].name, {})
        else:
            output = ModelOutput.from_content("mockllm/model", "Done.")
        # Given usage, the mock model counts no tokens, which spares it a download and some time.
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    task = inspect_ai.Task(
        dataset=[Sample(f"request {number}", target="Done") for number in range(samples)],
        solver=[use_tools(tools), generate()],
        scorer=includes(),
    )
    model = get_model("mockllm/model", custom_outputs=reply, memoize=False)
    started = time.process_time()
    with tempfile.TemporaryDirectory() as logs:
        [log] = inspect_ai.eval(task, model=model, log_dir=logs, display="none")
        if log.status != "success" or any(len(sample.messages) != 6 for sample in log.samples):
            raise SystemExit(f"Inspect did not play three turns a sample: {log.error}")
    return time.process_time() - started


if __name__ == "__main__":
    tools = [define(tool) for tool in json.loads(Path(sys.argv[1]).read_text())["tools"]]
    count = int(sys.argv[2])
    cpu_seconds(tools, 1)
    seconds = cpu_seconds(tools, count) / count
    print(json.dumps({"version": version("inspect-ai"), "cpu_seconds": seconds}))
