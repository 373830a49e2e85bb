import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel, QToolButton, QWidget

from braitenberg.app.painting.game_frame import arena_box
from braitenberg.app.state.documents.open_vehicle import Lineage
from braitenberg.app.state.views.workspaces import WORKSPACES
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import Vehicle, load_vehicle


def shown(user):
    return {name for name, dock in user.window.panels.docks.items() if not dock.isHidden()}


def test_every_workspace_shows_its_panels_and_fits_a_small_screen(user):
    window, small = user.window, QSize(1280, 690)
    window.resize(small)
    for name in ("world", "debug", "compete", "evolve", "design"):
        user.workspace(name)
        assert shown(user) == set(WORKSPACES[name].panels)
        assert not any(
            window.panels.docks[s[0]].visibleRegion().isEmpty()
            for s in WORKSPACES[name].stacks
            if s
        )
        assert window.size() == small
        assert all(button.isVisible() for button in window.toolbar.buttons.values())
        assert name == "world" or user.canvas.height() > 140
        assert window.panels.viewport.height() > 180


def test_a_command_goes_to_its_panels_workspace_and_a_guest_panel_does_not(user):
    user.keys("Shift+W")
    assert (user.state.layout.workspace, "why" in shown(user)) == ("design", True)
    user.keys("F9")
    assert user.window.toolbar.switcher.buttons["compete"].isChecked()
    user.keys("Ctrl+1")
    assert shown(user) == set(WORKSPACES["design"].panels)


def test_each_workspace_keeps_its_own_layout_across_launches_until_it_is_reset(launch):
    user = launch()
    docks = user.window.panels.docks
    docks["events"].toggleViewAction().trigger()
    user.workspace("debug")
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
    user.workspace("design")
    assert "events" not in shown(user)


@pytest.mark.parametrize("key", ["workspace", "layout/design"])
def test_a_damaged_setting_gives_the_usual_layout(launch, key):
    launch().window.state.preferences.put(key, ["nonsense"])
    assert shown(launch()) == set(WORKSPACES["design"].panels)


def test_footers_that_come_and_go_leave_the_panels_their_height(user):
    window = user.window
    window.resize(1280, 690)
    user.workspace("evolve")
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
    assert user.canvas.width() > 0.33 * user.window.width()
    user.window.resize(before[0])
    user.settle()
    assert (user.canvas.size() - before[1]).toTuple() == pytest.approx((0, 0), abs=4)


def test_the_game_takes_a_fifth_of_the_window_and_one_key_gives_it_all(user):
    window, view = user.window, user.window.panels.viewport
    user.settle()
    arena, size = view.to_pixels().mapRect(arena_box(user.state.playback.run)), view.size()
    assert arena.width() * arena.height() >= 1600 * 960 / 5
    assert user.middle(window.transport).y() > user.middle(view).y()
    run = user.state.playback.run
    user.keys("F11")
    assert (window.isFullScreen(), shown(user), view.width()) == (True, set(), window.width())
    user.keys("Space", "Esc")
    user.settle()
    assert (user.state.playback.run, user.state.playback.current.playing) == (run, False)
    assert (shown(user), window.toolbar.isVisible()) == (set(WORKSPACES["design"].panels), True)
    assert (view.size() - size).toTuple() == pytest.approx((0, 0), abs=4)


@pytest.mark.parametrize(("release", "more"), [("1.0.0", set()), ("2.0.0", {"events"})])
def test_a_layout_that_a_release_saved_still_opens(launch, tmp_path, release, more):
    folder = tmp_path / ".config" / "braitenberg-studio"
    folder.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "releases" / release / "studio.ini", folder)
    user = launch()
    docks = user.window.panels.docks
    assert shown(user) == {"parts", "inspector", "game", "scopes", "problems", "weights", *more}
    assert docks["weights"] in user.window.tabifiedDockWidgets(docks["scopes"])
    assert user.window.dockWidgetArea(docks["game"]) == Qt.LeftDockWidgetArea
    assert user.window.transport.isVisible()
    user.workspace("world")
    assert shown(user) == set(WORKSPACES["world"].panels)


def clipped(window):
    """Whatever is on show with less room than its text needs, or with a bar to scroll sideways."""
    for each in window.findChildren(QWidget):
        if not each.isVisible() or each.visibleRegion().isEmpty():
            continue
        if isinstance(each, QAbstractScrollArea) and each.horizontalScrollBar().isVisible():
            yield each.accessibleName()
        is_line = (
            isinstance(each, QLabel) and not each.wordWrap() and each is not window.status.message
        )
        has_text = (is_line or isinstance(each, QAbstractButton)) and each.text()
        is_icon = isinstance(each, QToolButton) and each.toolButtonStyle() == Qt.ToolButtonIconOnly
        if has_text and not is_icon and each.width() < each.minimumSizeHint().width():
            yield each.text()


@pytest.mark.parametrize("size", [(1366, 738), (1280, 690)])
def test_nothing_is_clipped_or_scrolls_sideways_on_a_small_screen(user, size):
    user.window.resize(*size)
    user.state.layout.show_more_settings(True)
    found = set()
    for name in ("hunter", "commuter", "strategist"):
        user.load(name, scene_for(load_vehicle(name)))
        for space in WORKSPACES:
            user.workspace(space)
            found |= {(space, text) for text in clipped(user.window)}
        user.workspace("design")
        for node in {node.type: node for node in user.vehicle.nodes}.values():
            user.state.selection.select({node.id})
            user.settle()
            found |= {(node.type, text) for text in clipped(user.window)}
        user.workspace("world")
        for id_ in user.state.scene.things:
            user.state.scene.select({id_})
            user.settle()
            found |= {(id_, text) for text in clipped(user.window)}
    user.window.menus.actions["make_challenge"].trigger()
    user.settle()
    assert (found, list(clipped(user.window)), user.window.size().toTuple()) == (set(), [], size)


def test_debug_on_a_small_screen_keeps_its_step_buttons_and_gives_the_canvas_its_height(user):
    user.window.resize(1280, 720)
    user.workspace("debug")
    buttons, scorecard = user.window.transport.buttons, user.window.panels.scorecard
    assert (buttons["back"].isVisible(), buttons["step"].isVisible()) == (True, True)
    assert scorecard.isHidden()
    assert user.status() == WORKSPACES["debug"].help
    user.workspace("design")
    assert scorecard.isVisible()
