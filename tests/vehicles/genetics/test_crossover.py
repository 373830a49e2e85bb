from random import Random

from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import SetParams
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.genetics.crossover import cross_parents

HUNTER = load_vehicle("hunter")


def test_a_cross_has_one_motor_driven_as_in_the_father_and_the_rest_as_in_the_mother():
    hopper = load_vehicle("hopper")
    children = [cross_parents(HUNTER, hopper, Random(seed)) for seed in range(12)]
    jumper = next(child for child in children if "hyperjump" in child.ids)
    assert {change.id for change in changes_between(HUNTER, jumper)} == {
        "danger", "panic", "hyperjump", "danger-panic", "panic-hyperjump"
    }  # fmt: skip


def test_relatives_that_cross_share_the_sensor_that_both_inherited():
    cousin = SetParams("eye", {"range": 320}).apply(HUNTER)
    for seed in range(6):
        child = cross_parents(HUNTER, cousin, Random(seed))
        assert sum(node.type == "sensor.eye" for node in child.nodes) == 1
        assert len(child.wires) == len(HUNTER.wires)
