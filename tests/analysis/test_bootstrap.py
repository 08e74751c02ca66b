import random
import statistics

import numpy as np
import pytest
import scipy.stats
from support.runs import made_up_run

from toolsift.analysis import bootstrap
from toolsift.analysis.bootstrap import Interval, TaskDifference, clustered, stratified
from toolsift.analysis.summary import summarise


def differences(cells):
    return [
        TaskDifference(value, (str(number), "en"), (number, place))
        for number, cell in enumerate(cells)
        for place, value in enumerate(cell)
    ]


def draw_cells(rng, per_cell):
    """The true difference is -0.05."""
    return rng.choice([-1, 0, 1], p=[0.15, 0.75, 0.10], size=(78, per_cell))


def test_the_interval_agrees_with_scipy():
    cells = np.random.default_rng(1).integers(-3, 4, size=(78, 10)) / 3
    ours = stratified(differences(cells)).primary
    theirs = scipy.stats.bootstrap(
        tuple(cells),
        lambda *samples, axis: np.mean([sample.mean(axis=axis) for sample in samples], axis=0),
        n_resamples=10_000,
        method="percentile",
        rng=2,
    ).confidence_interval
    assert ours.estimate == pytest.approx(cells.mean())
    assert (ours.low, ours.high) == pytest.approx((theirs.low, theirs.high), abs=0.002)


def test_resampling_stays_within_cells():
    interval = stratified(differences([[1] * 10, [-1] * 10, [0] * 10])).primary
    assert interval == Interval(0, 0, 0)
    assert interval.finding == "inconclusive"


@pytest.mark.parametrize(("per_cell", "primary_rate"), [(10, 0.94), (3, 0.89)])
def test_it_covers_a_known_effect_at_the_stated_rate(monkeypatch, per_cell, primary_rate):
    monkeypatch.setattr(bootstrap, "ITERATIONS", 500)
    rng = np.random.default_rng(20270102)
    trials = [stratified(differences(draw_cells(rng, per_cell))) for _ in range(1000)]

    def coverage(name):
        intervals = [getattr(trial, name) for trial in trials]
        return statistics.fmean(found.low <= -0.05 <= found.high for found in intervals)

    assert coverage("primary") == pytest.approx(primary_rate, abs=0.025)
    assert coverage("small_cell") == pytest.approx(0.95, abs=0.025)
    assert trials[0].lead == (trials[0].primary if per_cell == 10 else trials[0].small_cell)


def test_duplicating_catalog_repeats_does_not_narrow_it():
    def outcome(number, size, condition):
        return {"passed": random.Random(f"{number}{condition}").random() < 0.7}

    once, thrice = (
        summarise(made_up_run(outcome, sizes=sizes)).conditions["SR-5"].delta_vs_full
        for sizes in [(100,), (100, 250, 500)]
    )
    assert once == thrice
    assert once.high - once.low > 0.05


def test_one_task_a_cell_gives_no_interval():
    tasks = differences([[1], [0], [-1], [0]])
    assert stratified(tasks).lead == clustered(tasks) == Interval(0)


def test_one_lost_task_does_not_displace_the_protocols_interval():
    found = stratified(differences(draw_cells(np.random.default_rng(4), 10))[1:])
    assert found.lead == found.primary != found.small_cell


def test_a_corrected_bound_stays_within_what_is_possible():
    assert stratified(differences([[-1, 0], [-1, 0]])).small_cell.low == -1


def test_a_lone_task_is_not_taken_for_certain():
    interval = stratified(differences([[0, 0, 0], [-1]])).primary
    assert interval.low < interval.estimate < interval.high


def test_the_checks_beside_it_are_wider():
    values = np.repeat(np.random.default_rng(3).choice([-1, 0, 1], 20), 39)
    tasks = [TaskDifference(v, (str(i % 78), "en"), i // 39) for i, v in enumerate(values)]
    found = stratified(tasks)
    widths = [i.high - i.low for i in (found.primary, found.small_cell, found.multiplicity)]
    assert widths[1] / widths[0] == pytest.approx((10 / 9) ** 0.5, rel=0.01)
    assert widths[2] / widths[0] == pytest.approx(2.394 / 1.96, rel=0.04)
    assert clustered(tasks).high - clustered(tasks).low > 4 * widths[0]


@pytest.mark.parametrize(
    ("bounds", "finding"),
    [
        ((-0.10, -0.01), "worse"),
        ((-0.05, 0.03), "inconclusive"),
        ((-0.02, 0.03), "within the margin"),
        ((0.01, 0.05), "better"),
    ],
)
def test_worse_is_told_from_inconclusive(bounds, finding):
    assert Interval(sum(bounds) / 2, *bounds).finding == finding
