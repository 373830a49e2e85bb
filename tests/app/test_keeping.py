import os
import shutil
import subprocess
import sys
import textwrap
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from braitenberg.app.state.persistence.drafts import CHALLENGE, scene_beside, tab_from
from braitenberg.sim import Scene
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.scenes.scene_file import built_in_scenes
from braitenberg.vehicles import load_vehicle, save_vehicle
from braitenberg.vehicles.edits.basic import SetMetadata
from tests.support.gesture_checks import assert_canvas_equals_document

STUDIO = """
    import sys
    from pathlib import Path
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication
    import platformdirs
    from braitenberg.app.window import StudioWindow
    from braitenberg.vehicles.edits import Describe
    platformdirs.user_state_path = lambda name: Path.cwd() / ".state" / name
    platformdirs.user_config_path = lambda name: Path.cwd() / ".config" / name
    application = QApplication([])
    window = StudioWindow()
    window.state.files.open(Path("mine.vehicle.json"))
    window.start()
    window.state.documents.apply(Describe("author", "first tab"))
    window.state.files.new()
    window.state.documents.apply(Describe("author", "second tab"))
    QTimer.singleShot(2000, lambda: print("edited two seconds ago", flush=True))
    application.exec()
"""


@pytest.fixture
def mine(tmp_path):
    save_vehicle(load_vehicle("coward"), tmp_path / "mine.vehicle.json")
    return tmp_path / "mine.vehicle.json"


def spoil(user):
    user.click(user.card("thrust"))
    user.keys("Delete")


def drafts(tmp_path):
    return list((tmp_path / ".state").rglob("*.vehicle.json"))


