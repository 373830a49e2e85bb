"""Simplifying takes out what makes no difference, and nothing else."""

import pytest

from braitenberg.sim import Scene, load_scene
from braitenberg.sim.evolution.fitness import Rating
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.evolution.simplification import simplify, simplifying_fitness
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Add, SetWeight
from braitenberg.vehicles.edits.differences import changes_between
from tests.sim.evolution.short_runs import HUNTER
from tests.support.builders import vehicle

pytestmark = pytest.mark.usefixtures("compiled")


def test_simplify_removes_junk_planted_in_hunter_and_keeps_its_rating():
    junk = vehicle(
        {
            "loose": "sensor.cone",
            "faint": ("sensor.radius", {"range": 150}),
            "echo": "delay",
            "never": ("constant", {"value": 0.4}),
            "jump": "motor.hyperjump",
            "thrust": "motor.thrust",
            "cannon": "motor.cannon",
        },
        ["faint echo", "echo thrust 1e-4", "never jump", "loose cannon 0"],
    )
    planted = Add(junk.nodes[:5], junk.wires).apply(HUNTER)
    planted = SetWeight("speed-reverse", 1.500123).apply(planted)
    outcome = simplify(planted, Scorer(Rating(Scene()), seed=0), games=100)
    assert outcome.vehicle.ids <= HUNTER.ids
    assert {"eye-aim-cannon", "eye-left-turn_left", "eye-right-turn_right"} <= outcome.vehicle.ids
    assert {wire.weight for wire in outcome.vehicle.wires} <= {1, 1.5, 5}
    assert outcome.change.mean + outcome.change.margin > 0


def test_a_cart_is_simplified_by_its_path_and_keeps_what_steers_it():
    fear = load_vehicle("book-2a")
    junk = vehicle(
        {"hum": ("constant", {"value": 1e-6}), "wheel_left": "motor.wheel_left"},
        ["hum wheel_left"],
        body="cart",
    )
    planted = Add(junk.nodes[:1], junk.wires).apply(fear)
    scorer = Scorer(simplifying_fitness(planted, scene_for(fear, load_scene("lamp"))), seed=0)
    assert changes_between(fear, simplify(planted, scorer, games=30).vehicle) == []
