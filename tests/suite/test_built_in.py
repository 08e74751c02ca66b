"""The shipped data. Nothing here scores a router on `heldout`, or prints one of its rows."""

from collections import Counter
from itertools import pairwise

import pytest

from toolsift.analysis.records import Key
from toolsift.bench.ceiling import Ceiling
from toolsift.bench.display import Display
from toolsift.bench.episode import play
from toolsift.bench.referee import Referee
from toolsift.models.tokens import TokenCounter
from toolsift.routing.exposure import Exposure
from toolsift.routing.guard import Guard
from toolsift.suite.sample import sample
from toolsift.suite.suite import load_suite

SUITES = {"heldout": 780, "dev": 234, "controlled": 23}


@pytest.mark.parametrize("command", ["validate", "audit", "verify"])
@pytest.mark.parametrize("name", SUITES)
def test_a_built_in_suite_passes_its_checks(cli, name, command):
    finished = cli("suite", command, name)
    assert finished.code == 0, finished.out + finished.err


@pytest.mark.parametrize(("name", "count"), SUITES.items())
def test_replaying_the_gold_steps_passes_every_task_at_every_size(name, count, word_tokenizer):
    suite, guard, counter = load_suite(name), Guard(), TokenCounter(word_tokenizer)
    for size, catalog in suite.catalogs.items():
        display, passed = Display(catalog), 0
        for task in suite.tasks:
            referee = Referee(task, display, Exposure(catalog.names), guard)
            key = Key(task.semantic_task_id, size, "FULL", 0)
            passed += play(key, referee, Ceiling(task, display).complete, counter).episode.passed
        assert passed == count


def test_the_catalogs_nest(dev):
    catalogs = {**load_suite("controlled").catalogs, **dev.catalogs}
    assert [len(catalog) for catalog in catalogs.values()] == [20, 50, 100, 250, 500, 1000]
    assert all(set(a.names) < set(b.names) for a, b in pairwise(catalogs.values()))


def test_500_tools_fit_a_65k_context(dev):
    catalog = dev.catalogs[500]
    offer = Display(catalog).offer(tuple(catalog.names), None)
    assert 30_000 < TokenCounter().schemas(offer.tools) <= 58_000


def test_thirty_required_routes_are_kept_from_the_tuning_suites(dev):
    unseen = load_suite("heldout").config.unseen_services
    assert sum(name.split(".")[0] in unseen for name in dev.smallest.names) == 30
    assert dev.config.audit.never_requires == unseen


@pytest.mark.parametrize("count", [6, 13, 26, 78, 100])
def test_a_sample_is_spread_evenly(dev, count):
    tasks = sample(dev.tasks, count)
    assert len(tasks) == count
    for field, kinds in ("task_stratum", 13), ("language", 6):
        counts = Counter(getattr(task, field) for task in tasks)
        assert len(counts) == min(count, kinds)
        assert max(counts.values()) - min(counts.values()) <= 1


def test_a_larger_sample_holds_a_smaller_one(dev):
    small, large = (sample(dev.tasks, count) for count in (13, 78))
    assert all(task in large for task in small)
