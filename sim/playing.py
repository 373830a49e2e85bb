"""Playing one game from start to end, without a window."""

from collections.abc import Callable
from dataclasses import dataclass

from braitenberg.nodes.parameters import Number
from braitenberg.nodes.program import Program, build_program
from braitenberg.sim.compiling import compile_now
from braitenberg.sim.run import Listener, Run
from braitenberg.sim.scene import Scene
from braitenberg.sim.scene_file import embedded_scene
from braitenberg.sim.scene_forms import FORMS, SEED
from braitenberg.sim.world import STATUS, World
from braitenberg.sim.worlds import WORLDS, create_world
from braitenberg.vehicles.storage import blamed_on
from braitenberg.vehicles.vehicle import Vehicle

ENDINGS = {"lives_lost": "Out of lives", "ten_lives": "Won on lives", "tick_limit": "Time is up"}
TICKS = Number(name="ticks", whole=True, low=0, high=2**53)
PLAIN_WORK = 60_000
"""Up to this many node-ticks, the plain engine is done before the compiled one has loaded."""
STRETCH_WORK = 5_000_000
"""Node-ticks between chances to notice Ctrl-C."""
WORLD_WORK = 20
"""The world's own cost a tick, counted in nodes."""


@dataclass(frozen=True)
class GameResult:
    """How a game went. `end` is "lives_lost", "ten_lives" or "tick_limit".

    >>> from braitenberg.sim import play
    >>> from braitenberg.vehicles import load_vehicle
    >>> play(load_vehicle("coward"), seed=7, ticks=10)
    GameResult(seed=7, score=0, ticks=10, deaths=0, end='tick_limit')
    """

    seed: int
    score: int
    ticks: int
    deaths: int
    end: str


def play(
    vehicle: Vehicle,
    *,
    scene: Scene | None = None,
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
    with blamed_on("seed"):
        seed = SEED.read(seed)
    with blamed_on("ticks"):
        ticks = None if ticks is None else TICKS.read(ticks)
    return play_program(
        build_program(vehicle.graph()), scene_for(vehicle, scene, rules), seed, ticks
    )


def scene_for(vehicle: Vehicle, scene: Scene | None = None, preset: str | None = None) -> Scene:
    scene = scene or embedded_scene(vehicle) or Scene()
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
    work = WORLD_WORK + len(program.rows) + program.ray_count + len(scene.objects or ())
    if limit * work > PLAIN_WORK:
        compile_now(scene.world, announce_compiling)
    run = Run(create_world(scene), program, seed, listener)
    while run.world.tick < limit and not run.world.end:
        run.advance(min(limit - run.world.tick, STRETCH_WORK // work))
    return result_of(run.world, seed)


def result_of(world: World, seed: int) -> GameResult:
    return GameResult(
        seed=seed,
        score=int(world.status()[STATUS.index("score")]),
        ticks=world.tick,
        deaths=int(world.bodies()[0]["deaths"]),
        end=world.end or "tick_limit",
    )
