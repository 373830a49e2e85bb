import pytest
from PySide6.QtGui import QGuiApplication

from braitenberg.vehicles.edits.basic import SetLabel
from tests.support.gesture_checks import one_step


@pytest.fixture
def panel(coward):
    coward.state.layout.show_panel("weights")
    coward.settle()
    return coward.window.panels.weights


def cell(user, panel, row, column):
    box = panel.table.visualRect(panel.model.index(row, column))
    return panel.table.viewport().mapToGlobal(box.center())


def weights(user):
    return {f"{wire.source} {wire.target}": wire.weight for wire in user.vehicle.wires}


def test_typing_changes_a_weight_or_makes_a_wire_and_delete_removes_one(coward, panel):
    coward.click(cell(coward, panel, 0, 0))
    assert coward.state.selection.ids == {"left-turn_right"}
    for column, text in enumerate(("-2", "0,5")):
        coward.click(cell(coward, panel, 0, column))
        coward.type(text)
        coward.keys("Return")
    assert (weights(coward)["left turn_right"], weights(coward)["left turn_left"]) == (-2, 0.5)
    coward.keys("Ctrl+A", "Delete")
    assert (weights(coward), len(coward.vehicle.nodes)) == ({}, 5)


def test_a_spreadsheets_block_is_pasted_as_one_step(coward, panel):
    coward.click(cell(coward, panel, 0, 1))
    QGuiApplication.clipboard().setText("3\t\r\n0\t−1,5\r\n")
    with one_step(coward, "Change 4 weights"):
        coward.keys("Ctrl+V")
    assert weights(coward) == {
        "left turn_right": 1,
        "left turn_left": 3,
        "right turn_left": 0,
        "right thrust": -1.5,
    }


def test_the_whole_matrix_comes_back_by_its_titles_which_stay_text(coward, panel):
    coward.state.documents.apply(SetLabel("left", "=1+1"))
    before = weights(coward)
    coward.click(panel.copy_all)
    top, first, second = QGuiApplication.clipboard().text().splitlines()
    assert first.startswith("'=1+1\t")
    QGuiApplication.clipboard().setText("\n".join([top, second, first.replace("\t1", "\t7", 1)]))
    coward.click(panel.paste)
    assert weights(coward) == before | {"left turn_right": 7}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("1\t2\t3\t4", "do not fit"), ("1\tlots", "lots"), ("\tNose\nLeft eye\t1", "no input called")],
)
def test_a_bad_paste_is_refused_and_changes_nothing(coward, panel, text, complaint):
    before = coward.vehicle
    QGuiApplication.clipboard().setText(text)
    coward.click(panel.paste)
    assert (complaint in coward.status(), coward.vehicle) == (True, before)
