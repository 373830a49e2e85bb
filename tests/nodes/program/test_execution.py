import numpy as np
import pytest

from tests.support.builders import played, scene, vehicle


def test_a_loop_through_a_delay_oscillates():
    design = vehicle({"i": "inverter", "d": "delay"}, ["i d", "d i"])
    assert played(design, scene(), 4)[1]["node.i"].tolist() == [1, 0, 1, 0, 1]


def test_every_step_runs_before_any_commit():
    design = vehicle({"c": "constant", "a": "delay", "b": "delay"}, ["c a", "a b"])
    assert played(design, scene(), 3)[1]["node.b"].tolist() == [0, 0, 1, 1]


def test_a_runaway_loop_is_held_at_a_million():
    design = vehicle({"c": "constant", "d": "delay"}, ["c d", "d d -1e6"])
    assert np.abs(played(design, scene(), 200)[1]["node.d"]).max() == 1e6


@pytest.mark.parametrize(("weights", "fires"), [((0.1, 0.2, 0.7), True), ((0.7, 0.2, 0.1), False)])
def test_an_input_sums_its_wires_in_order_of_source_id(weights, fires):
    nodes = dict.fromkeys("cab", "constant") | {"gun": "motor.cannon"}
    wires = [f"{source} gun {weight}" for source, weight in zip("abc", weights, strict=True)]
    for listed in (wires, wires[::-1]):
        assert (played(vehicle(nodes, listed), scene())[1]["node.gun"][0] >= 1) == fires
