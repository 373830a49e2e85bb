import pytest
from PySide6.QtCore import QPoint

from braitenberg.app.state.challenges.challenge_controller import example_of
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim import record
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.edits.mute_and_bypass import Mute

pytestmark = pytest.mark.usefixtures("compiled")


def test_a_parts_example_is_one_click_away(coward):
    row = coward.part("inverter")
    coward.click(row + QPoint(25, -19))
    assert coward.vehicle == example_of("inverter")
    coward.click(coward.card("eye"))
    coward.click(coward.window.panels.inspector.page.example)
    assert coward.vehicle == example_of("sensor.field")


@pytest.mark.parametrize("type_", CATALOGUE)
def test_every_part_has_a_sound_example_in_which_it_matters(type_):
    example = example_of(type_)
    muted = Mute({node.id for node in example.nodes if node.type == type_}).apply(example)
    paths = [record(each, ticks=450).signals for each in (example, muted)]
    assert (diagnose(example, example.graph()), bool(example.description)) == ([], True)
    keys = ("ship.x", "ship.y", "ship.heading", "ship.score")
    assert any((paths[0][key] != paths[1][key]).any() for key in keys)
