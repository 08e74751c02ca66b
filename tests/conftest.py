import json
import os
import sys
from dataclasses import dataclass
from functools import partial

import pytest
from support.parking import write_suite
from support.provider import Provider
from tokenizers import Tokenizer, models, pre_tokenizers

from toolsift.bench.options import Options
from toolsift.cli import main
from toolsift.storage import cache_dir
from toolsift.suite.suite import load_suite

# Tests start dozens of Python processes. Without bytecode, each would compile its imports again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@dataclass
class Finished:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Run the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["toolsift", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Finished(int(stop.value.code or 0), *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def word_tokenizer(tmp_path_factory):
    """Counts words, and needs no download."""
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    path = tmp_path_factory.mktemp("tokenizer") / "tokenizer.json"
    path.write_text(tokenizer.to_str())
    return str(path)


@pytest.fixture(scope="session")
def dev():
    return load_suite("dev")


@pytest.fixture
def parking(tmp_path):
    """The folder of a small suite."""
    return write_suite(tmp_path / "parking")


@pytest.fixture
def options(parking, word_tokenizer):
    return partial(Options, suite=str(parking), router="bm25", tokenizer=word_tokenizer)


@pytest.fixture
def bench_arguments(parking, word_tokenizer):
    return ["bench", "--suite", str(parking), "--router", "bm25", "--tokenizer", word_tokenizer]


@pytest.fixture
def bench(cli, bench_arguments):
    return partial(cli, *bench_arguments)


@pytest.fixture
def provider(monkeypatch, tmp_path):
    """A model provider on loopback, with a reply store of its own."""
    (tmp_path / "cache").mkdir()
    # Converting the encoder again would take seconds.
    (tmp_path / "cache" / "encoders").symlink_to(cache_dir("encoders").resolve())
    monkeypatch.setenv("TOOLSIFT_CACHE", str(tmp_path / "cache"))
    for name in ("OPENAI", "ANTHROPIC"):
        monkeypatch.delenv(f"{name}_API_KEY", raising=False)
        monkeypatch.delenv(f"{name}_BASE_URL", raising=False)
    with Provider() as server:
        yield server
