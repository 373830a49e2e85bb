import pytest
from PySide6.QtCore import QSize, Qt

from braitenberg.app.arranging.workspaces import WORKSPACES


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
        assert window.viewport.height() > 180


def test_a_command_goes_to_its_panels_workspace_and_a_guest_panel_does_not(user):
    user.keys("Shift+W")
    assert (user.window.panels.workspace, "why" in shown(user)) == ("design", True)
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
    assert (window.panels.workspace, window.dockWidgetArea(game)) == (
        "debug",
        Qt.LeftDockWidgetArea,
    )
    window.menus.actions["reset_panels"].trigger()
    assert window.dockWidgetArea(game) == Qt.RightDockWidgetArea
    choose(user, "design")
    assert "events" not in shown(user)


@pytest.mark.parametrize("key", ["workspace", "layout/design"])
def test_a_damaged_setting_gives_the_usual_layout(launch, key):
    launch().window.preferences.put(key, ["nonsense"])
    assert shown(launch()) == set(WORKSPACES["design"].panels)
