"""The engine's own maths keeps to the errors that it states, as judged by mpmath."""

import math
import random

import mpmath
import pytest

from braitenberg.nodes.runtime import maths
from braitenberg.nodes.runtime.rng import draw_normal

SAMPLES = 3000
NAN, INF = math.nan, math.inf


def ulps(found, exact):
    return float(abs(found - exact) / math.ulp(float(exact)))


def signed(rng, low, high):
    """A number of either sign, between these powers of ten."""
    return rng.choice((-1, 1)) * 10 ** rng.uniform(low, high)


def near_a_right_angle(rng):
    return rng.randint(-600_000, 600_000) * math.pi / 2 + rng.choice((0, signed(rng, -9, -1)))


ANGLES = (
    lambda rng: [rng.uniform(-7, 7)],
    lambda rng: [signed(rng, -20, 6)],
    lambda rng: [near_a_right_angle(rng)],
)
CASES = [
    *((name, 3, draw) for name in ("sin", "cos") for draw in ANGLES),
    ("atan2", 3, lambda rng: [rng.uniform(-1, 1), rng.uniform(-1, 1)]),
    ("atan2", 3, lambda rng: [signed(rng, -30, 30), signed(rng, -30, 30)]),
    ("exp", 2, lambda rng: [rng.uniform(-708, 709)]),
    ("exp", 2, lambda rng: [signed(rng, -20, 1)]),
    ("log", 2, lambda rng: [abs(signed(rng, -320, 308))]),
    ("log", 2, lambda rng: [1 + signed(rng, -15, -0.1)]),
]


@pytest.mark.parametrize(("name", "most", "draw"), CASES)
def test_the_error_is_within_what_is_stated(name, most, draw):
    rng, ours, exact = random.Random(1), getattr(maths, name), getattr(mpmath, name)
    assert f"within {most} ulps" in ours.__doc__
    with mpmath.workprec(200):
        for arguments in (draw(rng) for _ in range(SAMPLES)):
            assert ulps(ours(*arguments), exact(*arguments)) <= most, arguments


@pytest.mark.parametrize("whole", [False, True])
def test_a_power_is_within_what_is_stated(whole):
    rng = random.Random(2)
    with mpmath.workprec(200):
        for _ in range(SAMPLES):
            x = signed(rng, -3, 3) if whole else abs(signed(rng, -3, 3))
            y = float(rng.randint(-90, 90)) if whole else signed(rng, -3, 1.9)
            most = 2 + abs(y) + 3 * abs(y * math.log(abs(x)))
            assert ulps(maths.pow(x, y), mpmath.power(x, y)) <= most, (x, y)


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("sin", [0], 0.0), ("cos", [0], 1.0), ("sin", [INF], NAN), ("cos", [NAN], NAN),
        ("exp", [0], 1.0), ("exp", [-1e9], 0.0), ("exp", [1e9], INF), ("exp", [NAN], NAN),
        ("log", [1], 0.0), ("log", [0], -INF), ("log", [-1], NAN), ("log", [INF], INF),
        ("pow", [0, 0], 1.0), ("pow", [0, 0.5], 0.0), ("pow", [0, -1], INF),
        ("pow", [-8, 0.5], NAN), ("pow", [10, 3], 1000.0), ("pow", [1e300, 2], INF),
        ("atan2", [NAN, 1], NAN),
    ],
)  # fmt: skip
def test_exact_values_are_exact_and_nothing_raises(name, arguments, expected):
    assert repr(getattr(maths, name)(*map(float, arguments))) == repr(expected)


@pytest.mark.parametrize("y", [0.0, -0.0, 1.0, -1.0, INF, -INF])
@pytest.mark.parametrize("x", [0.0, -0.0, 1.0, -1.0, INF, -INF])
def test_the_axes_and_diagonals_have_the_angles_that_c_gives_them(y, x):
    assert repr(maths.atan2(y, x)) == repr(math.atan2(y, x))


def test_any_finite_angle_gives_a_point_of_the_unit_circle():
    for angle in (1e7, -1e18, 1e300):
        assert math.hypot(*maths.sin_cos(angle)) == pytest.approx(1)


def test_normal_draws_have_the_normal_spread():
    rng = random.Random(3)
    draws = [draw_normal(rng) for _ in range(20_000)]
    assert sum(draws) / len(draws) == pytest.approx(0, abs=0.03)
    assert sum(abs(each) < 1 for each in draws) / len(draws) == pytest.approx(0.683, abs=0.01)
