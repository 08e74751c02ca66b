"""The child process that fetches, converts and runs a model, one step for each line that it reads.

OpenVINO holds the interpreter's lock throughout a step, which can take many seconds. In the
caller's process that would stall every other thread, and Ctrl-C with them.

It first writes `{"folder", "blocks"}`. Then it reads a list of new `[number, ids, max_tokens]`,
steps, and writes `{"progress": [[number, new ids, finished], ...]}`. On failure it writes
`{"error", "bad_input"}` and ends.
"""

import os
import signal
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
import orjson

from toolsift.errors import InputError, ToolsiftError
from toolsift.models.local.calls import CLOSE
from toolsift.models.local.checkpoint import fetch, read_checkpoint
from toolsift.models.local.prefixes import BLOCK
from toolsift.storage import read_json

# Precision is left to OpenVINO, which picks bfloat16 where the CPU has it.
PROPERTIES = {
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 128,
    "KV_CACHE_PRECISION": "u8",
    "KEY_CACHE_QUANT_MODE": "BY_TOKEN",
}
STEP_TOKENS = 512
# Cache room beyond one full context, for the continuations and short prompts that run beside it.
SPARE_TOKENS = 24_576


def serve(model: str) -> Iterator[dict[str, Any]]:
    # Imported here so that a missing extra is reported like any other failure.
    from toolsift.models.local.graph import converted
    from toolsift.models.local.runtime import genai, ov

    checkpoint = read_checkpoint(fetch(model))
    scheduler = genai.SchedulerConfig()
    scheduler.num_kv_blocks = (checkpoint.context + SPARE_TOKENS) // BLOCK
    scheduler.max_num_batched_tokens = STEP_TOKENS
    scheduler.enable_prefix_caching = True
    pipeline = genai.ContinuousBatchingPipeline(converted(checkpoint), scheduler, "CPU", PROPERTIES)
    config = genai.GenerationConfig()
    config.eos_token_id = min(checkpoint.end_tokens)
    # A small model that goes on past one call makes up the first call's result for the next.
    marks = read_json(checkpoint.folder / "tokenizer.json")["added_tokens"]
    call_ends = {mark["id"] for mark in marks if mark["content"] == CLOSE}
    config.stop_token_ids = set(checkpoint.end_tokens | call_ends)
    yield {"folder": str(checkpoint.folder), "blocks": scheduler.num_kv_blocks}

    handles = {}
    for line in sys.stdin.buffer:
        for number, ids, max_tokens in orjson.loads(line):
            config.max_new_tokens = max_tokens
            prompt = ov.Tensor(np.array([ids], np.int64))
            handles[number] = pipeline.add_request(number, prompt, config)
        pipeline.step()
        progress = [(number, *_read(handle)) for number, handle in handles.items()]
        handles = {number: handles[number] for number, _, finished in progress if not finished}
        yield {"progress": progress}


def _read(handle: Any) -> tuple[list[int], bool]:
    status = handle.get_status().name
    if status not in ("RUNNING", "FINISHED"):
        raise RuntimeError(f"a request ended as {status}")
    ids = []
    while handle.can_read():
        for output in handle.read().values():
            ids += output.generated_ids
    return ids, status == "FINISHED"


def main(model: str) -> None:
    # Ctrl-C is the parent's to handle, and what libraries print must stay out of the replies.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(message: dict[str, Any]) -> None:
        try:
            replies.write(orjson.dumps(message, option=orjson.OPT_APPEND_NEWLINE))
            replies.flush()
        except OSError:
            os._exit(1)  # The parent is gone.

    try:
        for message in serve(model):
            send(message)
    except ToolsiftError as error:
        send({"error": str(error), "bad_input": isinstance(error, InputError)})
    except Exception as error:
        send({"error": f"the local engine failed: {error}", "bad_input": False})


if __name__ == "__main__":
    main(sys.argv[1])
