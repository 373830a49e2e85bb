"""The paths that every vehicle takes in some games, sampled for a figure."""

from typing import NamedTuple

import numpy as np

from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.headless import play_program
from braitenberg.sim.runs.poses import vehicle_poses
from braitenberg.sim.runs.result import GameResult
from braitenberg.sim.worlds.registry import WORLDS

MOST_POINTS, MOST_POINTS_A_PATH = 400_000, 10_000


class GamePaths(NamedTuple):
    """One game's result, its world as it ended, and the poses on the way."""

    result: GameResult
    world: World
    poses: Floats
    """By vehicle and sample: x, y and heading."""
    every: int
    """Ticks from one sample to the next."""


def play_paths(program: Program, scene: Scene, seed: int, ticks: int, games: int) -> GamePaths:
    """Play one game of so many, with as many samples as one figure of them all can hold."""
    kind = WORLDS[scene.world]
    ticks, vehicles = min(ticks, kind.rules_of(scene)["tick_limit"]), kind.crowd_in(scene)[0]
    every = 1 + ticks // max(min(MOST_POINTS_A_PATH, MOST_POINTS // (games * vehicles)), 50)
    samples: list[Floats] = []
    worlds: list[World] = []

    def look(world: World) -> None:
        worlds[:] = [world]
        samples.append(vehicle_poses(world))

    result = play_program(program, scene, seed, ticks, onlooker=look, every=every)
    poses = np.stack([*samples, vehicle_poses(worlds[0])], axis=1)
    return GamePaths(result, worlds[0], poses, every)
