"""Vehicles 8 to 14 do their tricks, on seeds that had no part in making them; controls do not."""

from dataclasses import replace

import numpy as np
import pytest

from braitenberg.sim import Simulation, record
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.mute_and_bypass import Mute

pytestmark = [
    pytest.mark.usefixtures("compiled"),
    pytest.mark.parametrize("seed", range(8801, 8806)),
]


def played(vehicle, seed, ticks=None, **changes):
    """The signals, with the cart's place as a complex number in `at`."""
    scene = replace(scene_for(vehicle), **changes)
    signals = dict(record(vehicle, scene=scene, seed=seed, ticks=ticks).signals)
    assert len(signals["ship.x"]) <= 60 * 66
    return signals | {"at": signals["ship.x"] + 1j * signals["ship.y"]}


def travel(game, first, last):
    return abs(np.diff(game["at"][first:last])).sum()


def test_8_chases_the_dim_mover_and_without_motion_the_bright_lamp(seed):
    vehicle = load_vehicle("book-8")
    lamp, mover = scene_for(vehicle).objects
    ring = np.array([*mover["path"], mover["path"][0]]) @ [1, 1j]
    along = np.cumsum([0, *abs(np.diff(ring))])
    mover_at = np.interp(np.arange(1000, 2000) % along[-1], along, ring)
    own, control = (
        played(each, seed)["at"][1000:2000]
        for each in (vehicle, vehicle.changed({"retina.reads": "brightness"}))
    )
    assert abs(own - mover_at).max() < 60
    assert abs(control - complex(lamp["x"], lamp["y"])).max() < 70


@pytest.mark.parametrize("distance", [150, 240, 340])
def test_9_approaches_only_the_symmetric_figure_unless_its_mirror_wires_are_cut(seed, distance):
    vehicle, starts = load_vehicle("book-9"), ({"y": 130 - distance, "heading": 8},)
    mirror_wires = {wire.id for wire in vehicle.wires if wire.target.node == "lopsided"}
    own, cut = (
        played(v, seed, starts=starts) for v in (vehicle, Mute(mirror_wires).apply(vehicle))
    )
    assert (travel(own, 0, 400) < 3, travel(own, 400, 900) > distance / 3) == (True, True)
    assert own["ship.y"].max() < 70  # it stops short of the figure, at 130
    assert travel(cut, 0, 100) > 90


def test_10_fears_a_new_thing_only_if_its_examples_shared_a_trait(seed):
    vehicle = load_vehicle("book-10")
    objects = scene_for(vehicle).objects
    own = played(vehicle, seed)
    assert (travel(own, 540, 780), travel(own, 780, 900) > 80) == (0, True)
    unburnt = tuple(each for each in objects if each["start"] > 500)
    unshared = tuple(o for o in objects if (o["quality"], o["start"]) != ("food", 300))
    for control in (unburnt, unshared):
        assert travel(played(vehicle, seed, objects=control), 780, 900) == 0


def test_11_runs_before_the_heat_only_if_the_flash_has_come_first(seed):
    vehicle = load_vehicle("book-11")
    flash, heat = scene_for(vehicle).objects
    own, fifth = played(vehicle, seed), flash["start"] + 4 * 330
    assert (travel(own, 0, heat["start"]), travel(own, fifth, fifth + 85) > 80) == (0, True)
    swapped = ({**flash, "start": heat["start"]}, {**heat, "start": flash["start"]})
    assert travel(played(vehicle, seed, objects=swapped), fifth + 90, fifth + 175) == 0


def test_12_goes_through_its_memories_in_the_dark_and_seizes_up_without_its_regulator(seed):
    vehicle, order = load_vehicle("book-12"), ("light", "oxygen", "food")
    own, control = (
        np.array([played(each, seed)[f"node.think_{name}"][900:] for name in order])
        for each in (vehicle, Mute({"regulator"}).apply(vehicle))
    )
    assert set(own.sum(axis=0)) <= {1, 2}
    thoughts = np.nonzero(np.diff(own).T > 0)[1]
    assert (len(thoughts) > 25, set(np.diff(thoughts) % 3)) == (True, {1})
    assert control.all()


def test_12_takes_up_its_train_again_when_the_regulator_comes_back(seed):
    game = Simulation(vehicle := load_vehicle("book-12"), seed=seed)
    for design, ticks in ((vehicle, 1000), (Mute({"regulator"}).apply(vehicle), seed % 7 * 90)):
        game.set_vehicle(design)
        game.step(ticks)
    game.set_vehicle(vehicle)
    game.step(900)
    assert game.signals["node.regulator"] in (1, 2)


def test_13_arrives_sooner_and_starts_when_the_light_turns_back(seed):
    vehicle = load_vehicle("book-13")
    own, control = (played(v, seed) for v in (vehicle, Mute({"foresight"}).apply(vehicle)))
    arrival, later = (np.flatnonzero(each["ship.score"])[0] for each in (own, control))
    assert arrival < 0.9 * later
    chase = own["node.wrong"][: arrival - 20]  # at the very end, any swerve startles it
    starts = np.flatnonzero(chase)
    assert 92 < starts[0] <= starts[-1] < 150  # the light turns at tick 92
    assert not control["node.wrong"].any()


@pytest.mark.parametrize(("likes", "goal"), [(1, -250 + 120j), (-1, 250 + 120j)])
def test_14_goes_to_the_sign_of_what_it_likes(seed, likes, goal):
    game = played(load_vehicle("book-14").changed({"likes.value": likes}), seed)
    assert (travel(game, 0, 560), abs(game["at"] - goal).min() < 25) == (0, True)
