import pytest
from PySide6.QtCore import QSize, Qt

from braitenberg.app.state.documents.open_vehicle import Lineage
from braitenberg.app.state.views.workspaces import WORKSPACES
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.vehicles import Vehicle


def shown(user):
    return {name for name, dock in user.window.panels.docks.items() if not dock.isHidden()}


def choose(user, name):
    switcher = user.window.switcher
    user.click(switcher.mapToGlobal(switcher.tabRect(list(WORKSPACES).index(name)).center()))
    user.settle()


def test_every_workspace_shows_its_panels_and_fits_a_small_screen(user):
    window, small = user.window, QSize(1280, 690)
    window.resize(small)
    for name in ("debug", "compete", "evolve", "design"):
        choose(user, name)
        assert shown(user) == set(WORKSPACES[name].panels)
        assert not window.panels.docks[WORKSPACES[name].bottom[0]].visibleRegion().isEmpty()
        assert window.size() == small
        assert all(button.isVisible() for button in window.toolbar.buttons.values())
        assert user.canvas.height() > 140
        assert window.panels.viewport.height() > 180


def test_a_command_goes_to_its_panels_workspace_and_a_guest_panel_does_not(user):
    user.keys("Shift+W")
    assert (user.state.layout.workspace, "why" in shown(user)) == ("design", True)
    user.keys("F9")
    assert user.window.switcher.tabText(user.window.switcher.currentIndex()) == "Compete"
    user.keys("Ctrl+1")
    assert shown(user) == set(WORKSPACES["design"].panels)


def test_each_workspace_keeps_its_own_layout_across_launches_until_it_is_reset(launch):
    user = launch()
    docks = user.window.panels.docks
    docks["events"].toggleViewAction().trigger()
    choose(user, "debug")
    docks["game"].setFloating(True)
    user.window.addDockWidget(Qt.LeftDockWidgetArea, docks["game"])
    docks["game"].setFloating(False)
    assert "events" in shown(user)
    user.window.close()

    user = launch()
    window, game = user.window, user.window.panels.docks["game"]
    assert (window.state.layout.workspace, window.dockWidgetArea(game)) == (
        "debug",
        Qt.LeftDockWidgetArea,
    )
    window.menus.actions["reset_panels"].trigger()
    assert window.dockWidgetArea(game) == Qt.RightDockWidgetArea
    choose(user, "design")
    assert "events" not in shown(user)


@pytest.mark.parametrize("key", ["workspace", "layout/design"])
def test_a_damaged_setting_gives_the_usual_layout(launch, key):
    launch().window.state.preferences.put(key, ["nonsense"])
    assert shown(launch()) == set(WORKSPACES["design"].panels)


def test_footers_that_come_and_go_leave_the_panels_their_height(user):
    window = user.window
    window.resize(1280, 690)
    choose(user, "evolve")
    first, height = user.state.tab, window.panels.docks["evolution"].height()
    first.lineage = Lineage(Vehicle(), "Many words. " * 20)
    window.state.challenges.open(built_ins()["flinch"])
    for tab in (first, user.state.tab):
        user.state.documents.show(tab)
        user.settle()
        assert window.panels.docks["evolution"].height() == height


def test_the_docks_get_their_room_back_after_the_window_has_been_small(user):
    before = (user.window.size(), user.canvas.size())
    user.window.resize(1100, 640)
    user.settle()
    assert user.canvas.width() > user.window.panels.viewport.width()
    user.window.resize(before[0])
    user.settle()
    assert (user.canvas.size() - before[1]).toTuple() == pytest.approx((0, 0), abs=4)
