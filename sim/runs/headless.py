"""Playing one game from start to end, without a window."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from os import PathLike
from typing import Any, TypeAlias

import numpy as np

from braitenberg.nodes.declare.parameters import Number, Parameter
from braitenberg.nodes.program.builder import build_program, lean_program
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import STATUS, Event, World
from braitenberg.sim.runs.run import Listener, Run
from braitenberg.sim.runs.signals_file import signal_columns
from braitenberg.sim.scenes.scene_file import embedded_scene, load_scene
from braitenberg.sim.scenes.scene_schema import FORMS, SEED
from braitenberg.sim.worlds.compilation import compile_now
from braitenberg.sim.worlds.registry import WORLDS, check_fit, create_world, usual_scene
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.io.storage import blamed_on
from braitenberg.vehicles.model.vehicle import Vehicle

VehicleLike: TypeAlias = Vehicle | str | PathLike[str]
SceneLike: TypeAlias = Scene | str | PathLike[str]

ENDINGS = {"lives_lost": "Out of lives", "ten_lives": "Won on lives", "tick_limit": "Time is up"}
TICKS = Number(name="ticks", whole=True, low=0, high=2**53)
PLAIN_WORK = 60_000
"""Up to this many node-ticks, the plain engine is done before the compiled one has loaded."""
STRETCH_WORK = 2_000_000
"""Node-ticks between chances to notice Ctrl-C."""
WORLD_WORK, USUAL_OBJECTS = 20, 12
"""The world's own cost a tick, counted in nodes, with so many objects in it."""


@dataclass(frozen=True, slots=True)
class GameResult:
    """How a game went. `end` is "lives_lost", "ten_lives" or "tick_limit".

    `life_ticks` has the length of each life, the unfinished last one included, and `killed_by`
    the kind of object behind each death. `shots_fired` and `shots_hit` are counts.

    >>> from braitenberg.sim import play
    >>> from braitenberg.vehicles import load_vehicle
    >>> result = play(load_vehicle("coward"), seed=7, ticks=10)
    >>> result
    GameResult(seed=7, score=0, ticks=10, deaths=0, end='tick_limit')
    >>> result.life_ticks, result.killed_by
    ((10,), ())
    """

    seed: int
    score: int
    ticks: int
    deaths: int
    end: str
    life_ticks: tuple[int, ...] = field(default=(), repr=False)
    killed_by: tuple[str, ...] = field(default=(), repr=False)
    shots_fired: int = field(default=0, repr=False)
    shots_hit: int = field(default=0, repr=False)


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


def as_vehicle(vehicle: VehicleLike) -> Vehicle:
    return vehicle if isinstance(vehicle, Vehicle) else load_vehicle(vehicle)


def as_scene(scene: SceneLike | None) -> Scene | None:
    return scene if scene is None or isinstance(scene, Scene) else load_scene(scene)


def checked(parameter: Parameter, value: Any) -> Any:
    with blamed_on(parameter.name):
        return parameter.read(value)


def scene_for(vehicle: Vehicle, scene: Scene | None = None, preset: str | None = None) -> Scene:
    scene = scene or embedded_scene(vehicle) or usual_scene(vehicle.body)
    check_fit(vehicle.body, scene)
    return with_preset(scene, preset)


def with_preset(scene: Scene, preset: str | None) -> Scene:
    if preset is None:
        return scene
    with blamed_on("rules"):
        return scene.with_preset(FORMS[scene.world].preset.read(preset))


def play_program(
    program: Program,
    scene: Scene,
    seed: int | None,
    ticks: int | None,
    listener: Listener | None = None,
    announce_compiling: Callable[[], None] = lambda: None,
) -> GameResult:
    seed = (scene.seed or 0) if seed is None else seed
    limit = WORLDS[scene.world].rules_of(scene)["tick_limit"]
    limit = limit if ticks is None else min(ticks, limit)
    if listener is None:
        program = lean_program(program.graph)
    if limit * work_a_tick(program, scene) > PLAIN_WORK:
        compile_now(scene.world, announce_compiling)
    run = Run(create_world(scene), program, seed, listener)
    while run.world.tick < limit and not run.world.end:
        run.advance(min(limit - run.world.tick, stretch_for(program, scene)))
    return result_of(scene, run.world, seed, run.events)


def work_a_tick(program: Program, scene: Scene) -> int:
    crowding = 1 + (len(scene.objects or ()) + len(scene.starts)) // USUAL_OBJECTS
    own = (WORLD_WORK + program.ray_count) * crowding + len(program.rows) + len(program.wire_ids)
    return own * max(1, len(scene.starts))


def stretch_for(program: Program, scene: Scene) -> int:
    """As many ticks as take a few hundredths of a second."""
    return max(1, STRETCH_WORK // work_a_tick(program, scene))


def result_of(scene: Scene, world: World, seed: int, events: Iterable[Event]) -> GameResult:
    body, tick = world.bodies()[0], world.tick
    deaths = [event for event in events if event.kind == "death" and event.tick <= tick]
    births = [0] + [death.tick + WORLDS[scene.world].downtime for death in deaths]
    ends = [death.tick for death in deaths] + ([tick] if body["alive"] else [])
    return GameResult(
        seed=seed,
        score=int(world.status()[STATUS.index("score")]),
        ticks=tick,
        deaths=int(body["deaths"]),
        end=world.end or "tick_limit",
        life_ticks=tuple(end - birth for birth, end in zip(births, ends, strict=False)),
        killed_by=tuple(death.subject for death in deaths),
        shots_fired=int(body["fired"]),
        shots_hit=int(body["hits"]),
    )
