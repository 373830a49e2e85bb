from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from coloraide import Color

from braitenberg.app import theme
from braitenberg.vehicles import gallery_names, load_vehicle, save_vehicle
from braitenberg.vehicles.layout.card_faces import SENSOR_ROLES, icon_of
from braitenberg.vehicles.layout.placement import with_missing_places
from braitenberg.vehicles.layout.routing import Router
from tests.support.builders import vehicle
from tests.support.drawings import (
    covered_labels,
    drawn,
    outline,
    random_cart,
    symmetric_cart,
    wires_through_cards,
)
from tests.support.gesture_checks import one_step

pytestmark = pytest.mark.usefixtures("application")


def tidied(design):
    return with_missing_places(design, design.node_by_id)


def faults(design):
    schematic = drawn(design)
    shown, routes = schematic.vehicle, {i: wire.line for i, wire in schematic.wires.items()}
    found = wires_through_cards(shown, routes) + covered_labels(schematic)
    found += [
        (a.id, b.id) for a, b in combinations(shown.nodes, 2) if outline(a).intersects(outline(b))
    ]
    if not schematic.crowded:
        found += [w.id for w in shown.wires if w.weight != 1 and w.id not in schematic.tags]
    schematic.wipe()
    return found


def test_nothing_is_covered_in_any_gallery_vehicle_as_it_comes_or_tidied():
    designs = {name: load_vehicle(name) for name in gallery_names()}
    found = {name: faults(each) + faults(tidied(each)) for name, each in designs.items()}
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize("size", [4, 10, 25, 120])
def test_nothing_is_covered_in_random_vehicles(size):
    assert [faults(random_cart(seed, size)) for seed in range(6)] == [[]] * 6


@pytest.mark.parametrize("seed", range(12))
def test_a_symmetric_vehicle_is_drawn_symmetrically_whatever_its_places_were(seed):
    whole = symmetric_cart(seed, 3 + seed)
    heaped = replace(whole, nodes=tuple(replace(n, position=(0.0, 0.0)) for n in whole.nodes))
    design, router = tidied(heaped), Router()
    cards = {(node.type.partition("_")[0], *node.position) for node in design.nodes}
    assert cards == {(type_, -x, y) for type_, x, y in cards}
    router.update(design)
    lengths = sorted(abs(np.diff(route)).sum() for route in router.routes.values())
    assert lengths[::2] == pytest.approx(lengths[1::2], abs=0.5)
    assert sum(route.real.sum() for route in router.routes.values()) == pytest.approx(0, abs=1)


def test_tidy_puts_left_on_the_left_and_crosses_no_wire_that_need_not_cross():
    for name, crossings in (("book-2a", 0), ("book-2b", 1), ("book-3a", 0), ("coward", 0)):
        design, router = tidied(load_vehicle(name)), Router()
        router.update(design)
        assert sum(len(router.pieces(wire.id)) - 1 for wire in design.wires) == crossings
        assert design.node_by_id["left"].position[0] < 0


def test_a_loop_has_an_arrow_and_a_plain_wire_none():
    schematic = drawn(
        vehicle({"c": "constant", "d": "delay", "i": "inverter"}, ["c d", "d i", "i d"])
    )
    arrows = {id_: wire.has_arrow for id_, wire in schematic.wires.items()}
    assert arrows == {"c-d": False, "d-i": True, "i-d": True}


def test_wires_make_way_for_a_card_that_is_dragged_onto_them(coward):
    coward.press(coward.card("thrust"))
    for share in (0.4, 0.5):
        coward.move(coward.on_wire("left-turn_right", share))
    routes = {id_: wire.line for id_, wire in coward.canvas.schematic.wires.items()}
    assert wires_through_cards(coward.vehicle, routes) == []
    coward.release(coward.card("thrust"))


