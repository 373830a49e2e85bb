"""Playing one game from start to end, without a window."""

from collections.abc import Callable

from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.result import GameResult, result_of
from braitenberg.sim.runs.run import Listener, Run
from braitenberg.sim.runs.workload import engine_if_it_pays, next_stretch
from braitenberg.sim.worlds.registry import WORLDS, create_world


def play_program(
    program: Program,
    scene: Scene,
    seed: int | None,
    ticks: int | None,
    listener: Listener | None = None,
    onlooker: Callable[[World], object] | None = None,
    every: int = 1,
    on_progress: Callable[[int, int], object] = lambda tick, limit: None,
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
        on_progress(run.tick, limit)
        stop = min(limit, run.tick - run.tick % every + every) if onlooker else limit
        run.advance(min(stop - run.tick, next_stretch(run.world, scene)))
