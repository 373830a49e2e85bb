import pytest

from braitenberg.vehicles import load_vehicle, save_vehicle
from tests.support.user_actions import spoil


def test_a_clean_tab_reloads_a_changed_file_even_in_the_background(user, mine):
    user.state.files.open(mine)
    user.keys("Ctrl+Tab")
    save_vehicle(load_vehicle("angry"), mine)
    user.state.watcher.look()
    assert user.window.panels.canvas_panel.tabs.tabText(1) == "2B Angry"
    user.keys("Ctrl+Tab")
    assert (user.vehicle, user.state.document.dirty) == (load_vehicle("angry"), False)
    assert "left-turn_left" in user.state.playback.run.program.wire_ids


@pytest.mark.parametrize(("answer", "name"), [("Keep mine", "2A Coward"), ("Reload", "2B Angry")])
def test_a_changed_tab_asks_once(user, mine, answer, name):
    user.state.files.open(mine)
    spoil(user)
    save_vehicle(load_vehicle("angry"), mine)
    with user.answering(answer):
        user.state.watcher.look()
        user.state.watcher.look()
    assert (user.vehicle.name, user.state.document.dirty) == (name, answer == "Keep mine")


def test_saving_over_a_change_that_was_not_noticed_yet_asks(user, mine):
    user.state.files.open(mine)
    save_vehicle(load_vehicle("angry"), mine)
    with user.answering("Cancel"):
        user.keys("Ctrl+S")
    assert load_vehicle(mine).name == "2B Angry"


@pytest.mark.parametrize("damage", [lambda path: path.write_text("{"), lambda path: path.unlink()])
def test_a_file_that_breaks_or_goes_leaves_its_tab_whole_and_unsaved(user, mine, damage):
    user.state.files.open(mine)
    damage(mine)
    user.state.watcher.look()
    assert (user.vehicle, user.state.document.dirty) == (load_vehicle("coward"), True)
    user.keys("Ctrl+S")
    assert load_vehicle(mine) == user.vehicle
