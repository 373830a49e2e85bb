import math

import pytest

from braitenberg.nodes.graph.checks import faults
from tests.support.builders import played, scene, vehicle


def output(level, ticks=0, /, **params):
    design = vehicle({"one": "constant", "n": ("neuron", params)}, [f"one n {level}"])
    return played(design, scene(), ticks)[1]["node.n"]


@pytest.mark.parametrize("level", [-900, -1, -0.5, 0.25, 900])
def test_each_curve_follows_its_equation(level):
    x = 2 * (level + 0.5)
    curves = {
        "logistic": 0.5 + 0.5 * math.tanh(x / 2),
        "tanh": math.tanh(x),
        "relu": max(x, 0),
        "step": float(x > 0),
    }
    found = {curve: output(level, curve=curve, bias=0.5, gain=2)[0] for curve in curves}
    assert found == pytest.approx(curves)


def test_a_slow_neuron_closes_one_part_of_the_gap_a_tick():
    assert output(8, 3, curve="relu", ticks=2).tolist() == [0, 4, 6, 7]


@pytest.mark.parametrize(("ticks", "errors"), [(0, 1), (1, 0)])
def test_only_a_slow_neuron_may_close_a_loop(ticks, errors):
    graph = vehicle({"n": ("neuron", {"ticks": ticks})}, ["n n"]).graph()
    assert len(list(faults(graph))) == errors
