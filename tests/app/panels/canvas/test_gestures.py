import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from braitenberg.vehicles import load_vehicle
from tests.support.builders import vehicle
from tests.support.driver import ALT, CTRL, PLAIN, RIGHT, SHIFT
from tests.support.gesture_checks import one_step

EMPTY = (-330, 40)


def search(user, text):
    assert user.window.panels.canvas.search.isVisible()
    user.type(text)
    user.keys("Return")


@pytest.mark.parametrize("way", ["double-click", "tab"])
def test_a_part_is_added_by_search_at_the_pointer(coward, way):
    with one_step(coward, "Add Delay"):
        if way == "tab":
            coward.move(coward.at(*EMPTY))
            coward.keys("Tab")
        else:
            coward.double_click(coward.at(*EMPTY))
        search(coward, "del")
        assert coward.node("delay").position == pytest.approx(EMPTY, abs=1)


def test_letting_go_of_a_wire_on_nothing_adds_a_part_that_fits_and_connects_it(coward):
    with one_step(coward, "Add Cannon"):
        coward.drag(coward.port("left"), coward.at(*EMPTY))
        assert "Cone" not in [entry.title for entry in coward.window.panels.canvas.search.found]
        search(coward, "can")
        assert "left cannon" in coward.wiring()
    coward.drag(coward.port("turn_left", "input"), coward.at(170, 40), held=SHIFT)
    search(coward, "eye")
    assert "eye:ahead turn_left" in coward.wiring()


def test_escape_leaves_the_search_with_nothing_added(coward):
    coward.double_click(coward.at(*EMPTY))
    coward.keys("Esc")
    assert not coward.window.panels.canvas.search.isVisible()
    assert not coward.state.document.dirty


def test_a_part_dropped_on_a_wire_is_inserted_and_can_be_taken_out_again(user):
    user.load("admirer")
    before = user.vehicle
    with one_step(user, "Insert Modulator"):
        user.drag(user.part("modulator"), user.on_wire("left_clear-thrust", 0.45))
        assert {"left_clear modulator", "modulator thrust"} <= set(user.wiring())
        assert "left_clear thrust" not in user.wiring()
    user.click(user.card("modulator"))
    with one_step(user, "Take out Modulator"):
        user.keys("Ctrl+Delete")
        assert user.vehicle == before


def test_an_unwired_card_is_inserted_by_dragging_unless_alt_is_held(coward):
    coward.drag(coward.part("inverter"), coward.on_wire("right-turn_left", 0.5), held=ALT)
    assert len(coward.wiring()) == 4
    with one_step(coward, "Insert Inverter"):
        coward.drag(coward.card("inverter"), coward.on_wire("left-turn_right", 0.5))
        assert "inverter turn_right" in coward.wiring()


def test_either_end_of_a_wire_is_moved(coward):
    with one_step(coward, "Move wire"):
        coward.drag(coward.port("turn_right", "input"), coward.card("turn_left"))
    with one_step(coward, "Move wire"):
        coward.drag(coward.on_wire("right-turn_left", 0.3), coward.card("left"))
    assert coward.wiring().count("left turn_left") == 2


def test_a_wire_pulled_out_of_its_port_is_removed_but_a_slipped_click_is_harmless(coward):
    coward.drag(coward.on_wire("left-turn_right", 0.6), coward.at(*EMPTY))
    assert not coward.state.document.dirty
    with one_step(coward, "Delete wire"):
        coward.drag(coward.port("turn_right", "input"), coward.at(*EMPTY))


def test_cutting_across_wires_removes_them(coward):
    with one_step(coward, "Cut 2 wires"):
        coward.drag(coward.at(-330, -60), coward.at(-60, -60), RIGHT, CTRL)
        assert coward.wiring() == ["right thrust", "right turn_left"]


@pytest.mark.parametrize(
    ("kind", "title", "source"), [("line", "Line", "left"), ("eye", "Eye", "left:ahead")]
)
def test_a_sensor_dropped_on_a_sensor_changes_its_kind_and_keeps_its_wires(
    coward, kind, title, source
):
    with one_step(coward, f"Change Left eye to {title}"):
        coward.drag(coward.part(f"sensor.{kind}"), coward.card("left"))
        assert (coward.node("left").type, coward.node("left").params["heading"]) == (
            f"sensor.{kind}",
            30,
        )
        assert (len(coward.vehicle.nodes), f"{source} thrust" in coward.wiring()) == (5, True)


