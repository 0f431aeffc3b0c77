from collections import Counter
from random import Random
from statistics import median_low, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.language.figures import percent
from host_sim.science.stats import Estimate, Finishes, Mean, power_law, share

NEVER = 10**9


def finishes(times):
    return Finishes(Counter(time for time in times if time != NEVER), len(times))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.integers(1, 30) | st.just(NEVER), min_size=1, max_size=50), st.integers(0, 31))
def test_brains_that_never_finish_count_as_the_slowest(times, generation):
    assert (finishes(times).when(0.5) or NEVER) == median_low(times)
    assert finishes(times).by(generation) == sum(time <= generation for time in times)


def test_the_interval_of_a_median_matches_the_textbook_ranks():
    assert finishes(range(1, 101)).median() == Estimate(50, 41, 60)


def test_the_interval_of_a_mean():
    rates = [n / 40 for n in range(25)]
    mean = Mean()
    for rate in rates[:19]:
        mean.add(rate)
    assert mean.estimate().low is None
    for rate in rates[19:]:
        mean.add(rate)
    margin = 1.96 * stdev(rates) / 5
    found = mean.estimate()
    assert (found.low, found.high) == pytest.approx((0.3 - margin, 0.3 + margin), abs=1e-4)


def test_the_interval_of_a_share_is_wilsons():
    assert (share(0, 100).low, share(0, 100).high) == pytest.approx((0, 0.037), abs=1e-3)
    assert (share(50, 100).low, share(50, 100).high) == pytest.approx((0.404, 0.596), abs=1e-3)


def test_the_interval_of_an_exponent_is_narrow_and_usually_holds_the_truth():
    random, sizes, hits = Random(1), (2, 6, 18), 0
    for _ in range(15):
        samples = [
            finishes([round(100 * size**1.7 * random.lognormvariate(0, 0.3)) for _ in range(60)])
            for size in sizes
        ]
        low, high = power_law(sizes, samples, NEVER).interval
        assert high - low < 0.25
        hits += low <= 1.7 <= high
    assert hits >= 13


def test_rounding_never_says_none_or_all_when_it_is_not():
    rates = (0, 0.004, 0.005, 0.5, 0.995, 1)
    assert [percent(rate) for rate in rates] == ["0%", "<1%", "<1%", "50%", ">99%", "100%"]
    assert percent(0.9999, 1) == ">99.9%"
