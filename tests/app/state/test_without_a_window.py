"""The state and the commands work with no widget in existence."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from braitenberg.app.commands.command_table import COMMANDS
from braitenberg.app.state.studio import StudioState
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Remove, SetWeight
from braitenberg.vehicles.gallery import gallery_path


class Answers:
    """Prompts that save to one path, and say what they were told to."""

    def __init__(self, path):
        self.path, self.answer, self.questions = path, "Cancel", []

    def ask(self, question, answers):
        self.questions.append(question)
        return self.answer

    def file_to_write(self, title, suggestion, suffix):
        return self.path


@pytest.fixture
def state(application, tmp_path):
    state = StudioState(None, Answers(tmp_path / "saved.vehicle.json"))
    state.files.open(gallery_path("coward"))
    yield state
    state.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)


def listen(state):
    heard = []
    for name, signal in {
        "opened": state.documents.opened,
        "vehicle": state.documents.vehicle_changed,
        "selection": state.selection.changed,
        "playback": state.playback.changed,
        "frame": state.playback.frame,
    }.items():
        signal.connect(lambda name=name: heard.append(name))
    return heard


def test_commands_edit_undo_and_save(state):
    state.selection.select({"thrust"})
    COMMANDS["delete"].run(state)
    assert "thrust" not in state.vehicle.ids
    COMMANDS["close"].run(state)
    assert (len(state.prompts.questions), state.document.dirty) == (1, True)
    COMMANDS["save"].run(state)
    assert load_vehicle(state.prompts.path) == state.whole_vehicle
    COMMANDS["undo"].run(state)
    assert state.whole_vehicle == load_vehicle("coward")


def test_an_edit_announces_the_vehicle_then_the_selection_then_a_frame(state):
    state.selection.select({"thrust"})
    heard = listen(state)
    state.documents.apply(SetWeight(state.vehicle.wires[0].id, 3.0))
    assert heard == ["vehicle", "frame"]
    heard.clear()
    state.documents.apply(Remove(frozenset({"thrust"})))
    assert (heard, state.selection.ids) == (["vehicle", "selection", "frame"], frozenset())


def test_an_edit_in_the_past_announces_its_ghost(state):
    state.playback.step(20)
    state.playback.seek(5)
    heard = listen(state)
    state.documents.apply(SetWeight(state.vehicle.wires[0].id, 3.0))
    assert state.playback.current.ghost
    assert heard == ["vehicle", "playback", "frame"]


def test_another_tab_announces_everything_once(state):
    heard = listen(state)
    state.files.new()
    assert heard == ["opened", "vehicle", "selection", "playback", "frame"]


def test_a_refused_edit_changes_nothing_and_says_why(state):
    heard, refusals = listen(state), []
    state.messages.refused.connect(refusals.append)
    assert not state.documents.apply(SetWeight(state.vehicle.wires[0].id, "many"))
    assert (heard, len(refusals), state.document.dirty) == ([], 1, False)
