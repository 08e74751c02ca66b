"""With no network and empty caches, a first run names its model and the way to go on without it."""

import json
import os
import socket
import subprocess
import sys

import pytest
from support.commands import run_apart
from support.parking import write_suite

from toolsift.models.encoder import DEFAULT as ENCODER
from toolsift.models.local.model import DEFAULT_MODEL
from toolsift.models.tokens import DEFAULT_TOKENIZER

BENCH = "bench --suite suite --sizes 6 --conditions FULL,SR-1"
LOCAL = f"{BENCH} --router bm25 --tokenizer estimate --agent local"
# A command, the model that it needs, and the advice, which is then followed.
CASES = [
    ("route refund --tools api.json", ENCODER, "--encoder none"),
    ("eval --tools api.json --queries q.csv", ENCODER, "--encoder none"),
    ("suite audit suite", ENCODER, "--no-meaning"),
    (f"{BENCH} --tokenizer estimate", ENCODER, "--router lexical"),
    (f"{BENCH} --router bm25", DEFAULT_TOKENIZER, "--tokenizer estimate"),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("offline")
    write_suite(root / "suite")
    api = {"openapi": "3.0.0", "paths": {"/refund": {"get": {"operationId": "refund"}}}}
    (root / "api.json").write_text(json.dumps(api))
    (root / "q.csv").write_text("query,tool\nmoney back,refund")
    return root


@pytest.fixture(scope="module")
def offline(folder):
    # Bound but not listening, so every connection is refused and nothing else can take the port.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield {
            "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}",
            "HF_HUB_CACHE": str(folder / "hub"),
            "TOOLSIFT_CACHE": str(folder / "cache"),
        }


@pytest.fixture(scope="module")
def outcomes(folder, offline):
    commands = [command for command, _, _ in CASES]
    commands += [f"{command} {advice}" for command, _, advice in CASES]
    commands.append(LOCAL)
    return run_apart({command: command for command in commands}, folder, offline)


@pytest.mark.parametrize(("command", "model", "advice"), CASES)
def test_a_command_names_its_model_and_its_advice_works(outcomes, command, model, advice):
    status, errors = outcomes[command]
    assert (status, model in errors, advice in errors) == (1, True, True), errors
    assert "Retrying" not in errors
    assert outcomes[f"{command} {advice}"][0] == 0


def test_the_local_agent_names_its_model(outcomes):
    status, errors = outcomes[LOCAL]
    assert (status, DEFAULT_MODEL in errors, "--agent ceiling" in errors) == (1, True, True), errors


def test_the_gateway_says_so_as_it_starts(folder, offline):
    config = {"apis": {"shop": {"spec": "api.json", "url": offline["HF_ENDPOINT"]}}}
    (folder / "gateway.json").write_text(json.dumps(config))
    command = [sys.executable, "-m", "toolsift", "serve", folder / "gateway.json"]
    with subprocess.Popen(
        command, env=os.environ | offline, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as gateway:
        started, warning = gateway.stderr.readline(), gateway.stderr.readline()
    assert started == "shop: 1 tools\n"
    assert ENCODER in warning and "--encoder none" in warning and "`serve`" in warning


def test_the_library_names_its_model(folder, offline):
    script = "from toolsift import *; Router(Catalog.load('api.json'))"
    finished = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, env=os.environ | offline, capture_output=True
    )
    error = finished.stderr.decode().splitlines()[-1]
    assert ENCODER in error and "encoder=None" in error
