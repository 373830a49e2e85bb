import pytest
from PySide6.QtCore import QPoint

from braitenberg.app import theme
from braitenberg.app.painting.headings import toward
from braitenberg.app.panels.canvas.drawing.geometry import drawn_length, on_hull
from braitenberg.vehicles import gallery_names, load_vehicle
from tests.support.builders import rock, scene, vehicle
from tests.support.driver import MIDDLE, RIGHT, SHIFT
from tests.support.gesture_checks import assert_canvas_equals_document, one_step


def test_a_part_dragged_from_the_palette_lands_where_it_is_dropped(coward):
    with one_step(coward, "Add Inverter"):
        coward.drag(coward.part("inverter"), coward.at(-300, 20))
        assert coward.node("inverter").position == pytest.approx((-300, 20), abs=1)
        assert coward.state.selection.ids == {"inverter"}


def test_a_sensor_dropped_on_the_hull_is_mounted_there(coward):
    with one_step(coward, "Add Cone"):
        coward.drag(coward.part("sensor.cone"), coward.at(on_hull(-4, -6)))
        assert (coward.node("cone").params["x"], coward.node("cone").params["y"]) == (-4, -6)


def test_a_part_carried_off_the_canvas_again_is_not_added(coward):
    coward.press(coward.part("delay"))
    coward.move(coward.at(0, 0))
    assert "delay" in coward.canvas.schematic.cards
    coward.release(coward.middle(coward.window.panels.scopes))
    assert (coward.state.document.dirty, coward.state.document.undo_title) == (False, None)


def test_the_palette_searches_and_enter_adds(coward):
    coward.fill(coward.window.panels.palette.search, "hyper")
    assert coward.node("hyperjump").type == "motor.hyperjump"


@pytest.mark.parametrize("backwards", [False, True])
def test_dragging_between_ports_makes_a_wire(coward, backwards):
    ends = [coward.port("left"), coward.port("turn_left", "input")]
    with one_step(coward, "Add wire"):
        coward.drag(*(ends[::-1] if backwards else ends))
        assert "left turn_left" in coward.wiring()


def test_a_wire_from_an_eye_names_the_port_that_it_was_dragged_from(user):
    user.load("hunter")
    user.drag(user.port("eye:behind"), user.card("cannon"))
    assert "eye:behind cannon" in user.wiring()


def test_selected_cards_move_together(coward):
    coward.drag(coward.at(-340, -240), coward.at(340, -120))
    assert coward.state.selection.ids == {"left", "right"}
    with one_step(coward, "Move 2 parts"):
        coward.drag(coward.card("left"), coward.at(-220, -110))
        assert coward.node("right").position == pytest.approx((280, -110), abs=1)


def test_escape_cancels_a_drag(coward):
    coward.press(coward.card("left"))
    coward.move(coward.at(0, 0))
    coward.keys("Esc")
    coward.release(coward.at(0, 0))
    assert not coward.state.document.dirty


def test_deleting_a_node_takes_its_wires(coward):
    coward.click(coward.card("left"))
    coward.click(coward.on_wire("right-turn_left"), held=SHIFT)
    with one_step(coward, "Delete Left eye"):
        coward.keys("Delete")
        assert coward.wiring() == ["right thrust"]


def test_of_two_pins_on_one_spot_the_selected_sensors_is_dragged(coward):
    coward.click(coward.card("left"))
    with one_step(coward, "Change mount of Left eye"):
        coward.drag(coward.at(on_hull(0, 10)), coward.at(on_hull(-6, 2)))
        assert (coward.node("left").area[:2], coward.node("right").area[:2]) == ((-6, 2), (0, 10))


@pytest.mark.parametrize(
    ("name", "heading", "reach", "expected"),
    [("heading", -70, 200, -70), ("spread", 75, 200, 90), ("range", 30, 600, 600)],
)
def test_a_sensors_handles_aim_widen_and_lengthen_it(coward, name, heading, reach, expected):
    coward.click(coward.card("left"))
    target = coward.at(on_hull(0, 10) + toward(heading, drawn_length(reach)))
    with one_step(coward, f"Change {name} of Left eye"):
        coward.drag(coward.handle(name), target)
        assert coward.node("left").params[name] == pytest.approx(expected, rel=0.03)


