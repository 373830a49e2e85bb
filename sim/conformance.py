"""The conformance checks for a world and for whole plug-ins. The built-in worlds pass too."""

from collections.abc import Iterator

import numpy as np

from braitenberg.nodes.conformance import check_part
from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.plugins import Plugin, error_text
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.dispatch import dispatch_for
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel_code import AnyKernel, NotCompilable, unportable_maths
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import World, fork_of
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.worlds.registry import WORLDS, checked_plugins, create_world

TICKS, SEEDS = 300, (0, 1, 2)


def check_world(name: str) -> None:
    """Try an installed world as the engine would use it. Raises `InputError` with its faults.

    Short games with every motor driven at random must give finite numbers, replay from a
    snapshot, and be the same plain and compiled. The first check of a world has to compile it.

    >>> from braitenberg.sim import check_world
    >>> check_world("tabletop")
    """
    if name not in WORLDS:
        raise InputError("no such world is installed; see `braitenberg plugins`", name)
    if faults := list(_faults(WORLDS[name])):
        raise InputError(map(Problem, faults), name)


def tested_plugins() -> list[Plugin]:
    """The plug-ins, with the faults that the checks find. Worlds are only played plain."""
    plugins = checked_plugins()
    for plugin in plugins:
        for noun, name in plugin.added:
            faults = list(_faults(WORLDS[name], compiled=False)) if noun == "world" else []
            try:
                if noun == "part":
                    check_part(CATALOGUE[name])
            except InputError as error:
                faults = list(map(str, error.problems))
            if faults:
                plugin.report(f"its {noun} {quoted(name)} fails its check: {'; '.join(faults)}")
    return plugins


def _faults(kind: WorldKind, compiled: bool = True) -> Iterator[str]:
    program = _restless_program(kind.body)
    if unportable := list(unportable_maths(kind.entry, dispatch_for(program.parts))):
        yield from unportable
        return
    try:
        with np.errstate(divide="raise", invalid="raise", over="raise"):
            plain = [_play(kind, program, seed, kind.entry) for seed in SEEDS]
    except InputError as error:
        yield str(error)
        return
    except Exception as error:
        yield f"a game fails: {error_text(error)}"
        return
    if not compiled:
        return
    try:
        compile_now(kind.name, program.parts)
    except NotCompilable as error:
        yield str(error)
        return
    engine = compiler.fastest(kind.entry, program.parts)
    if plain != [_play(kind, program, seed, engine) for seed in SEEDS]:
        yield "it gives other games once it is compiled"


def _restless_program(body: str) -> Program:
    """A vehicle whose every motor is driven by noise of its own."""
    nodes, wires = [], []
    for at, motor in enumerate(BODIES[body].motors):
        for id_, type_ in ((f"noise{at}", "noise"), (f"motor{at}", motor)):
            nodes.append(Node(id_, type_, CATALOGUE[type_].defaults))
        target = End(f"motor{at}", nodes[-1].inputs[0])
        wires.append(Wire(f"wire{at}", End(f"noise{at}"), target, 4.0))
    return build_program(Graph(nodes, wires, body))


def _play(kind: WorldKind, program: Program, seed: int, engine: AnyKernel) -> list[bytes]:
    """The state after a short game, whose second half is played twice. Raises `InputError`."""
    with compiler.forced(kind.entry, engine):
        world = create_world(Scene(kind.name))
        world.reset(seed, [program])
        world.step(TICKS // 2)
        fork = fork_of(world)
        for each in (world, fork):
            each.step(TICKS // 2)
    if not np.isfinite(world.status()).all():
        raise InputError("the vehicle's place or speed stops being a number")
    if _state_of(fork) != _state_of(world):
        raise InputError("a game goes otherwise when it is replayed; keep all state in its arrays")
    return _state_of(world)


def _state_of(world: World) -> list[bytes]:
    return [array.tobytes() for array in world.snapshot().arrays]
