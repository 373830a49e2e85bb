import numpy as np
import pytest

from braitenberg.nodes.graph.advice import advice, signal_spans, sources_first
from tests.support.builders import played, random_vehicle, scene, vehicle

GUN = {"gun": "motor.cannon"}
TURNS = {"l": "motor.turn_left", "r": "motor.turn_right"}


@pytest.mark.parametrize(
    ("nodes", "wires", "words"),
    [
        ({"s": "sensor.cone", **GUN}, ["s gun"], "only on contact"),
        (
            {"s": "sensor.cone", "j": "motor.hyperjump"},
            ["s j 0.9"],
            "never reaches 1 (at most 0.9)",
        ),
        (
            {"s": "sensor.cone", "m": ("modulator", {"curve": "sqrt"}), "d": "delay", **GUN},
            ["s m", "m d", "d gun"],
            "only on contact",
        ),
        (
            {"s": ("sensor.line", {"measure": "distance"}), "i": "inverter", **GUN},
            ["s i", "i gun"],
            "only on contact",
        ),
        (
            {"s": "sensor.cone", "m": ("modulator", {"curve": "parabola", "cut": 0.1}), **GUN},
            ["s m", "m gun"],
            "never",
        ),
        ({"s": "sensor.cone", **GUN}, ["s gun 1.1"], None),
        (
            {"s": "sensor.cone", "m": ("modulator", {"curve": "binary"}), **GUN},
            ["s m", "m gun"],
            None,
        ),
        (
            {"s": "sensor.cone", "m": ("modulator", {"curve": "parabola"}), **GUN},
            ["s m", "m gun"],
            None,
        ),
        ({"c": "constant", "g2": "motor.cannon", **GUN}, ["c gun 0.5", "c g2 0.5"], None),
        ({"c": "constant", "d": "delay", **GUN}, ["c d 0.01", "d d", "d gun"], None),
        ({"s": "sensor.cone", **TURNS}, ["s l", "s r 0.5", "s r 0.5"], "cancel exactly"),
        (
            {"a": "sensor.cone", "b": "sensor.cone", "f": "motor.thrust", "r": "motor.reverse"},
            ["a f", "b r"],
            "cancel exactly",
        ),
        ({"s": "sensor.cone", **TURNS}, ["s l", "s l -1"], "its wires cancel"),
        ({"s": "sensor.cone", **TURNS}, ["s l", "s r 0.9"], None),
        (
            {"a": ("sensor.cone", {"noise": 1}), "b": ("sensor.cone", {"noise": 1}), **TURNS},
            ["a l", "b r"],
            None,
        ),
    ],
)
def test_advice(nodes, wires, words):
    messages = [problem.message for problem in advice(vehicle(nodes, wires).graph())]
    assert [words in message for message in messages] == ([True] if words else [])


@pytest.mark.parametrize("seed", range(25))
def test_no_signal_leaves_the_bounds_that_advice_rests_on(compiled, seed):
    design = random_vehicle(seed)
    _, log = played(design, scene(None, width=400, height=300, lives=None), 1500, seed)
    graph = design.graph()
    for end, (low, high) in signal_spans(graph, sources_first(graph), 0.0).items():
        values = log[f"node.{str(end).replace(':', '.')}"]
        values = values[values != 0]  # a destroyed ship reads 0
        assert np.all((low - 1e-9 <= values) & (values <= high + 1e-9)), end
