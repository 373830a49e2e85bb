import numpy as np
import pytest

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.eye import ray_groups
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Remove, RenamePort, SetLabel, SetParams, SetWeight
from braitenberg.vehicles.edits.rewiring import CrossWires
from braitenberg.vehicles.edits.symmetry import Mirror, Symmetric
from tests.support.builders import played, rock, scene, vehicle


@pytest.mark.parametrize(
    "sensor",
    [
        ("sensor.cone", {"x": -5, "heading": 20, "spread": 90}),
        ("sensor.cone", {"x": -5, "spread": 200, "measure": "bearing"}),
        ("sensor.eye", {"x": -5, "rays": 30, "outputs": {"left": [1, 2, 2, 3]}}),
        ("sensor.eye", {"heading": 10, "rays": 9, "spread": 90, "outputs": {"left": [5, 6, 8]}}),
    ],
)
def test_a_mirrored_vehicle_behaves_as_its_own_reflection(sensor):
    source = "s:left" if sensor[0] == "sensor.eye" else "s"
    half = vehicle(
        {"s": sensor, "i": "inverter", "l": "motor.turn_left"}, [f"{source} i", "i l 0.2"]
    )
    whole = Mirror(frozenset({"s", "i"})).apply(half)
    headings = [played(whole, scene([rock(x, 90)]), 30)[1]["ship.heading"] for x in (-40, 40)]
    assert np.abs(headings[0]).max() > 0.1
    assert headings[0] == pytest.approx(-headings[1])


def test_symmetric_edits_reach_weights_labels_deletions_and_ports():
    hunter = load_vehicle("hunter")
    weighted = Symmetric(SetWeight("eye-left-turn_left", 2)).apply(hunter)
    assert weighted.wire_by_id["eye-right-turn_right"].weight == 2
    labelled = Symmetric(SetLabel("left_clear", "Free on the left")).apply(hunter)
    assert labelled.node_by_id["right_clear"].label == "Free on the right"
    assert "right_clear" not in Symmetric(Remove(frozenset({"left_clear"}))).apply(hunter).ids
    pair = Mirror(frozenset("e")).apply(
        vehicle({"e": ("sensor.eye", {"x": -5}), "go": "motor.thrust"}, ["e:left go"])
    )
    rename = RenamePort(End("e", "left"), "far_left", "outputs", ray_groups(pair.nodes[0].params))
    assert [str(w.source) for w in Symmetric(rename).apply(pair).wires] == [
        "e:far_left",
        "e-2:far_right",
    ]


def test_an_edit_that_touches_both_twins_is_not_done_twice():
    coward, cross = load_vehicle("coward"), CrossWires("left-turn_right", "right-turn_left")
    assert Symmetric(cross).apply(coward) == cross.apply(coward)


def test_twins_stay_twins_when_they_meet_on_the_centre_line():
    design = load_vehicle("coward")
    for heading in (0, 40):
        design = Symmetric(SetParams("left", {"heading": heading})).apply(design)
    assert design.node_by_id["right"].params["heading"] == -40