def test_a_wire_is_bent_by_hand_and_the_bend_is_saved_mirrored_and_taken_out(coward, tmp_path):
    coward.button("symmetry")
    coward.click(coward.on_wire("left-turn_right"))
    [grip], program = (
        coward.canvas.schematic.wiring.grips.grips,
        coward.state.playback.current.program,
    )
    with one_step(coward, "Bend wire"):
        coward.drag(coward.at(grip.at), coward.at(-320, 20))
        assert coward.state.playback.current.program is program
    [(x, y)], [twin] = (
        coward.vehicle.wire_by_id[i].bends for i in ("left-turn_right", "right-turn_left")
    )
    assert ((x, y), twin) == (pytest.approx((-320, 20), abs=2), (-x, y))
    assert abs(coward.canvas.schematic.wires["left-turn_right"].line - complex(x, y)).min() < 0.01
    save_vehicle(coward.vehicle, tmp_path / "a.vehicle.json")
    assert load_vehicle(tmp_path / "a.vehicle.json") == coward.vehicle
    coward.click(coward.on_wire("left-turn_right", 0.1))
    coward.double_click(coward.at(x, y))
    assert not any(wire.bends for wire in coward.vehicle.wires)


def test_a_frame_is_named_carries_its_cards_follows_them_and_is_copied(coward, tmp_path):
    coward.state.selection.select({"left", "right"})
    coward.keys("Ctrl+J")
    coward.type("Senses")
    coward.keys("Return")
    frames = coward.canvas.schematic.frames
    title = frames["frame"].title_box.center()
    with one_step(coward, "Move frame"):
        coward.drag(coward.at(title), coward.at(title.x(), title.y() - 60))
    assert [coward.node(i).position[1] for i in ("left", "right")] == pytest.approx(
        [-230] * 2, abs=2
    )
    coward.drag(coward.card("left"), coward.at(-250, -100))
    assert frames["frame"].rect().contains(coward.canvas.schematic.cards["left"].box)
    coward.state.selection.select({"frame"})
    coward.keys("Ctrl+D")
    assert [(n.text, n.around) for n in coward.vehicle.notes] == [
        ("Senses", ("left", "right")),
        ("Senses", ("left-2", "right-2")),
    ]
    save_vehicle(coward.vehicle, tmp_path / "a.vehicle.json")
    assert load_vehicle(tmp_path / "a.vehicle.json") == coward.vehicle
    coward.state.selection.select({"left", "right"})
    coward.keys("Delete")
    assert list(frames) == ["frame-2"]


def test_the_hull_can_be_hidden(coward):
    spot = coward.at(20, 50)
    assert coward.colour_at(spot) == theme.colour("hull")
    coward.keys("H")
    assert coward.colour_at(spot) == theme.colour("canvas")


def test_a_sensor_shares_its_own_colour_with_its_wires_and_lanes(coward):
    schematic, lanes = coward.canvas.schematic, coward.window.panels.scopes.lanes
    roles = {id_: card.role for id_, card in schematic.cards.items()}
    assert roles["left"] != roles["right"]
    for wire, (trace,) in zip(coward.vehicle.wires, lanes, strict=True):
        assert schematic.wires[wire.id].role == trace.role == roles[wire.source.node]


@pytest.mark.parametrize("variant", ["dark", "light"])
@pytest.mark.parametrize("eyes", ["protan", "deutan", "tritan"])
def test_the_sensors_colours_differ_to_colour_blind_eyes(variant, eyes):
    before = theme.variant()
    theme.choose(variant)
    seen = [Color(theme.colour(role).name()).filter(eyes) for role in SENSOR_ROLES]
    theme.choose(before)
    assert min(a.delta_e(b, method="76") for a, b in combinations(seen, 2)) > 15


def test_each_quality_has_its_icon():
    assert len({icon_of(n) for n in load_vehicle("book-3c").nodes if n.area}) == 4


def test_new_twins_are_named_for_their_sides(user):
    cones = {id_: ("sensor.cone", {"heading": way}) for id_, way in (("cone", -30), ("cone-2", 80))}
    user.load(vehicle(cones))
    user.keys("Ctrl+A", "Shift+M")
    assert {node.params["heading"]: node.title for node in user.vehicle.nodes} == {
        -30: "Right cone",
        30: "Left cone",
        80: "Left cone 2",
        -80: "Right cone 2",
    }
