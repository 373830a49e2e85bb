"""Changing a vehicle's body in the inspector, and a scene in centimetres."""

from dataclasses import replace

import pytest

from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.scene_editing.challenge_draft import challenge_from, draft_from
from braitenberg.vehicles import load_vehicle


def choose_body(user, name):
    choice = user.window.panels.inspector.page.body.choice
    choice.setCurrentIndex(choice.findData(name))
    choice.activated.emit(choice.currentIndex())


def test_a_cart_becomes_a_thymio_in_its_game_and_problems_names_what_that_lacks(user):
    user.load(cart := load_vehicle("line-follower"))
    choose_body(user, "thymio")
    assert (user.vehicle.nodes, user.vehicle.scene) == (cart.nodes, cart.scene)
    assert user.part("sensor.ground")
    user.state.playback.step()
    assert user.state.playback.run.world.bodies()[0]["axle"] == pytest.approx(18.8)
    assert ["use a Ground sensor" in each.message for each in user.state.tab.problems] == [True] * 2


def test_another_world_keeps_what_fits_and_undo_brings_back_the_rest(user):
    user.load(ship := load_vehicle("strategist"))
    choose_body(user, "cart")
    types = {node.type for node in user.vehicle.nodes}
    assert ("circuit" in types, "sensor.status" in types) == (True, False)
    assert (user.state.tab.can_run, user.state.playback.run.world.name) == (True, "tabletop")
    user.state.documents.undo()
    assert (user.state.whole_vehicle, user.state.playback.run.world.name) == (ship, "asteroids")


def test_a_measurement_changes_the_running_cart(user):
    user.load(load_vehicle("book-2a"))
    user.fill(user.window.panels.inspector.page.body.measurements.editors["size"].field, "20 cm")
    user.state.playback.step()
    world = user.state.playback.run.world
    assert user.canvas.schematic.mounts["wheel_left"].pin.y() == pytest.approx(7 * 20)
    assert user.vehicle.chassis == {"size": 20}
    assert world.state.things[world.bodies()[0]["thing"]]["disc"] == 20


def test_lengths_are_shown_and_typed_in_centimetres(user):
    user.load(load_vehicle("wall-follower"))
    scene = user.state.tab.scene.scene.with_rules(centimetres=True)
    user.state.tab.set_scene(scene, "ruled")
    user.click(user.card("ahead"))
    assert user.editor("range").field.text() == "27.5 cm"
    user.fill(user.editor("range").field, "40")
    assert user.node("ahead").params["range"] == 80


def test_a_challenge_that_is_made_from_a_thymio_is_for_thymios():
    follower = load_vehicle("thymio-line")
    draft = draft_from(replace(load_challenge("move"), start=None))
    challenge = challenge_from(draft, follower)
    assert (challenge.start.nodes, challenge.misfit(follower)) == ((), "")
    assert "has no Floor" in challenge.misfit(replace(load_vehicle("line-follower"), body="thymio"))