def test_a_wire_snaps_to_the_nearest_port_that_fits(user):
    user.load(vehicle({"eye": "sensor.eye", "go": "motor.thrust"}))
    user.drag(user.port("go", "input"), user.card("eye") + QPoint(60, -20))
    assert user.wiring() == ["eye:right go"]


@pytest.mark.parametrize(
    ("start", "side", "card", "why"),
    [
        ("c", "output", "s", "has no input"),
        ("i", "input", "go", "has no output"),
        ("i", "output", "i", "itself"),
    ],
)
def test_an_illegal_drop_says_why(user, start, side, card, why):
    user.load(
        vehicle({"c": "constant", "s": "sensor.speed", "i": "inverter", "go": "motor.thrust"})
    )
    user.drag(user.port(start, side), user.card(card))
    assert (why in user.status(), user.wiring()) == (True, [])


def test_mirroring_half_a_coward_makes_the_other_half(coward):
    coward.click(coward.card("right"))
    coward.click(coward.card("turn_left"), held=SHIFT)
    coward.keys("Delete")
    coward.click(coward.card("left"))
    with one_step(coward, "Mirror Left eye"):
        coward.keys("Shift+M")
        original = load_vehicle("coward")
        assert coward.vehicle.node_by_id == original.node_by_id
        assert coward.vehicle.wire_by_id == original.wire_by_id
    coward.click(coward.card("right"))
    coward.keys("Shift+M")
    assert "already" in coward.status()


def test_in_symmetry_mode_an_edit_to_one_twin_changes_both(coward):
    coward.button("symmetry")
    coward.click(coward.card("left"))
    assert coward.canvas.schematic.cards["right"].twinned
    with one_step(coward, "Change heading of Left eye"):
        coward.fill(coward.editor("heading").field, "50")
        assert coward.node("right").params["heading"] == -50
    with one_step(coward, "Move Left eye"):
        coward.drag(coward.card("left"), coward.at(-270, -160))
        assert coward.node("right").position == pytest.approx((270, -160), abs=1)
    with one_step(coward, "Insert Inverter"):
        coward.drag(coward.part("inverter"), coward.on_wire("left-turn_right", 0.5))
        assert {"right inverter-2", "inverter-2 turn_left"} <= set(coward.wiring())
    coward.keys("Y", "Delete")
    assert "inverter-2" in coward.vehicle.ids


def test_crossing_the_steering_wires_turns_coward_into_angry(coward):
    coward.click(coward.on_wire("left-turn_right"))
    coward.click(coward.on_wire("right-turn_left"), held=SHIFT)
    with one_step(coward, "Cross wires"):
        coward.keys("C")
    crossed = coward.wiring()
    coward.load("angry")
    assert crossed == coward.wiring()


@pytest.mark.parametrize(
    ("id_", "key", "title", "level"),
    [("c-i", "M", "Mute wire", 1), ("i", "Ctrl+M", "Mute i", 0), ("i", "B", "Bypass i", 0.25)],
)
def test_muting_and_bypassing_change_the_signals_and_are_saved(
    user, tmp_path, id_, key, title, level
):
    user.load(
        vehicle({"c": "constant", "i": "inverter", "go": "motor.thrust"}, ["c i 0.25", "i go"])
    )
    user.click(user.on_wire(id_, 0.25) if id_ == "c-i" else user.card(id_))
    with one_step(user, title):
        user.keys(key)
    user.play(1)
    assert user.state.playback.readout.level("motor.thrust") == level
    with user.answering(tmp_path / "v.json"):
        user.keys("Ctrl+S")
    assert load_vehicle(tmp_path / "v.json") == user.vehicle
    user.keys(key)
    assert user.state.playback.readout.level("motor.thrust") == 0.75


