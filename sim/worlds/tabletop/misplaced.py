"""Warnings for things in a scene that cannot stay, or be seen, where they were put."""

import math
from collections.abc import Iterator

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.tabletop.scene_schema import DEFAULTS, PRESETS
from braitenberg.sim.worlds.tabletop.scene_to_state import block_outline

AT_THE_EDGE = "this is off the table, so it starts at the edge"
OUT_OF_REACH = "this is off the table, where nothing meets it"


def misplaced_things(scene: Scene, half_width: float, half_height: float) -> Iterator[Problem]:
    """Carts, pucks and blocks that are off the table, and carts that start inside a block.

    A source may be anywhere, since its field still reaches the table.
    """

    def is_off(thing: Params, reach: float = 0.0) -> bool:
        x, y = abs(thing.get("x", 0)), abs(thing.get("y", 0))
        return bool(x - reach > half_width or y - reach > half_height)

    for number, start in enumerate(scene.starts, 1):
        if is_off(start):
            yield Problem(AT_THE_EDGE, f"start {number}", "warning")
    xs, ys = (np.array([start.get(axis, 0.0) for start in scene.starts]) for axis in "xy")
    exact = np.array([s.get("count", 1) == 1 and not s.get("scatter") for s in scene.starts], bool)
    rules = {**PRESETS.get(scene.rules.get("preset", ""), {}), **scene.rules}
    wraps = rules.get("edges") == "wrap"
    for number, item in enumerate(scene.objects or (), 1):
        if item.get("kind") == "puck" and is_off(item):
            yield Problem(AT_THE_EDGE, f"object {number}", "warning")
        if item.get("kind") != "block":
            continue
        block = {"x": 0.0, "y": 0.0, **DEFAULTS["block"], **item}
        reach = math.sqrt(max(x * x + y * y for x, y in block_outline(block)))
        if is_off(block, reach) and not wraps:
            yield Problem(OUT_OF_REACH, f"object {number}", "warning")
        near = np.flatnonzero(
            exact & (abs(xs - block["x"]) < reach) & (abs(ys - block["y"]) < reach)
        )
        for at in near[_inside(block, xs[near], ys[near])] if len(near) else ():
            exact[at] = False
            message = "this is inside a block, so it is pushed out when the game starts"
            yield Problem(message, f"start {at + 1}", "warning")


def _inside(block: Params, xs: Floats, ys: Floats) -> np.ndarray:
    """For each point, whether an odd number of the block's sides lie to its right."""
    sin, cos = sin_cos(math.radians(block["heading"]))
    dx, dy = xs - block["x"], ys - block["y"]
    x, y, inside = dx * cos + dy * sin, dy * cos - dx * sin, np.zeros(len(xs), bool)
    corners = block_outline(block)
    for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (bx - ax) * (y - ay) / (by - ay))
    return inside
