import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from braitenberg.sim import load_scene
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import SetMetadata
from tests.support.builders import vehicle_data
from tests.support.user_actions import spoil


def test_saving_a_gallery_vehicle_asks_for_a_name_and_adds_the_suffix(coward, tmp_path):
    spoil(coward)
    with coward.answering(tmp_path / "mine"):
        coward.keys("Ctrl+S")
    assert load_vehicle(tmp_path / "mine.vehicle.json") == coward.vehicle != load_vehicle("coward")
    assert "•" not in coward.window.windowTitle()
    coward.choose("gallery", "3F Hopper")
    coward.choose("recent", "mine.vehicle.json")
    assert coward.vehicle == load_vehicle(tmp_path / "mine.vehicle.json")


def test_unsaved_work_is_not_dropped_without_asking(coward, tmp_path):
    spoil(coward)
    with coward.answering("Cancel"):
        assert not coward.window.close()
    with coward.answering("Save", "Cancel"):
        assert not coward.window.close()
    with coward.answering("Save", tmp_path / "kept.vehicle.json"):
        assert coward.window.close()
    assert load_vehicle(tmp_path / "kept.vehicle.json") == coward.vehicle


def test_a_bad_file_is_refused_and_the_open_vehicle_stays(coward, tmp_path):
    path = tmp_path / "bad.vehicle.json"
    path.write_text(json.dumps(vehicle_data({"aim": ("sensor.cone", {"range": -1})})))
    with coward.answering(path, "OK") as said:
        coward.keys("Ctrl+O")
    assert 'node "aim": parameter "range"' in said[1]
    assert coward.vehicle == load_vehicle("coward")


def test_a_faulty_vehicle_opens_marked_and_saves_without_loss(user, tmp_path):
    path = tmp_path / "odd.vehicle.json"
    nodes = {"x": ("warp", {"factor": 9}), "go": "motor.thrust"}
    path.write_text(json.dumps(vehicle_data(nodes, ["x:core go"])))
    before = load_vehicle(path)
    with user.answering(path):
        user.button("open")
    assert user.canvas.schematic.cards["x"].fault == "error"
    user.click(user.card("x"))
    user.button("save")
    assert load_vehicle(path) == before


def test_a_scene_is_saved_with_its_seed_and_opened_again(user, tmp_path):
    user.choose("rules", "Practice")
    with user.answering(tmp_path / "drill"):
        user.window.menus.actions["save_scene"].trigger()
    user.choose("rules", "The usual game")
    with user.answering(tmp_path / "drill.scene.json"):
        user.button("open")
    assert user.state.playback.current.scene.objects == load_scene("practice").objects
    assert user.state.playback.current.scene.seed == 8


def test_quitting_can_save_one_tab_and_discard_all_the_rest(user, mine):
    user.state.files.open(mine)
    for _ in range(4):
        user.state.documents.apply(SetMetadata("author", "me"))
        user.state.files.new()
    with user.answering("Save", "Discard all 3"):
        assert user.window.close()
    assert load_vehicle(mine).author == "me"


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
        "import os, pathlib; from braitenberg.vehicles.io.storage import atomic_write\n"
        "with atomic_write(pathlib.Path('mine.vehicle.json')) as file:\n"
        "    file.write(b'{'); file.flush(); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert load_vehicle(mine) == load_vehicle("coward")


def test_a_file_dropped_on_the_window_opens_once(user, mine):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(mine))])
    for place in (QPoint(600, 90), QPoint(1300, 500)):  # the tabs, and the inspector
        details = (Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(user.window.windowHandle(), QDragEnterEvent(place, *details))
        QApplication.sendEvent(user.window.windowHandle(), QDropEvent(QPointF(place), *details))
        user.settle()
        assert (user.state.document.path, len(user.state.documents.tabs)) == (mine, 2)


def test_open_files_come_back_at_the_next_launch(launch, mine):
    first = launch()
    first.window.state.files.open(mine)
    assert first.window.close()
    assert [tab.document.path for tab in launch().state.documents.tabs] == [mine]