def test_several_nodes_or_wires_are_edited_at_once(user):
    user.load("archer")
    user.click(user.card("sight"))
    user.click(user.card("rear"), held=CTRL)
    assert (user.editor("range").field.text(), user.editor("noise").field.text()) == ("", "0")
    with one_step(user, "Change range of 2 parts"):
        user.fill(user.editor("range").field, "900")
        assert user.node("rear").params["range"] == user.node("sight").params["range"] == 900
    user.load("coward")
    user.drag(user.at(-330, -60), user.at(-100, -40))
    with one_step(user, "Change weight of 2 wires"):
        user.fill(user.editor("weight").field, "3")
        assert [wire.weight for wire in user.vehicle.wires] == [3, 3, 1, 1]


def test_duplicating_copies_the_wires_within_the_selection(coward):
    coward.drag(coward.at(-340, -240), coward.at(-200, 240))
    with one_step(coward, "Duplicate 2 parts"):
        coward.keys("Ctrl+D")
        assert coward.state.selection.ids == {"left-2", "turn_right-2"}
        assert (len(coward.wiring()), "left-2 turn_right-2" in coward.wiring()) == (5, True)


def test_a_card_is_renamed_in_place(coward):
    with one_step(coward, "Rename Thrust"):
        coward.double_click(coward.card("thrust"))
        coward.type("Engine max")
        coward.keys("Return")
        assert coward.node("thrust").label == "Engine max"
    coward.keys("F2")
    coward.type("no")
    coward.keys("Esc")
    assert coward.node("thrust").label == "Engine max"


def test_cards_are_aligned_spaced_nudged_and_laid_out(coward):
    coward.drag(coward.card("thrust"), coward.at(-60, 240))
    coward.drag(coward.at(-345, 140), coward.at(345, 275))
    with one_step(coward, "Align 3 parts"):
        coward.keys("Shift+H")
        assert coward.node("thrust").position[1] == coward.node("turn_left").position[1]
    with one_step(coward, "Space 3 parts"):
        coward.keys("Shift+E")
        assert coward.node("thrust").position[0] == 0
    with one_step(coward, "Nudge 3 parts"):
        coward.keys("Right", "Right", "Shift+Right")
        assert coward.node("thrust").position[0] == 32
    with one_step(coward, "Align 3 parts"):
        coward.keys("Shift+V")
        assert coward.node("turn_left").position[0] == 32
    coward.keys("Esc")
    with one_step(coward, "Tidy 5 parts"):
        coward.keys("L")
        assert coward.node("turn_right").position[0] == -coward.node("turn_left").position[0] < 0


def test_a_grabbed_card_follows_the_pointer_until_a_click(coward):
    coward.click(coward.card("left"))
    with one_step(coward, "Move Left eye"):
        coward.keys("G")
        coward.click(coward.at(*EMPTY))
        assert coward.node("left").position == pytest.approx(EMPTY, abs=1)


def test_zooming_to_the_selection_centres_it(coward):
    coward.click(coward.card("left"))
    coward.keys("F")
    assert (coward.card("left") - coward.middle(coward.canvas)).manhattanLength() <= 3


def test_a_note_is_added_written_moved_and_deleted(coward):
    coward.move(coward.at(*EMPTY))
    with one_step(coward, "Add note"):
        coward.keys("N", "Esc")
    with one_step(coward, "Edit note"):
        coward.double_click(coward.at(-330, 55))
        coward.type("max <b>fear</b>")
        coward.keys("Return", "Esc")
        assert coward.vehicle.notes[0].text == "max <b>fear</b>\n"
    with one_step(coward, "Move note"):
        coward.drag(coward.at(-330, 55), coward.at(-330, -45))
    with one_step(coward, "Delete note"):
        coward.keys("X")


def test_copy_and_paste_work_between_windows(launch):
    first, second = launch(), launch()
    second.load(vehicle({}))
    second.window.activateWindow()
    first.load("coward")
    first.window.activateWindow()
    first.settle()
    first.keys("Ctrl+A", "Ctrl+C")
    second.window.activateWindow()
    second.settle()
    with one_step(second, "Paste 5 parts"):
        second.keys("Ctrl+V")
        assert (second.vehicle.nodes, second.vehicle.wires) == (
            first.vehicle.nodes,
            first.vehicle.wires,
        )


