"""Continuous batching: callers queue token ids, and one thread steps the worker process."""

import os
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import IO, Any, cast

import orjson

from toolsift.errors import InputError, ToolsiftError
from toolsift.models.chat import ModelError
from toolsift.models.local.prefixes import BLOCK, Prefixes, block_keys


@dataclass(frozen=True)
class Completion:
    """`cached` counts the prompt's tokens that were not computed again."""

    ids: list[int]
    cached: int


@dataclass(eq=False)
class _Request:
    ids: list[int]
    max_tokens: int
    keys: list[int]
    result: Future[Completion] = field(default_factory=Future)
    cached: int = 0
    output: list[int] = field(default_factory=list)

    @property
    def own_blocks(self) -> int:
        """Room for the reply, and for the part of the prompt after its last whole block."""
        return self.max_tokens // BLOCK + 2


class Engine:
    """Starts loading at once, in the background. Its first failure is final, for every caller."""

    def __init__(self, model: str) -> None:
        self._worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "toolsift.models.local.worker", model],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "HF_HUB_DISABLE_TELEMETRY": "1"},
        )
        self._folder: Future[Path] = Future()
        self._numbers = count()
        self._changed = threading.Condition()
        self._waiting: list[_Request] = []
        self._running: dict[int, _Request] = {}
        self._failure: ToolsiftError | None = None
        self._thread = threading.Thread(target=self._serve, name="toolsift-local", daemon=True)
        self._thread.start()
        # `atexit` is too late: Python first joins the callers' threads, which wait on this one.
        threading._register_atexit(self.close)  # type: ignore[attr-defined]

    def folder(self) -> Path:
        """Wait until the model is loaded, and give the folder of its published files."""
        return self._folder.result()

    def generate(self, ids: list[int], max_tokens: int) -> Completion:
        request = _Request(ids, max_tokens, block_keys(ids))
        with self._changed:
            if self._failure:
                raise self._failure
            self._waiting.append(request)
            self._changed.notify()
        return request.result.result()

    def close(self) -> None:
        self._stop(ModelError("the local model was closed"))
        self._thread.join()

    def _stop(self, failure: ToolsiftError) -> ToolsiftError:
        with self._changed:
            self._failure = self._failure or failure
            self._worker.kill()
            self._changed.notify()
            return self._failure

    def _serve(self) -> None:
        try:
            self._run()
        except Exception as error:
            known = isinstance(error, ToolsiftError)
            failure = self._stop(
                cast(ToolsiftError, error) if known else ModelError(f"the local engine: {error!r}")
            )
            for request in [*self._waiting, *self._running.values()]:
                request.result.set_exception(failure)
            if not self._folder.done():
                self._folder.set_exception(failure)
            self._worker.communicate()

    def _run(self) -> None:
        ready = self._receive()
        prefixes = Prefixes(ready["blocks"])
        self._folder.set_result(Path(ready["folder"]))
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._running or self._failure)
                if self._failure:
                    raise self._failure
                admitted = self._admit(prefixes)
            self._send(admitted)
            for number, ids, finished in self._receive()["progress"]:
                request = self._running[number]
                if ids and not request.output:
                    prefixes.add(request.keys)
                request.output += ids
                if finished:
                    prefixes.add(block_keys(request.ids + request.output[:-1]))
                    del self._running[number]
                    request.result.set_result(Completion(request.output, request.cached))

    def _admit(self, prefixes: Prefixes) -> list[tuple[int, list[int], int]]:
        admitted = []
        for request in list(self._waiting):
            # The pipeline looks a prompt up only when it is added, so a request that would
            # repeat work in progress has to wait outside.
            known = prefixes.known(request.keys)
            if self._is_being_computed(request.keys, known):
                continue
            if self._running and self._blocks_with(request) > prefixes.capacity:
                break  # An overfull cache would make the pipeline throw away computed prompts.
            request.cached = min(known * BLOCK, len(request.ids) - 1)
            self._waiting.remove(request)
            number = next(self._numbers)
            self._running[number] = request
            admitted.append((number, request.ids, request.max_tokens))
        return admitted

    def _is_being_computed(self, keys: list[int], block: int) -> bool:
        return block < len(keys) and any(
            not other.output and other.keys[block : block + 1] == [keys[block]]
            for other in self._running.values()
        )

    def _blocks_with(self, request: _Request) -> int:
        batch = [*self._running.values(), request]
        shared = set().union(*(member.keys for member in batch))
        return len(shared) + sum(member.own_blocks for member in batch)

    def _send(self, message: Any) -> None:
        pipe = cast(IO[bytes], self._worker.stdin)
        with suppress(OSError):  # If the worker has ended, the next read says how.
            pipe.write(orjson.dumps(message, option=orjson.OPT_APPEND_NEWLINE))
            pipe.flush()

    def _receive(self) -> Any:
        line = cast(IO[bytes], self._worker.stdout).readline()
        if not line.endswith(b"\n"):
            raise ModelError(
                f"the local engine ended with status {self._worker.wait()}; "
                "if memory ran out, free some or choose a smaller model"
            )
        message = orjson.loads(line)
        if "error" in message:
            raise (InputError if message["bad_input"] else ModelError)(message["error"])
        return message
