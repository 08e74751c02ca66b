import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.util import find_spec

import pytest

from toolsift.errors import InputError
from toolsift.models.chat import Message, ModelError, TooLargeError
from toolsift.models.local import LocalModel
from toolsift.models.local.checkpoint import fetch

TINY = "HuggingFaceTB/SmolLM2-135M-Instruct"
FRANCE = [Message("user", "What is the capital of France?")]
LONG = [Message("user", "Count on: " + "one two three " * 2000)]

needs_extra = pytest.mark.skipif(not find_spec("openvino_genai"), reason="needs the local extra")


@pytest.fixture(scope="module")
def model():
    with closing(LocalModel(TINY, max_tokens=12)) as tiny:
        yield tiny


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def test_settings_need_neither_the_extra_nor_the_model():
    code = (
        "import sys; from toolsift.models.local import LocalModel;"
        "print(LocalModel('no/such').settings['model'], "
        "{'openvino', 'tokenizers', 'huggingface_hub'} & set(sys.modules))"
    )
    assert python(code).stdout == "no/such set()\n"


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    (tmp_path / "openvino.py").write_text("raise ImportError('No module named openvino')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ModelError, match=r"toolsift\[local\]"):
        LocalModel(TINY).complete(FRANCE)


@needs_extra
def test_openvino_gets_only_its_inert_telemetry_stub():
    code = (
        "import toolsift.models.local.runtime, openvino.tools.ovc as ovc;"
        "print(type(ovc.telemetry).__module__)"
    )
    assert python(code).stdout.strip().endswith("telemetry_stub")


@needs_extra
def test_it_answers_and_stops_at_the_end_token(model):
    reply = model.complete(FRANCE)
    assert reply.text == "The capital of France is Paris."
    assert (reply.usage.input, reply.usage.output) == (37, 8)


@needs_extra
def test_a_shared_prefix_is_computed_once_and_each_caller_gets_its_own_reply(model):
    system = Message("system", "You answer questions about geography in one sentence. " * 40)
    capitals = {"Italy": "Rome", "Japan": "Tokyo", "Spain": "Madrid", "Germany": "Berlin"}
    prompts = [[system, Message("user", f"What is the capital of {c}?")] for c in capitals]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(model.complete, prompts))
    assert all(city in reply.text for city, reply in zip(capitals.values(), replies, strict=True))
    first, *others = sorted(reply.usage.cached for reply in replies)
    assert first == 0
    assert min(others) > 0.9 * replies[0].usage.input


@needs_extra
def test_a_prompt_past_the_context_is_too_large_and_does_no_harm(model):
    with pytest.raises(TooLargeError, match="8,192"):
        model.complete(LONG * 2)
    assert "Paris" in model.complete(FRANCE).text


@needs_extra
def test_the_engine_dying_reaches_every_caller():
    with closing(LocalModel(TINY, max_tokens=1)) as doomed, ThreadPoolExecutor(3) as pool:
        doomed.complete(FRANCE)
        calls = [pool.submit(doomed.complete, LONG) for _ in range(3)]
        doomed._engine._worker.kill()
        assert [type(call.exception()) for call in calls] == [ModelError] * 3
        with pytest.raises(ModelError, match="ended with status"):
            doomed.complete(FRANCE)


@needs_extra
@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group")
def test_ctrl_c_abandons_calls_in_flight_and_leaves_no_process():
    code = f"""
import signal
from concurrent.futures import ThreadPoolExecutor
from toolsift.models.chat import Message
from toolsift.models.local import LocalModel
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job ignores it.
model = LocalModel({TINY!r}, max_tokens=1)
model.complete({FRANCE!r})
call = ThreadPoolExecutor().submit(model.complete, {LONG!r})
call.add_done_callback(lambda call: print(call.exception()))
print("started", flush=True)
call.result()
"""
    command = [sys.executable, "-c", code]
    child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True)
    assert child.stdout.readline() == "started\n"
    os.killpg(child.pid, signal.SIGINT)
    assert child.communicate()[0] == "the local model was closed\n"
    assert child.returncode == -signal.SIGINT
    with pytest.raises(ProcessLookupError):
        os.killpg(child.pid, 0)


@needs_extra
@pytest.mark.parametrize(
    ("change", "message"),
    [({"model_type": "mamba"}, "model_type='mamba'"), ({}, "damaged weights")],
)
def test_an_unusable_folder_is_refused_with_the_cause(tmp_path, monkeypatch, change, message):
    monkeypatch.setenv("TOOLSIFT_CACHE", str(tmp_path / "cache"))
    config = json.loads((fetch(TINY) / "config.json").read_text())
    (tmp_path / "config.json").write_text(json.dumps(config | change))
    (tmp_path / "chat_template.jinja").write_text("{{ messages }}")
    (tmp_path / "model.safetensors").write_bytes(b"torn")
    with pytest.raises(InputError, match=message):
        LocalModel(str(tmp_path)).complete(FRANCE)
