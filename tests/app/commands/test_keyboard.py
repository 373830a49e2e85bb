from collections import Counter

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTreeWidgetItemIterator,
    QWidget,
)

from braitenberg.app.commands.command_table import COMMANDS
from tests.support.gesture_checks import one_step


def run(user, *steps):
    """Chords, and text in quotes."""
    for step in steps:
        if step.startswith("'"):
            user.type(step.strip("'"))
            user.keys("Return")
        else:
            user.keys(step)


def test_coward_is_built_and_saved_with_the_keyboard_alone(user, tmp_path):
    run(
        user,
        "Ctrl+N",
        "Return",
        "Tab",
        "'cone'",
        "F2",
        "'Left eye'",
        "Return",
        "Tab",
        "Tab",
        "'30'",
    )
    run(user, "W", "'new thrust'", "Ctrl+F", "'left eye'", "W", "'new turn right'")
    run(user, "Ctrl+F", "'left eye'", "Shift+M", "Ctrl+F", "'right eye thrust'", "F2", "'0.5'")
    with user.answering(tmp_path / "keys.json"):
        user.keys("Ctrl+S")
    assert user.wiring() == ["cone thrust", "cone turn_right", "cone-2 thrust", "cone-2 turn_left"]
    assert (user.node("cone-2").label, user.node("cone-2").params["heading"]) == ("Right eye", -30)
    assert user.vehicle.wire_by_id["cone-2-thrust"].weight == 0.5
    assert not user.state.document.dirty


def test_parts_are_inserted_changed_and_walked_between_by_keys(coward):
    run(coward, "Ctrl+F", "'left eye turn right'")
    with one_step(coward, "Insert Delay"):
        run(coward, "I", "'delay'")
    run(coward, "Alt+Up")
    assert coward.state.selection.ids == {"left"}
    with one_step(coward, "Change Left eye to Radius"):
        run(coward, "Shift+S", "'radius'")


def test_the_palette_runs_commands_and_menu_entries(coward):
    run(coward, "Ctrl+K", "'symm'")
    assert coward.window.toolbar.buttons["symmetry"].isChecked()
    run(coward, "F3", "'hopper'")
    assert coward.vehicle.name == "3F Hopper"


def test_the_sheet_lists_every_shortcut_and_no_two_clash(user):
    user.keys("F1")
    rows = {
        each.value().text(0): each.value().text(1)
        for each in QTreeWidgetItemIterator(user.window.secondary.shortcuts.tree)
    }
    keyed = [command for command in COMMANDS.values() if command.keys]
    assert all(rows[command.plain_title] for command in keyed)
    chords = Counter(QKeySequence(key).toString() for command in keyed for key in command.keys)
    assert ("" not in chords, max(chords.values())) == (True, 1)


def test_f6_goes_round_the_panels_and_back_to_the_canvas(coward):
    visited = set()
    for dock in coward.window.panels.docks.values():
        dock.show()
    for _ in coward.window.panels.docks:
        coward.keys("F6")
        focus = coward.window.focusWidget()
        visited |= {
            name for name, dock in coward.window.panels.docks.items() if dock.isAncestorOf(focus)
        }
    coward.keys("F6")
    assert (visited, coward.canvas.hasFocus()) == (set(coward.window.panels.docks), True)


def test_undo_works_straight_after_an_edit_in_the_inspector(coward):
    coward.click(coward.card("left"))
    coward.fill(coward.editor("spread").field, "45", enter=False)
    coward.keys("Tab", "Ctrl+Z")
    assert (coward.node("left").params["spread"], coward.editor("spread").field.text()) == (
        30,
        "30°",
    )


def test_every_control_has_an_accessible_name(user):
    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QPlainTextEdit, QSlider)
    nameless = set()
    for selection in ([], ["eye"], ["speed-reverse"], ["left_clear", "right_clear"]):
        user.state.selection.select(selection)
        user.settle()
        for widget in user.window.findChildren(QWidget):
            named = widget.accessibleName() or (
                isinstance(widget, QAbstractButton) and widget.text()
            )
            qts_own = isinstance(widget.parent(), QLineEdit)
            if isinstance(widget, kinds) and widget.isVisible() and not named and not qts_own:
                nameless.add(repr(widget))
    assert nameless == set()