def test_work_in_every_tab_survives_a_kill_and_a_living_studios_is_left_alone(user, mine, tmp_path):
    command = [sys.executable, "-c", textwrap.dedent(STUDIO)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as other:
        try:
            assert other.stdout.readline()
            with user.answering():
                user.state.recovery.offer()
        finally:
            other.kill()
    with user.answering("Later") as said:
        user.state.recovery.offer()
    assert "2A Coward" in said[0]
    with user.answering("Recover"):
        user.state.recovery.offer()
    first, second = (tab.document for tab in user.state.documents.tabs[1:])
    assert (first.vehicle.author, first.path, first.dirty, first.vehicle.extra) == (
        "first tab",
        mine,
        True,
        {},
    )
    assert (second.vehicle.author, second.path, second.dirty) == ("second tab", None, True)
    assert len(drafts(tmp_path)) == 2
    with user.answering("Save", "Discard"):
        assert user.window.close()
    assert (load_vehicle(mine).author, drafts(tmp_path)) == ("first tab", [])


def recover_as_if_killed(user, tmp_path):
    user.state.recovery.keep()
    [draft] = drafts(tmp_path)
    abandoned = draft.parent.with_name("abandoned")
    shutil.copytree(draft.parent, abandoned, ignore=shutil.ignore_patterns("*.lock"))
    before = user.state.tab
    with user.answering("Recover"):
        user.state.recovery.offer()
    assert user.state.tab is not before
    return user.state.tab


@pytest.mark.parametrize("name", ["wake", "shoot"])
def test_a_challenges_tab_is_recovered_with_its_challenge(user, tmp_path, name):
    challenge = built_ins()[name]
    user.state.challenges.open(challenge)
    user.state.documents.apply(SetMetadata("author", "a pupil"))
    tab = recover_as_if_killed(user, tmp_path)
    assert (tab.challenge, user.vehicle.author) == (challenge, "a pupil")
    assert tab.playback.scene == challenge.scene_for(tab.playback.run.seed)
    assert CHALLENGE not in user.vehicle.extra
    assert user.window.panels.challenge.isVisible()


def test_a_challenge_that_was_left_is_not_recovered(user, tmp_path):
    user.state.challenges.open(built_ins()["wake"])
    user.state.documents.apply(SetMetadata("author", "a pupil"))
    user.state.recovery.keep()
    menu = user.window.panels.challenge.more.menu()
    menu.popup(user.middle(user.window.panels.challenge.more))
    user.pick(menu, "Leave the challenge, and keep the vehicle")
    assert recover_as_if_killed(user, tmp_path).challenge is None


def test_a_tab_is_recovered_in_its_scene_and_rules(user, tmp_path):
    user.state.documents.apply(SetMetadata("author", "a pupil"))
    user.state.recovery.keep()
    scene = Scene(rules={"preset": "fair"}, objects=())
    user.state.playback.set_scene(scene, "the void")
    tab = recover_as_if_killed(user, tmp_path)
    assert (tab.playback.scene, tab.scene_name) == (scene, "the void")


@pytest.mark.parametrize(
    "scene", ["{", built_in_scenes()["lamp"].read_text()], ids=["cut", "table"]
)
def test_a_copy_with_a_damaged_challenge_and_scene_still_gives_its_vehicle(tmp_path, scene):
    coward, path = load_vehicle("coward"), tmp_path / "copy.vehicle.json"
    scene_beside(path).write_text(scene)
    tab = tab_from(replace(coward, extra={**coward.extra, CHALLENGE: {"goals": 3}}), path)
    assert (tab.document.vehicle, tab.challenge) == (coward, None)
    assert tab.playback.scene.world == "asteroids"


def test_quitting_can_save_one_tab_and_discard_all_the_rest(user, mine):
    user.state.files.open(mine)
    for _ in range(4):
        user.state.documents.apply(SetMetadata("author", "me"))
        user.state.files.new()
    with user.answering("Save", "Discard all 3"):
        assert user.window.close()
    assert load_vehicle(mine).author == "me"


def test_a_copy_goes_once_the_work_is_saved(user, mine, tmp_path):
    user.state.files.open(mine)
    spoil(user)
    user.state.recovery.keep()
    assert len(drafts(tmp_path)) == 1
    user.keys("Ctrl+S")
    user.state.recovery.keep()
    assert list((tmp_path / ".state").rglob("*.json")) == []


def test_the_user_is_told_if_copies_cannot_be_kept(coward, tmp_path):
    (tmp_path / ".state").write_text("a file where the folder should be")
    spoil(coward)
    assert not coward.window.state.recovery.keep()
    assert "not being kept safe" in coward.status()


@pytest.mark.parametrize(
    ("code", "words"), [(28, "No space left on device"), (13, "Permission denied")]
)
def test_a_failed_save_says_why_and_loses_nothing(user, mine, monkeypatch, code, words):
    def fail(descriptor):
        raise OSError(code, words)

    user.state.files.open(mine)
    spoil(user)
    monkeypatch.setattr(os, "fsync", fail)
    with user.answering("OK") as said:
        user.keys("Ctrl+S")
    assert words.lower() in said[0]
    assert (load_vehicle(mine), user.state.document.dirty) == (load_vehicle("coward"), True)


def test_a_kill_in_the_middle_of_writing_leaves_the_old_file_whole(mine):
    script = (
        "import os, pathlib; from braitenberg.vehicles.io.storage import replacing\n"
        "with replacing(pathlib.Path('mine.vehicle.json')) as file:\n"
        "    file.write(b'{'); file.flush(); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert load_vehicle(mine) == load_vehicle("coward")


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


def test_an_unexpected_error_is_shown_once_with_details_and_the_work_can_be_saved(user, mine):
    user.state.files.open(mine)
    spoil(user)
    try:
        raise ZeroDivisionError("<b>oops</b>")
    except ZeroDivisionError:
        fault = sys.exc_info()
    user.window.crash_handler.report(*fault)
    user.settle()
    dialog = user.window.crash_handler.dialog
    for text in ("Copy details", "Save vehicle", "Close"):
        dialog.buttons[text].click()
    assert "ZeroDivisionError: <b>oops</b>" in QApplication.clipboard().text()
    assert load_vehicle(mine) == user.vehicle != load_vehicle("coward")
    user.window.crash_handler.report(*fault)
    user.settle()
    assert not dialog.isVisible()


def test_an_error_in_the_real_event_loop_reaches_the_dialog(mine):
    script = textwrap.dedent(STUDIO).replace("application.exec()", "") + textwrap.dedent("""
        window.show()
        window.crash_handler.install()
        type(window.panels.viewport).to_pixels = None
        def finish():
            print(window.crash_handler.dialog.details.toPlainText())
            application.exit()
        QTimer.singleShot(500, finish)
        application.exec()
    """)
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )
    assert "TypeError" in done.stdout, done.stderr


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


def test_a_file_dropped_on_the_window_opens_once(user, mine):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(mine))])
    for place in (QPoint(600, 90), QPoint(1300, 500)):  # the tabs, and the inspector
        details = (Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(
            user.window.windowHandle(), QDragEnterEvent(QPointF(place), *details)
        )
        QApplication.sendEvent(user.window.windowHandle(), QDropEvent(QPointF(place), *details))
        user.settle()
        assert (user.state.document.path, len(user.state.documents.tabs)) == (mine, 2)


def test_open_files_come_back_at_the_next_launch(launch, mine):
    first = launch()
    first.window.state.files.open(mine)
    assert first.window.close()
    assert [tab.document.path for tab in launch().state.documents.tabs] == [mine]
