import pytest
from PySide6.QtWidgets import QTreeWidgetItemIterator

from tests.support.builders import rock, scene

pytestmark = pytest.mark.usefixtures("compiled")


def test_why_leads_from_a_motor_through_an_inverter_to_the_rock(user):
    user.load("admirer", scene([rock(200, -200), rock(-50, 100)]))
    user.button("play")
    user.click(user.card("turn_right"))
    user.keys("Shift+W")
    rows = [
        (i.value().text(0), i.value().text(1))
        for i in QTreeWidgetItemIterator(user.window.panels.why.tree)
    ]
    assert rows == [
        ("Turn right", "0.45"),
        ("Left clear (1 − x)", "0.45"),
        ("Left eye", "0.55"),
        ("rock, 89 px away", "0.55"),
    ]
    cards = user.canvas.schematic.cards
    assert {id_ for id_ in cards if cards[id_].opacity() == 1} == {
        "turn_right",
        "left_clear",
        "left",
    }
    assert user.state.selection.spotlight.things == {17}
    user.window.panels.docks["inspector"].present()
    user.settle()
    assert {card.opacity() for card in cards.values()} == {1}
