import numpy as np
import pytest

from braitenberg.nodes.graph.response import response_curve
from tests.support.builders import played, scene, vehicle


@pytest.mark.parametrize(
    ("params", "expected"),
    [
        ({}, [-1, -0.5, 0, 0.25, 0.5, 1]),
        ({"curve": "binary"}, [0, 0, 0, 1, 1, 1]),
        ({"curve": "square"}, [1, 0.25, 0, 0.0625, 0.25, 1]),
        ({"curve": "sqrt"}, [0, 0, 0, 0.5, 0.5**0.5, 1]),
        ({"curve": "parabola", "cut": 0.25}, [0, 0, 0, 0.5, 0.75, 0]),
        ({"curve": "cubic"}, [-1, -1, -1, -0.125, 0, 1]),
        ({"curve": "custom", "points": [[1, -3], [0, 5]]}, [5, 5, 5, 3, 1, -3]),
        ({"curve": "custom", "points": [[0.3, 0], [0.3, 2]]}, [0, 0, 0, 0, 2, 2]),
    ],
)
def test_modulator_curves(params, expected):
    [node] = vehicle({"m": ("modulator", params)}).nodes
    assert response_curve(node, [-2, -0.5, 0, 0.25, 0.5, 2]) == pytest.approx(expected)


def test_inverter_never_goes_below_zero_and_may_exceed_one():
    assert response_curve(vehicle({"i": "inverter"}).nodes[0], [-2, 0, 0.25, 3]) == [3, 1, 0.75, 0]


def test_delay_gives_zero_then_its_input_of_that_many_ticks_ago():
    design = vehicle({"c": "constant", "d": ("delay", {"ticks": 3})}, ["c d 2"])
    assert played(design, scene(), 5)[1]["node.d"].tolist() == [0, 0, 0, 2, 2, 2]


def output(type_, wires=(), ticks=5, seed=0, **params):
    design = vehicle({"one": "constant", "it": (type_, params)}, wires)
    return played(design, scene(), ticks, seed)[1]["node.it"].tolist()


def test_a_threshold_answers_a_tick_after_its_input_reaches_the_level():
    assert output("threshold", ["one it 0.5"], 2) == [0, 1, 1]
    assert output("threshold", ["one it 0.49"], 2) == [0, 0, 0]
    assert output("threshold", ["one it", "it it -1"], 3) == [0, 1, 0, 1]


def test_smooth_closes_a_share_of_the_gap_each_tick():
    design = vehicle({"one": "constant", "it": ("smooth", {"ticks": 2})}, ["one it 8"])
    assert played(design, scene(), 3)[1]["node.it"].tolist() == [0, 4, 6, 7]


def test_product_and_maximum_work_on_the_sums_at_their_ports():
    wires = ["one it:a -2", "one it:b -1", "one it:b -2", "one it:c -0.5"]
    assert output("product", wires, 0, inputs=3) == [-3]
    assert output("maximum", wires, 0, inputs=3) == [-0.5]


@pytest.mark.parametrize(
    ("shape", "values"),
    [
        ("sine", [0, 0.5, 1, 0.5, 0]),
        ("square", [1, 1, 0, 0, 1]),
        ("triangle", [0, 0.5, 1, 0.5, 0]),
        ("saw", [0, 0.25, 0.5, 0.75, 0]),
    ],
)
def test_oscillator_shapes(shape, values):
    assert output("oscillator", ticks=4, shape=shape, period=4) == pytest.approx(values)
    assert output("oscillator", ticks=2, shape=shape, period=4, phase=0.5) == pytest.approx(
        values[2:]
    )


def test_noise_follows_the_seed_and_holds_each_value():
    design = vehicle({"it": ("noise", {"noise": 2, "ticks": 2})})
    first, again, other = (played(design, scene(), 999, seed)[1]["node.it"] for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()
    assert (first[::2].tolist(), np.std(first)) == (first[1::2].tolist(), pytest.approx(2, abs=0.2))
