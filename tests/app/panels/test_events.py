import pytest
from PySide6.QtCore import QPoint

from braitenberg.app import theme
from tests.support.builders import driven, rock, scene

pytestmark = pytest.mark.usefixtures("compiled")


def test_events_are_listed_and_marked_and_a_click_goes_there(user):
    user.load(driven(cannon=1), scene([rock(0, 100, "small_rock"), rock(-300, 0, vx=3)]))
    user.play(50)
    user.click(user.card("cannon"))
    user.keys("M")
    user.play(100)
    death = user.state.playback.run.events[-1]
    axis = user.window.panels.scopes.axis
    assert user.colour_at(
        axis.mapToGlobal(QPoint(round(axis.x_of(death.tick)), 3))
    ) == theme.colour("error")
    user.window.panels.docks["events"].present()
    user.settle()
    model = user.window.panels.events.model
    texts = [model.data(model.index(row, 2)) for row in range(model.rowCount())]
    assert texts == ["Hit a small rock", "Mute Cannon", "Killed by a rock"]
    user.click(user.row(user.window.panels.events.table, 1))
    assert user.state.playback.run.tick == 50
