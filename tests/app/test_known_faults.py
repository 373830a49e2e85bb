"""Faults that other node editors have shipped."""

import gc
import weakref
from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QLabel

from tests.support.builders import vehicle
from tests.support.gesture_checks import assert_canvas_equals_document


def test_a_thousand_deletes_and_undos_with_garbage_collection(coward):
    items, before = len(coward.canvas.schematic.items()), coward.vehicle
    gc.collect()
    gc.freeze()  # so that each collection below looks only at what the cycles made
    try:
        for cycle in range(1000):
            coward.state.selection.select({"left", "thrust"} if cycle % 10 else {"left"})
            coward.window.menus.actions["delete"].trigger()
            gc.collect()
            coward.window.menus.actions["undo"].trigger()
            gc.collect()
            if cycle % 10 == 0:
                coward.settle()
                QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    finally:
        gc.unfreeze()
    assert (coward.vehicle, len(coward.canvas.schematic.items())) == (before, items)
    assert_canvas_equals_document(coward)


def test_undo_restores_both_parallel_wires_in_every_view(user):
    user.load(vehicle({"c": "constant", "go": "motor.thrust"}, ["c go", "c go 2"]))
    user.play(1)
    before = user.canvas.grab().toImage()
    user.click(user.card("c"))
    user.keys("Delete", "Ctrl+Z")
    assert user.canvas.grab().toImage() == before
    assert [lane[0].id for lane in user.window.panels.scopes.lanes] == ["c-go", "c-go-2"]
    assert (user.state.playback.readout.level("motor.thrust"), user.state.tab.problems) == (3, [])


@pytest.mark.parametrize("where", ["inspector", "label", "tag", "port"])
@pytest.mark.parametrize("how", ["keys", "toolbar"])
def test_a_value_that_is_being_typed_is_in_the_saved_file(user, tmp_path, where, how):
    user.state.document.save(tmp_path / "v.json")
    user.click(user.card("eye"))
    if where == "inspector":
        user.fill(user.editor("range").field, "777", enter=False)
    else:
        places = {"label": user.card("eye"), "tag": user.tag("speed-reverse")}
        user.double_click(
            places.get(where) or user.row(user.window.panels.inspector.page.picker.ports, 0)
        )
        user.type("777")
    if how == "keys":
        user.keys("Ctrl+S")
    else:
        user.button("save")
    assert "777" in (tmp_path / "v.json").read_text(encoding="utf-8")


def test_a_value_that_is_being_typed_goes_to_its_own_node_when_another_is_clicked(coward):
    coward.click(coward.card("left"))
    coward.fill(coward.editor("range").field, "777", enter=False)
    coward.click(coward.card("right"))
    assert [coward.node(id_).params["range"] for id_ in ("left", "right")] == [777, 200]


def test_keys_in_a_text_field_never_reach_the_selected_node(coward):
    coward.click(coward.card("left"))
    page = coward.window.panels.inspector.page
    for field in (
        page.label,
        coward.editor("range").field,
        coward.window.panels.palette.search,
        None,
    ):
        if field:
            coward.click(field)
        else:
            coward.double_click(coward.card("left"))
        coward.keys("Ctrl+A", "Backspace", "Backspace", "Delete", "X", "M", "Space", "Esc")
        assert not coward.node("left").muted
    assert (len(coward.vehicle.nodes), coward.state.playback.current.playing) == (5, True)


def test_moving_a_card_leaves_the_game_alone(coward):
    coward.play(50)
    run = coward.state.playback.run
    program = run.program
    coward.drag(coward.card("left"), coward.at(-300, -60))
    assert coward.state.playback.run is run
    assert (run.world.tick, run.program, run.inputs) == (50, program, {})


def test_tabs_and_scopes_that_open_and_close_leave_nothing_behind(user):
    def cycle():
        user.load("archer")
        user.play(5)
        user.state.selection.select({"trigger"})
        tab = weakref.ref(user.state.tab)
        for _ in range(2):
            user.window.panels.docks["scopes"].toggleViewAction().trigger()
            user.settle()
        user.keys("Ctrl+W")
        return tab

    def census():
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        gc.collect()
        ours = Counter(
            type(each) for each in gc.get_objects()
            if str(type(each).__module__).startswith(("braitenberg", "pyqtgraph"))
        )  # fmt: skip
        return len(user.window.findChildren(QObject)), len(user.canvas.schematic.items()), ours

    cycle()
    before = census()
    tabs = [cycle() for _ in range(15)]
    assert census() == before
    assert not any(tab() for tab in tabs)


def test_a_users_text_is_never_read_as_markup(user):
    text = "<h1>A&B</h1>"
    design = vehicle({"c": "constant", "go": "motor.thrust"}, ["c go"], name=text)
    user.load(design)
    user.double_click(user.card("c"))
    user.type(text)
    user.keys("Return")
    user.click(user.on_wire("c-go", 0.2))
    showing = [label for label in user.window.findChildren(QLabel) if text in label.text()]
    assert showing
    assert {label.textFormat() for label in showing} == {Qt.PlainText}
    assert user.window.panels.canvas_panel.tabs.tabText(1) == "<h1>A&&B</h1> •"
    for place in (user.card("c"), user.on_wire("c-go", 0.2)):
        assert "&lt;h1&gt;A&amp;B" in user.tooltip_at(user.canvas.viewport(), place)
    user.click(user.card("c"))
    user.keys("Delete")
    assert "&lt;h1&gt;A&amp;B" in user.window.toolbar.buttons["undo"].toolTip()
    formats = []
    with user.answering(lambda box: formats.append(box.textFormat()) or box.reject()) as said:
        user.keys("Ctrl+W")
    assert (text in said[0], formats) == (True, [Qt.PlainText])
