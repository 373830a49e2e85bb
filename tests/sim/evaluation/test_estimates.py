"""Means and their intervals."""

import math

import numpy as np
import pytest

from braitenberg.sim.evaluation.estimates import Tally, estimate, estimate_of_counts, student_95


@pytest.mark.parametrize(
    ("freedom", "tabled"), [(1, 12.706), (5, 2.571), (6, 2.447), (9, 2.262), (30, 2.042)]
)
def test_students_t_matches_the_tables(freedom, tabled):
    assert student_95(freedom) == pytest.approx(tabled, abs=1e-3)


def coverage(samples, truth, estimator=estimate):
    return np.mean([abs(each.mean - truth) <= each.margin for each in map(estimator, samples)])


def test_students_margin_covers_the_mean_of_a_bell_curve_95_times_in_100():
    tallies = map(Tally().plus, np.random.default_rng(1).normal(size=(3000, 6)))
    covered = [abs(each.mean) <= each.student_margin for each in tallies]
    assert np.mean(covered) == pytest.approx(0.95, abs=0.012)
    assert math.isnan(estimate([]).mean)


@pytest.mark.parametrize("games", [3, 5, 10, 30, 100])
def test_intervals_cover_a_mean_as_lopsided_as_hunters_score_95_times_in_100(games):
    samples = np.random.default_rng(1).gamma(1.5, size=(3000, games))  # the skewness is 1.6
    assert 0.945 <= coverage(samples, 1.5) <= 0.98


@pytest.mark.parametrize("games", [2, 5, 20, 100])
@pytest.mark.parametrize("deaths", [0.02, 0.3, 3])
def test_intervals_cover_a_rate_of_deaths_even_where_none_is_seen(games, deaths):
    samples = np.random.default_rng(1).poisson(deaths, size=(1500, games))
    assert coverage(samples, deaths, estimate_of_counts) >= 0.94
