"""Who is entered, who is left out, and who is a copy."""

import pytest

from braitenberg.sim import Scene, hold_tournament, save_scene
from braitenberg.sim.evaluation.duplicate_entries import wiring_digest
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.tournament import TournamentRun
from braitenberg.vehicles import InputError, load_vehicle, save_vehicle
from braitenberg.vehicles.edits.basic import SetWeight
from braitenberg.vehicles.model.limits import Limits, parts_named
from tests.support.builders import vehicle

pytestmark = pytest.mark.usefixtures("compiled")


def test_a_folder_enters_what_it_can_and_reports_the_rest(tmp_path):
    folder = tmp_path / "class"
    (folder / "cy").mkdir(parents=True)
    for path in ("ann.vehicle.json", "BO.JSON", "cy/work.txt", ".hidden.json"):
        save_vehicle(load_vehicle("archer"), folder / path)
    save_vehicle(vehicle({"a": "inverter"}, ["a a"]), folder / "loop.vehicle.json")
    save_scene(Scene(), folder / "arena.scene.json")
    (folder / "torn.json").write_text('{"format": ')
    (folder / "marks.json").write_text("[]")
    outcome = hold_tournament(["class"], games=1)
    assert sorted(each.file for each in outcome.standings) == [
        "class/BO.JSON",
        "class/ann.vehicle.json",
        "class/cy/work.txt",
    ]
    assert [e.source for e in outcome.left_out] == ["class/loop.vehicle.json", "class/torn.json"]
    assert outcome.standings[0].same_wiring == (2, 3)


def test_limits_name_each_breach():
    field = EntryList("ship", Limits(parts_named(["Cone", " motors", "inverter"]), nodes=8))
    for name in ("coward", "admirer", "hopper"):
        field.gather(name)
    assert [entry.file for entry in field.entries] == ["coward", "admirer"]
    assert "the limit is 8" in str(field.left_out[0])
    assert "not allowed: Constant, Modulator, Line, Radius" in str(field.left_out[0])
    with pytest.raises(InputError, match='did you mean "hyperjump"'):
        parts_named(["hyperjmp"])


def test_a_copy_is_found_under_other_ids_and_with_idle_parts_but_a_rewiring_is_not_one():
    def wiring(design):
        return wiring_digest(design.graph().pruned())

    cone = "sensor.cone"
    nodes = {"l": (cone, {"heading": 30}), "r": (cone, {"heading": -30})}
    nodes |= {"a": "motor.turn_left", "b": "motor.turn_right"}
    original = vehicle(nodes, ["l b", "r a"])
    disguised = {f"x{id_}": spec for id_, spec in reversed(nodes.items())} | {"idle": "constant"}
    assert wiring(vehicle(disguised, ["xr xa", "xl xb"])) == wiring(original)
    assert wiring(vehicle(nodes, ["l a", "r b"])) != wiring(original)
    assert wiring(SetWeight("l-b", 1.1).apply(original)) != wiring(original)


def test_a_vehicle_with_no_cannon_is_entered_with_a_warning():
    field = EntryList("ship")
    for name in ("coward", "archer"):
        field.gather(name)
    [(source, warning)] = TournamentRun(field, Scene(), 1).warnings()
    assert (source, "cannon" in warning) == ("coward", True)
