"""Means and their intervals."""

import math

import numpy as np
import pytest

from braitenberg.sim.evaluation.estimates import estimate, student_95


@pytest.mark.parametrize(
    ("freedom", "tabled"), [(1, 12.706), (5, 2.571), (6, 2.447), (9, 2.262), (30, 2.042)]
)
def test_students_t_matches_the_tables(freedom, tabled):
    assert student_95(freedom) == pytest.approx(tabled, abs=1e-3)


def test_intervals_cover_the_true_mean_95_times_in_100():
    samples = np.random.default_rng(1).normal(size=(3000, 6))
    covered = [abs(figure.mean) <= figure.margin for figure in map(estimate, samples)]
    assert np.mean(covered) == pytest.approx(0.95, abs=0.012)
    assert math.isnan(estimate([]).mean)
