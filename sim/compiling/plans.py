"""Choosing which engine to load or to compile for a world and the parts that are needed."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from braitenberg.nodes.declare.bodies import BODIES, body_family
from braitenberg.nodes.parts.mute_and_bypass import SUBSTITUTES
from braitenberg.nodes.parts.registry import RUNNABLE, built_in_parts
from braitenberg.nodes.program.builder import empty_program
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel_code import NotCompilable
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.cache import labels_for
from braitenberg.sim.engine.compiler import EnginePlan
from braitenberg.sim.engine.metering import metering_parts, with_measured_nodes
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.registry import WORLDS, create_world


def parts_needed(scene: Scene, programs: Iterable[Program]) -> frozenset[str]:
    """The types of part that games of these programs in this scene can come to run."""
    own = (with_measured_nodes(each, scene).parts for each in programs)
    return WORLDS[scene.world].parts_in(scene).union(metering_parts(scene), *own)


@cache
def all_parts(world: str) -> frozenset[str]:
    """Every type that can run in a world."""
    bodies = [name for name in BODIES if body_family(name) == WORLDS[world].body]
    return frozenset(type_ for type_, part in RUNNABLE.items() if any(map(part.fits, bodies)))


def plan_for(world: str, needed: frozenset[str]) -> EnginePlan:
    """The engine to use for these parts. Raises `NotCompilable`.

    It is the widest in the cache that has them. Failing that, a world's first engine has only
    what is needed, since that is ready soonest, and a later one has all the built-in parts too,
    so that there is no third.
    """
    cached = False
    for plan in _cached_plans(world):
        cached = True
        if needed <= plan.parts:
            return plan
    wide = all_parts(world) & built_in_parts()
    return exact_plan(world, needed | wide if cached else _with_free_parts(world, needed))


def has_cached_engine(world: str, needed: frozenset[str]) -> bool:
    return any(needed <= plan.parts for plan in _cached_plans(world))


def _cached_plans(world: str) -> Iterator[EnginePlan]:
    for parts in sorted(set(labels_for(world)), key=len, reverse=True):
        if parts <= all_parts(world):
            try:
                if (plan := exact_plan(world, parts)).is_cached:
                    yield plan
            except NotCompilable:  # a plug-in has been changed for the worse since
                continue


def _with_free_parts(world: str, needed: frozenset[str]) -> frozenset[str]:
    """These parts, and the built-in ones that need no further kernels."""
    parts = (*SUBSTITUTES, *(RUNNABLE[type_] for type_ in needed))
    kernels = {None, *(part.step for part in parts), *(part.commit for part in parts)}
    ours = (RUNNABLE[type_] for type_ in all_parts(world) & built_in_parts())
    return needed | {part.type for part in ours if {part.step, part.commit} <= kernels}


@cache
def exact_plan(world: str, parts: frozenset[str]) -> EnginePlan:
    """The engine for just these parts."""
    kind, calls = WORLDS[world], []

    def note_call(*arguments: Any) -> Any:
        calls.append(arguments)
        return kind.entry(*arguments)

    with compiler.forced(kind.entry, note_call):
        create_world(Scene(world=world)).reset(0, [empty_program(kind.body)])
    return EnginePlan(world, kind.entry, parts, calls[0])
