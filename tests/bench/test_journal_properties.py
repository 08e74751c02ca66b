"""However a journal is cut off or saved again, no finished episode is lost or counted twice."""

import gzip
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.seeded import seeded

from toolsift.analysis.records import Transcribed
from toolsift.analysis.run import EPISODES, compressed, load_run, read_rows
from toolsift.bench.journal import appending
from toolsift.errors import InputError

STORED = Path(__file__).parents[1] / "stored" / "1" / "run"
ROWS = list(read_rows(STORED / EPISODES, Transcribed))[:3]
requests = st.lists(st.text('a한"}\\\r\n\u2028\0', max_size=5), min_size=3, max_size=3)


@pytest.fixture
def journal(tmp_path):
    return shutil.copytree(STORED, tmp_path / "run") / EPISODES


def append(journal, rows):
    with appending(journal.parent) as add:
        for row in rows:
            add(row)


@settings(seeded, max_examples=25)
@given(requests=requests, data=st.data())
def test_after_any_crashes_a_resumed_journal_is_the_uninterrupted_one(journal, requests, data):
    rows = [replace(row, request=text) for row, text in zip(ROWS, requests, strict=True)]
    journal.unlink()
    append(journal, rows)
    whole = journal.read_bytes()
    ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    near_ends = st.sampled_from([end + step for end in ends for step in (-1, 0, 1, 2)])
    for cut in data.draw(st.lists(near_ends | st.integers(0, len(whole)), min_size=1, max_size=3)):
        journal.write_bytes(whole[:cut])
        if data.draw(st.booleans()):
            compressed(journal).write_bytes(gzip.compress(whole[:cut]))
            journal.unlink()
        kept = list(read_rows(journal, Transcribed))
        assert kept == rows[: sum(end <= cut for end in ends)]
        append(journal, rows[len(kept) :])
        assert journal.read_bytes() == whole


@seeded
@given(place=st.integers(0, 2000), length=st.integers(0, 50), noise=st.binary(max_size=4))
def test_damage_is_refused_or_loses_no_episode(journal, place, length, noise):
    whole = (STORED / EPISODES).read_bytes()
    journal.write_bytes(whole[:place] + noise + whole[place + length :])
    try:
        assert load_run(journal.parent).pending == 0
    except InputError as error:
        assert EPISODES in str(error)


def test_a_run_saved_again_on_windows_opens_whole(journal):
    for path in journal.parent.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().rstrip().replace(b"\n", b"\r\n"))
    append(journal, [])
    run, clean = load_run(journal.parent), load_run(STORED)
    assert (run.episodes, run.retrieval) == (clean.episodes, clean.retrieval)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [(b"\n", b"\r", ":1: damaged row"), (b'"turns":', b'"moves":', "turns: Field required")],
)
def test_an_edited_journal_is_refused_with_the_cause(journal, old, new, message):
    journal.write_bytes(journal.read_bytes().replace(old, new))
    with pytest.raises(InputError, match=message):
        load_run(journal.parent)
