"""A store of model replies, so that an identical request is paid for once."""

import sqlite3
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import orjson
from pydantic import TypeAdapter

from toolsift.errors import ToolsiftError
from toolsift.models.chat import NO_TOOLS, ChatModel, Message, Relay, Reply, ToolSet
from toolsift.storage import cache_dir, digest

_REPLY = TypeAdapter(Reply)


class ReplyStore:
    """One SQLite file, which several processes may share."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or cache_dir() / "replies.sqlite"
        self._lock = threading.Lock()
        self._asking: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._db = sqlite3.connect(self._path, 60, isolation_level=None, check_same_thread=False)
        self._run("CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, reply BLOB)")

    def turn(self, key: str) -> threading.Lock:
        """Held while a request is in flight, so that its twins wait for the reply."""
        with self._lock:
            return self._asking.setdefault(key, threading.Lock())

    def get(self, key: str) -> Reply | None:
        rows = self._run("SELECT reply FROM replies WHERE key = ?", key)
        return _REPLY.validate_json(rows[0][0]) if rows else None

    def put(self, key: str, reply: Reply) -> None:
        self._run("INSERT OR IGNORE INTO replies VALUES (?, ?)", key, orjson.dumps(reply))

    def _run(self, statement: str, *values: str | bytes) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise ToolsiftError(f"{self._path}: {error}; --no-cache runs without it") from None


@dataclass(frozen=True)
class CachedModel(Relay):
    """A stored reply keeps the tokens and latency of the real call. Repeats share no reply."""

    model: ChatModel
    store: ReplyStore
    repeat: int = 0

    def complete(self, messages: Sequence[Message], tools: ToolSet = NO_TOOLS) -> Reply:
        key = digest([self.settings, self.repeat, tools.digest, list(messages)])
        with self.store.turn(key):
            if stored := self.store.get(key):
                return replace(stored, reused=True)
            reply = self.model.complete(messages, tools)
            self.store.put(key, reply)
            return reply
