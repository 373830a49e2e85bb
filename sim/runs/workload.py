"""Estimates of how much work a game is, for choosing an engine and pacing it."""

from collections.abc import Sequence

from braitenberg.nodes.program.program import Program
from braitenberg.sim.compiling.jobs import EngineJob, is_compiled, job_for, request_engine
from braitenberg.sim.compiling.plans import has_cached_engine, parts_needed
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import WATCHED, World
from braitenberg.sim.worlds.registry import WORLDS

WORTH_LOADING = 60_000
"""Up to this many node-ticks, the plain engine is done before a cached one has loaded."""
WORTH_COMPILING = 2_000_000
"""Up to this many, it is done before a new one has been compiled."""
COMPILED_STRETCH, PLAIN_STRETCH = 2_000_000, 5_000
"""Node-ticks between chances to notice Ctrl-C, or that the compiled engine is ready."""
WORLD_WORK, USUAL_OBJECTS = 20, 12
"""The world's own cost a tick, counted in nodes, with so many objects in it."""


def work_a_tick(program: Program, scene: Scene) -> int:
    """Roughly what one tick costs, counted in nodes."""
    vehicles, objects = WORLDS[scene.world].crowd_in(scene)
    crowding = 1 + objects // USUAL_OBJECTS
    own = (WORLD_WORK + program.ray_count) * crowding + len(program.rows) + len(program.wire_ids)
    return (own + program.extra_work) * vehicles


def engine_if_it_pays(
    scene: Scene, programs: Sequence[Program], ticks: int, worth_compiling: int = WORTH_COMPILING
) -> EngineJob | None:
    """Request the compiled engine, unless so many ticks of each program are quicker without."""
    work = ticks * sum(work_a_tick(program, scene) for program in programs)
    if work <= WORTH_LOADING:
        return None
    parts = parts_needed(scene, programs)
    if (
        work > worth_compiling
        or job_for(scene.world, parts)
        or has_cached_engine(scene.world, parts)
    ):
        return request_engine(scene.world, parts)
    return None


def next_stretch(world: World, scene: Scene) -> int:
    """As many ticks as take a few hundredths of a second, on the engine that there is now.

    If a compiled one is only a moment away, this waits for it.
    """
    parts = world.parts
    if not is_compiled(scene.world, parts) and (job := job_for(scene.world, parts)):
        job.wait_unless_compiling()
    work = COMPILED_STRETCH if is_compiled(scene.world, parts) else PLAIN_STRETCH
    return max(1, work // work_a_tick(world.program(WATCHED), scene))
