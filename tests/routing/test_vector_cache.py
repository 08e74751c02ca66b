import subprocess
import sys

import numpy as np
import pytest

from toolsift import Catalog, Router, Tool, ToolsiftError
from toolsift.routing.vectors import tool_vectors

WRITER = """
import os, sqlite3, sys
import numpy as np
from toolsift.routing.vectors import tool_vectors

class Encoder:
    settings = {"model": "numbers"}
    def encode(self, texts):
        return np.array([[int(text), 1] for text in texts], np.float32)

class Dying(sqlite3.Connection):
    def executemany(self, statement, rows):
        self.execute("PRAGMA cache_size = 1")
        super().executemany(statement, rows)
        if self.execute("SELECT count(*) FROM tools").fetchone()[0] > 512:
            os._exit(9)

if sys.argv[1] == "die":
    connect = sqlite3.connect
    sqlite3.connect = lambda *a, **k: connect(*a, **k, factory=Dying)
tool_vectors(Encoder(), [str(number) for number in range(2000)])
"""
NUMBERS = [str(number) for number in range(2000)]


class Counting:
    def __init__(self, model="numbers"):
        self.settings, self.seen = {"model": model}, []

    def encode(self, texts):
        self.seen += texts
        return np.array([[int(t) if t.isdigit() else len(t), 1] for t in texts], np.float32)


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    monkeypatch.setenv("TOOLSIFT_CACHE", str(tmp_path))
    return tmp_path


def writer(mode):
    return subprocess.Popen([sys.executable, "-c", WRITER, mode])


def firsts(encoder):
    return [int(row.vector[0]) for row in tool_vectors(encoder, NUMBERS)]


def test_a_text_is_encoded_once_across_catalogs_and_requests(hotel):
    encoder = Counting("once")
    small = Router(Catalog(list(hotel)[:5]), encoder)
    large = Router(hotel, encoder)
    large.add(Tool("spa.massage"))
    for router in small, large:
        router.route("call a taxi", 3)
    assert len(encoder.seen) == len(hotel) + 2


def test_another_encoder_shares_no_vector():
    tool_vectors(Counting(), ["1"])
    tool_vectors(other := Counting("other"), ["1"])
    assert other.seen == ["1"]


def test_two_writers_leave_one_whole_cache():
    writers = [writer("live"), writer("live")]
    assert [process.wait() for process in writers] == [0, 0]
    assert firsts(encoder := Counting()) == list(range(2000))
    assert encoder.seen == []


def test_a_crash_in_mid_write_keeps_the_finished_batches():
    assert writer("die").wait() == 9
    assert firsts(encoder := Counting()) == list(range(2000))
    assert encoder.seen == NUMBERS[512:]


def test_a_damaged_cache_says_what_to_delete(cache):
    tool_vectors(Counting(), ["1"])
    (file,) = cache.glob("vectors/*.sqlite")
    file.write_bytes(b"not a database" * 100)
    with pytest.raises(ToolsiftError, match=f"{file.name}.*delete that file"):
        tool_vectors(Counting(), ["1"])
