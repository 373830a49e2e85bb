import random

import numpy as np
import pytest

from braitenberg.nodes.graph.response import response
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.nodes.runtime.kernel import KERNELS
from braitenberg.nodes.runtime.rng import gaussian, threefry
from braitenberg.sim.worlds.registry import usual_scene
from tests.support.builders import played, random_params, scene, vehicle


@pytest.mark.parametrize("part", CATALOGUE.values(), ids=CATALOGUE)
def test_every_part_is_fully_declared_and_gives_bounded_signals(part):
    assert part.help.endswith(".")
    assert {part.step, part.commit or part.step} <= KERNELS.keys()
    assert (part.commit is not None) == (part.memory(part.defaults) > 0)
    for parameter in part.parameters:
        assert parameter.title
        assert parameter.help
        assert parameter.read(parameter.default) == parameter.default
    for seed in range(5):
        nodes = {"it": (part.type, random_params(part, random.Random(seed)))}
        nodes["big"] = ("constant", {"value": 1e6})
        wires = [f"big it:{port} 1e6" for port in part.input_names(part.defaults)]
        body = (part.bodies or ("ship",))[0]
        _, log = played(vehicle(nodes, wires, body=body), usual_scene(body), ticks=3, seed=seed)
        outputs = [log[name] for name in log.stretches[0] if name.startswith("node.it")]
        assert outputs
        assert np.abs(outputs).max() <= 1e6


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
    assert response(node, [-2, -0.5, 0, 0.25, 0.5, 2]) == pytest.approx(expected)


def test_inverter_never_goes_below_zero_and_may_exceed_one():
    assert response(vehicle({"i": "inverter"}).nodes[0], [-2, 0, 0.25, 3]) == [3, 1, 0.75, 0]


def test_delay_gives_zero_then_its_input_of_that_many_ticks_ago():
    design = vehicle({"c": "constant", "d": ("delay", {"ticks": 3})}, ["c d 2"])
    assert played(design, scene(), 5)[1]["node.d"].tolist() == [0, 0, 0, 2, 2, 2]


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


def test_the_generator_gives_the_published_threefry_answers():
    assert threefry(0, 0, 0, 0) == (0x6B200159, 0x99BA4EFE)
    assert threefry(*[0xFFFFFFFF] * 4) == (0x1CB996FC, 0xBB002BE7)


def test_noise_is_standard_normal():
    values = np.array([gaussian(5, 0, 9, 0, tick) for tick in range(4000)])
    assert (values.mean(), values.std()) == pytest.approx((0, 1), abs=0.05)
