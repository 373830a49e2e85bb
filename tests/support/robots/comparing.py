"""A Thymio's motors beside the studio's, for the same readings."""

from dataclasses import replace

import numpy as np

from braitenberg.nodes.parts.proximity import FULL, PLACES
from braitenberg.sim.exports.robots.thymio import written
from tests.support.robots.tools import on_thymio, our_levels

TICKS = 240


def readings(seed=0, ticks=TICKS):
    """Each is kept for a tenth of a second, as the robot's are."""
    highest = [4505] * 7 + [1023, 1023, 500, 500, 1]
    return np.random.default_rng(seed).integers(0, highest, (ticks, 12)).repeat(7, axis=0)[:ticks]


def _ours(vehicle, given):
    sensed = {"rolls:left": given[:, 9] / 500, "rolls:right": given[:, 10] / 500}
    for node in vehicle.nodes:
        if node.type == "sensor.proximity":
            sensed[node.id] = given[:, list(PLACES).index(node.params["place"])] / FULL
        elif node.type == "sensor.ground":
            sensed[node.id] = given[:, 7 + (node.params["side"] == "right")] / 1000
    return our_levels(vehicle, sensed, len(given))


def errors(vehicle, given):
    """How far the robot's motors are from ours in each tick, as a share of full speed."""
    run = on_thymio(vehicle, given)
    assert run.period == 15
    assert run.words <= written(vehicle.graph()).words
    return abs(run.rows / 500 - _ours(vehicle, given)).max(axis=1)


def is_touchy(vehicle, given):
    """Whether our own motors move by over 2% if weights move by 0.002, or a value may be cut."""
    rng, levels = np.random.default_rng(0), _ours(vehicle, given)
    for _ in range(12):
        wires = (replace(w, weight=w.weight + rng.choice([-0.002, 0.002])) for w in vehicle.wires)
        if abs(_ours(replace(vehicle, wires=tuple(wires)), given) - levels).max() > 0.02:
            return True
    return bool(written(vehicle.graph()).saturating)