def test_a_weight_tag_is_dragged_or_typed_over(coward):
    coward.click(coward.on_wire("left-thrust"))
    with one_step(coward, "Change weight of Left eye → Thrust"):
        coward.drag(coward.tag("left-thrust"), coward.tag("left-thrust") + QPoint(50, 0))
        assert coward.vehicle.wire_by_id["left-thrust"].weight == 1.5
    coward.double_click(coward.tag("left-thrust"))
    coward.type("-0,25")
    coward.keys("Return")
    assert coward.vehicle.wire_by_id["left-thrust"].weight == -0.25


@pytest.mark.parametrize("button", [MIDDLE, RIGHT])
def test_dragging_with_another_button_pans(coward, button):
    before = coward.card("left")
    coward.drag(coward.at(0, 0), coward.at(0, 0) + QPoint(60, -30), button)
    assert coward.card("left") - before == QPoint(60, -30)


def test_the_wheel_zooms_at_the_pointer_and_home_fits_again(coward):
    left, right = coward.card("left"), coward.card("right")
    coward.wheel(coward.canvas.viewport(), left, 3)
    assert (coward.card("left") - left).manhattanLength() <= 2
    assert coward.card("right").x() > right.x() + 100
    coward.keys("Home")
    assert coward.card("right") == right


def test_cards_and_wires_show_live_values(user):
    user.load("coward", scene([rock(-40, 80)]))
    value = user.state.playback.readout.wire("left-turn_right")
    assert user.canvas.schematic.cards["left"].meters[0].text.text() == f"{value:.2f}" != "0.00"
    lit, dark = (
        user.colour_at(user.on_wire(id_)) for id_ in ("left-turn_right", "right-turn_left")
    )
    assert lit.lightness() > dark.lightness() + 50


def test_negative_and_inverted_wires_have_their_own_colours(user):
    nodes = {"i": "inverter", "c": "constant", "a": "motor.thrust", "b": "motor.turn_left"}
    user.load(vehicle(nodes, ["i a", "c b -1"]))
    user.canvas.look(user.canvas.centre, 1.0)
    assert user.colour_at(user.on_wire("i-a", 0.2)) == theme.colour("inverter")
    bar = user.at(user.canvas.schematic.wires["c-b"].bar.line().pointAt(0.9))
    assert user.colour_at(bar) == theme.colour("negative")


def test_an_edit_reaches_the_running_ship_on_the_next_tick(user):
    user.load(vehicle({"c": "constant", "go": "motor.thrust"}), scene())
    user.play(20)
    user.drag(user.port("c"), user.card("go"))
    user.play(3)
    assert user.state.playback.run.record.read("wire.c-go", 21, 23).tolist() == [1, 1, 1]
    assert (user.state.playback.run.world.tick, user.state.playback.run.world.status()[1]) == (
        23,
        15 / 66,
    )


def test_cards_are_in_large_print_from_afar_and_stay_live_and_draggable(user):
    user.play(300)
    cards, canvas = user.canvas.schematic.cards, user.canvas
    near = cards["speed"].meters[0].text
    reading, size = near.text(), near.font().pixelSize()
    canvas.look(canvas.centre, 0.5)
    far = cards["speed"].meters[0].text
    assert (far.text(), far.font().pixelSize() * canvas.zoom >= 9) == (reading, True)
    user.drag(user.card("speed"), user.at(400, 120))
    assert user.vehicle.node_by_id["speed"].position == pytest.approx((400, 120), abs=12)
    canvas.zoom_by(2)
    assert cards["speed"].meters[0].text.font().pixelSize() == size


def test_every_gallery_vehicle_fits_the_canvas_with_nothing_on_top_of_a_card(user):
    for name in gallery_names():
        user.choose("gallery", load_vehicle(name).name)
        schematic, view = user.canvas.schematic, user.canvas.viewport().rect()
        assert view.contains(user.canvas.mapFromScene(schematic.extent()).boundingRect()), name
        assert user.canvas.zoom > (0.65 if name == "orbiter" else 0.75), name  # its mounts are wide
        small = [*schematic.tags.values(), *(mount.pin for mount in schematic.mounts.values())]
        for card in schematic.cards.values():
            assert not any(card.box.intersects(item.sceneBoundingRect()) for item in small), name


def test_zooming_far_out_and_back_leaves_no_cards_behind(coward):
    for factor in (0.4, 2.5):
        coward.state.canvas.zoom_by(factor)
        assert_canvas_equals_document(coward)
