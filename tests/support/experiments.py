"""The gallery's classic experiments: what is measured of each in one game, and its control."""

import numpy as np

from braitenberg.nodes.graph.elements import End
from braitenberg.sim import play
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.mute_and_bypass import Mute
from tests.support.builders import start
from tests.support.courses import laps_along, room, track


def followed(design, scene, seed, ticks):
    """The world at the end, and every cart's x and y at each tenth tick."""
    world, places = start(design, scene_for(design, scene), seed).world, []
    for _ in range(ticks // 10):
        places.append([world.state.carts[axis].copy() for axis in "xy"])
        world.step(10)
    return world, *np.array(places).transpose(1, 0, 2)


def on_a_track(design, seed):
    scene, line = track(seed, width=(6, 12, 20)[seed % 3])
    world, xs, ys = followed(design, scene, seed, 4000)
    return {"laps": laps_along(line, xs[:, 0], ys[:, 0])[0], "on the line": world.readings()[0]}


def in_a_room(design, seed):
    """It has 1,000 ticks in which to find a wall."""
    scene, outline = room(seed)
    world, xs, ys = followed(design, scene, seed, 5000)
    laps, furthest = laps_along(outline, xs[100:, 0], ys[100:, 0])
    return {"laps": laps, "furthest, px": furthest, "touches": world.state.carts["bumps"][0]}


def measured(design, seed):
    return {"measure": play(design, seed=seed).measure}


def in_step(design, seed):
    """Kuramoto's order: 1 if all have the same charge, and near 0 if the charges are spread."""
    world = followed(design, None, seed, 4000)[0]
    place = world.program(0).outputs[End("charge")]
    charges = np.array([world.bus(slot).signals[place] for slot in range(world.stage())])
    return {"in step": abs(np.exp(2j * np.pi * charges).mean())}


def crossing(design, seed):
    """A cart has arrived once it has crossed the grey to the other side's paint."""
    world, xs, _ = followed(design, None, seed, 1500)
    onward = np.unwrap(-np.sign(xs[0]) * xs, period=1280, axis=0)
    return {"arrived": (onward.max(0) > 300).mean(), "touches": world.state.carts["bumps"].sum()}


def muted(*ids):
    return Mute(frozenset(ids)).apply


EXPERIMENTS = {
    "line-follower": (on_a_track, muted("left", "right")),
    "wall-follower": (in_a_room, muted("slant", "side")),
    "didabot": (measured, muted("left", "right")),
    "khepera": (measured, lambda design: load_vehicle("khepera-blank")),
    "flock": (measured, muted("closing_left", "closing_right")),
    "fireflies": (in_step, muted("eye")),
    "commuter": (crossing, muted("left", "right")),
}


def results(name, seeds):
    """For the vehicle and then its control, each figure as an array over the seeds."""
    (trial, control), design = EXPERIMENTS[name], load_vehicle(name)
    games = ([trial(each, seed) for seed in seeds] for each in (design, control(design)))
    return [{key: np.array([game[key] for game in own]) for key in own[0]} for own in games]
