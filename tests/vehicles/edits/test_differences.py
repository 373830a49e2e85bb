from dataclasses import replace

from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Remove, SetParams, SetWeight
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.edits.edit import CompoundEdit

HUNTER = load_vehicle("hunter")


def test_changes_name_what_differs_and_pass_over_the_layout():
    edits = [SetWeight("speed-reverse", 2), Remove(frozenset({"eye-aim-cannon"}))]
    child = CompoundEdit([*edits, SetParams("eye", {"wrap": True})]).apply(HUNTER)
    child = replace(child, nodes=tuple(replace(n, position=(0, 0)) for n in child.nodes))
    assert list(map(str, changes_between(HUNTER, child))) == [
        "Compound eye: sees across edges no → yes",
        "Own speed → Reverse: weight 1.5 → 2",
        "Compound eye · aim → Cannon: removed",
    ]
