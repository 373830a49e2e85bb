"""Estimates of how much work a game is, for choosing an engine and pacing it."""

from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene

PLAIN_WORK = 60_000
"""Up to this many node-ticks, the plain engine is done before the compiled one has loaded."""
STRETCH_WORK = 2_000_000
"""Node-ticks between chances to notice Ctrl-C."""
WORLD_WORK, USUAL_OBJECTS = 20, 12
"""The world's own cost a tick, counted in nodes, with so many objects in it."""


def work_a_tick(program: Program, scene: Scene) -> int:
    """Roughly what one tick costs, counted in nodes."""
    crowding = 1 + (len(scene.objects or ()) + len(scene.starts)) // USUAL_OBJECTS
    own = (WORLD_WORK + program.ray_count) * crowding + len(program.rows) + len(program.wire_ids)
    return own * max(1, len(scene.starts))


def stretch_for(program: Program, scene: Scene) -> int:
    """As many ticks as take a few hundredths of a second."""
    return max(1, STRETCH_WORK // work_a_tick(program, scene))
