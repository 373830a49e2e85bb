from tests.support.gesture_checks import assert_canvas_equals_document
from tests.support.user_actions import spoil


def test_each_tab_keeps_its_own_game_history_selection_and_view(user):
    user.play(30)
    user.click(user.card("speed"))
    user.wheel(user.canvas.viewport(), user.card("speed"), 2)
    place, tabs = user.card("speed"), user.window.panels.canvas_panel.tabs
    user.choose("gallery", "2A Coward")
    spoil(user)
    user.click(tabs.mapToGlobal(tabs.tabRect(0).center()))
    assert_canvas_equals_document(user)
    assert (user.state.playback.run.world.tick, user.state.selection.ids) == (30, {"speed"})
    assert (user.card("speed"), user.state.document.undo_title) == (place, None)
    with user.answering("Discard"):
        user.click(tabs.tabButton(1, tabs.ButtonPosition.RightSide))
    user.keys("Ctrl+W")
    assert (tabs.count(), user.vehicle.nodes) == (1, ())
