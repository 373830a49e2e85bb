"""Playing one game from start to end, without a window."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.program.builder import build_program, build_pruned_program
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.arguments import (
    SceneLike,
    VehicleLike,
    as_scene,
    as_vehicle,
    checked,
    scene_for,
)
from braitenberg.sim.runs.result import GameResult, result_of
from braitenberg.sim.runs.run import Listener, Run
from braitenberg.sim.runs.signals_file import signal_columns
from braitenberg.sim.runs.workload import engine_if_it_pays, next_stretch
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.sim.worlds.registry import WORLDS, create_world

TICKS = Number(name="ticks", whole=True, low=0, high=2**53)


@dataclass(frozen=True)
class Recording:
    """A game's `result`, and its `signals`: an array for each column of the signals file.

    >>> from braitenberg.sim import record
    >>> from braitenberg.vehicles import load_vehicle
    >>> record(load_vehicle("coward"), ticks=3).signals["tick"].tolist()
    [0.0, 1.0, 2.0, 3.0]
    """

    result: GameResult
    signals: dict[str, Floats] = field(repr=False)


def play(
    vehicle: VehicleLike,
    *,
    scene: SceneLike | None = None,
    rules: str | None = None,
    seed: int | None = None,
    ticks: int | None = None,
) -> GameResult:
    """Play one game to its end, or for at most `ticks` ticks. Raises `InputError`.

    `scene` defaults to the one that the vehicle embeds, or else the usual game. `rules` replaces
    the scene's preset. `seed` defaults to the scene's, or else 0.

    >>> from braitenberg.sim import play
    >>> from braitenberg.vehicles import load_vehicle
    >>> play(load_vehicle("hunter"), rules="fair", seed=1).end
    'lives_lost'
    """
    return _play_vehicle(vehicle, scene, rules, seed, ticks)


def record(
    vehicle: VehicleLike,
    *,
    scene: SceneLike | None = None,
    rules: str | None = None,
    seed: int | None = None,
    ticks: int | None = None,
) -> Recording:
    """Play a game as `play` does, and keep every signal of every tick, from tick 0.

    >>> from braitenberg.sim import record
    >>> from braitenberg.vehicles import load_vehicle
    >>> speeds = record(load_vehicle("hunter"), seed=8, ticks=660).signals["ship.speed"]
    >>> len(speeds), bool(speeds.max() > 0)
    (661, True)
    """
    stretches: list[dict[str, Floats]] = []

    def keep(first_tick: int, trace: Floats, program: Program) -> None:
        stretches.append(signal_columns(first_tick, trace, program))

    result = _play_vehicle(vehicle, scene, rules, seed, ticks, keep)
    columns = {name: np.concatenate([each[name] for each in stretches]) for name in stretches[0]}
    return Recording(result, columns)


def _play_vehicle(
    vehicle: VehicleLike,
    scene: SceneLike | None,
    rules: str | None,
    seed: int | None,
    ticks: int | None,
    listener: Listener | None = None,
) -> GameResult:
    seed, ticks = checked(SEED, seed), None if ticks is None else checked(TICKS, ticks)
    vehicle = as_vehicle(vehicle)
    scene = scene_for(vehicle, as_scene(scene), rules)
    return play_program(build_program(vehicle.graph()), scene, seed, ticks, listener)


def play_program(
    program: Program,
    scene: Scene,
    seed: int | None,
    ticks: int | None,
    listener: Listener | None = None,
    onlooker: Callable[[World], object] | None = None,
    every: int = 1,
) -> GameResult:
    """Play one game of a built program, changing to the compiled engine if that pays.

    An `onlooker` is shown the world at tick 0, and then at each multiple of `every`.
    """
    seed = (scene.seed or 0) if seed is None else seed
    limit = WORLDS[scene.world].rules_of(scene)["tick_limit"]
    limit = limit if ticks is None else min(ticks, limit)
    if listener is None:
        program = build_pruned_program(program.graph)
    if job := engine_if_it_pays(scene, [program], limit):
        job.wait_unless_compiling()
    run = Run(create_world(scene), program, seed, listener)
    while True:
        if onlooker and run.tick % every == 0:
            onlooker(run.world)
        if run.tick >= limit or run.world.end:
            return result_of(scene, run.world, seed, run.events)
        stop = min(limit, run.tick - run.tick % every + every) if onlooker else limit
        run.advance(min(stop - run.tick, next_stretch(run.world, scene)))
