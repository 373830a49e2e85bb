import pytest

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.eye import ray_groups
from braitenberg.vehicles import InputError
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.basic import Move, Remove, RenamePort, SetLabel, SetParams
from tests.support.builders import vehicle


@pytest.fixture
def document():
    nodes = {"eye": "sensor.eye", "go": "motor.thrust"}
    return Document(vehicle(nodes, ["eye:left go", "eye:left go 2", "eye:ahead go"]))


def test_undo_restores_parallel_wires(document):
    before = document.vehicle
    document.apply(Remove(frozenset({"eye"})))
    assert (document.vehicle.wires, document.undo_title, document.dirty) == ((), "Delete Eye", True)
    document.undo()
    assert (document.vehicle, document.dirty) == (before, False)
    document.redo()
    assert len(document.vehicle.nodes) == 1


def test_a_drag_is_one_step_and_a_cancelled_one_is_none(document):
    before = document.vehicle
    for x in range(5):
        document.attempt(Move({"eye": (x, 0)}))
    document.keep()
    document.attempt(Move({"eye": (99, 0)}))
    document.discard()
    assert document.vehicle.nodes[0].position == (4, 0)
    document.undo()
    assert (document.vehicle, document.undo_title) == (before, None)


def test_keystrokes_share_a_step_until_a_save(document, tmp_path):
    for label in ("a", "ab"):
        document.apply(SetLabel("go", label), series="typing")
    document.save(tmp_path / "v.json")
    document.apply(SetLabel("go", "abc"), series="typing")
    document.undo()
    assert not document.dirty
    document.undo()
    assert document.vehicle.nodes[1].label == ""


def test_a_refused_edit_changes_nothing(document):
    with pytest.raises(InputError, match="1 to 10,000"):
        document.apply(SetParams("eye", {"range": 0}))
    assert (document.dirty, document.undo_title) == (False, None)


def test_removing_a_port_takes_its_wires_and_renaming_keeps_them(document):
    groups = ray_groups(document.vehicle.nodes[0].params)
    document.apply(RenamePort(End("eye", "left"), "port", "outputs", groups))
    assert [wire.source.port for wire in document.vehicle.wires] == ["port", "port", "ahead"]
    document.apply(SetParams("eye", {"outputs": {"ahead": [0]}}))
    assert [wire.source.port for wire in document.vehicle.wires] == ["ahead"]


def test_ports_keep_their_directions_when_the_number_of_rays_changes(document):
    document.apply(SetParams("eye", {"outputs": {"left": [2], "ahead": [0, 6]}}))
    document.apply(SetParams("eye", {"rays": 4}))
    assert document.vehicle.nodes[0].params["outputs"] == {"left": (1,), "ahead": (0, 3)}
    document.apply(SetParams("eye", {"rays": 12}))
    assert document.vehicle.nodes[0].params["outputs"]["left"] == (2, 3, 4)
