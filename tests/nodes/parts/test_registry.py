import random

import numpy as np
import pytest

from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.nodes.runtime.kernel import KERNELS
from braitenberg.sim.worlds.registry import usual_scene
from tests.support.builders import played, random_params, vehicle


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
        body = next(filter(part.fits, ("ship", "cart", "thymio")))
        _, log = played(vehicle(nodes, wires, body=body), usual_scene(body), ticks=3, seed=seed)
        outputs = [log[name] for name in log.stretches[0] if name.startswith("node.it")]
        assert outputs
        assert np.abs(outputs).max() <= 1e6


def test_the_parts_of_the_first_release_keep_their_order():
    """Seeded breeding draws from the catalogue, so another order would breed other vehicles."""
    first_release = [
        "sensor.field", "sensor.line", "sensor.radius", "sensor.cone", "sensor.eye",
        "sensor.speed", "sensor.status", "planner",
        "motor.wheel_left", "motor.wheel_right", "motor.turn_left", "motor.turn_right",
        "motor.thrust", "motor.reverse", "motor.cannon", "motor.hyperjump",
        "inverter", "constant", "modulator", "delay", "threshold", "smooth", "mnemotrix",
        "product", "maximum", "oscillator", "noise", "circuit", "blackboard",
    ]  # fmt: skip
    assert [type_ for type_ in CATALOGUE if type_ in first_release] == first_release