def test_cut_and_paste_move_a_part_to_the_pointer(coward):
    coward.click(coward.card("left"))
    with one_step(coward, "Cut Left eye"):
        coward.keys("Ctrl+X")
    coward.move(coward.at(*EMPTY))
    coward.keys("Ctrl+V")
    assert coward.node("left").position == pytest.approx(EMPTY, abs=1)


def test_a_chat_message_is_pasted_and_nonsense_is_refused(coward):
    message = "try {this}: {“nodes”: [{“id”: “left”, “type”: “delay”},]} – it works :}"
    QApplication.clipboard().setText(message)
    with one_step(coward, "Paste left-2"):
        coward.keys("Ctrl+V")
        assert coward.node("left-2").type == "delay"
    QApplication.clipboard().setText(
        '{"nodes": [{"id": "a", "type": "delay", "params": {"ticks": 0}}]}'
    )
    coward.keys("Ctrl+V")
    assert 'Cannot paste: node "a": parameter "ticks"' in coward.status()


def test_a_custom_curve_is_drawn_with_the_mouse(user):
    user.load(vehicle({"m": ("modulator", {"curve": "custom"})}))
    user.click(user.card("m"))
    plot = user.window.panels.inspector.page.plot

    def at(x, y):
        return plot.mapToGlobal(plot.to_pixels().map(QPointF(x, y)).toPoint())

    def points():
        return [pytest.approx(point, abs=0.015) for point in user.node("m").params["points"]]

    with one_step(user, "Change points of m"):
        user.drag(at(0.5, 0.8), at(0.3, 0.9))
        assert points() == [(0, 0), (0.3, 0.9), (1, 1)]
    user.drag(at(1, 1), at(0.1, 0.2))
    assert points() == [(0, 0), (0.3, 0.9), (0.3, 0.2)]
    user.click(at(0, 0), RIGHT)
    assert len(points()) == 2


def test_a_right_click_offers_what_applies(coward):
    coward.click(coward.on_wire("left-thrust"), RIGHT)
    menu, actions = coward.window.menus.context, coward.window.menus.actions
    assert actions["bypass"] not in menu.actions()
    with one_step(coward, "Mute wire"):
        coward.click(menu.mapToGlobal(menu.actionGeometry(actions["mute"]).center()))


def test_two_fingers_pan_and_a_pinch_zooms(coward):
    coward.canvas.look(coward.canvas.centre, 1.0)
    view, before = coward.canvas.viewport(), coward.card("left")
    local, moved = QPointF(view.mapFromGlobal(before)), QPoint(0, 30)
    QApplication.sendEvent(
        view, QWheelEvent(local, before, moved, moved, Qt.NoButton, PLAIN, Qt.ScrollUpdate, False)
    )
    assert (coward.card("left") - before, coward.canvas.zoom) == (moved, 1)
    device = QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(
        Qt.ZoomNativeGesture, device, 2, local, local, QPointF(before), 0.25, QPointF()
    )
    QApplication.sendEvent(view, pinch)
    assert coward.canvas.zoom == 1.25


def test_undo_in_the_middle_of_a_drag_only_cancels_the_drag(coward):
    coward.drag(coward.port("left"), coward.card("turn_left"))
    wired = coward.vehicle
    coward.press(coward.card("left"))
    coward.move(coward.at(*EMPTY))
    coward.keys("Ctrl+Z")
    coward.release(coward.at(*EMPTY))
    assert coward.vehicle == wired


def test_shift_d_picks_up_a_numbered_copy_and_enter_puts_it_down(coward):
    coward.click(coward.card("left"))
    coward.keys("Shift+D")
    coward.move(coward.card("left") + QPoint(0, 100))
    coward.keys("Return")
    assert (coward.node("left-2").label, coward.canvas.hasFocus()) == ("Left eye 2", True)
    assert coward.node("left-2").position[1] > -10


def test_duplicating_in_symmetry_mode_keeps_the_sides_even(coward):
    coward.click(coward.card("left"))
    coward.keys("Y", "Ctrl+D")
    assert coward.node("right-2").params["heading"] == -30
    coward.drag(coward.at(-340, 140), coward.at(340, 215))
    coward.keys("Ctrl+D")
    assert len(coward.vehicle.nodes) == 10
