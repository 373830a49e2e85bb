"""Keeping a cart or a puck out of what cannot move: the blocks, and a walled table's walls."""

import math

from braitenberg.nodes.runtime.kernel import Floats, Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import MOST_TOUCHES, NOBODY
from braitenberg.nodes.sensing.geometry import (
    corner_from,
    into_frame,
    nearest_on_side,
    out_of_frame,
    segment_crosses,
    wrapped,
)
from braitenberg.sim.worlds.tabletop.grid import find_blocks
from braitenberg.sim.worlds.tabletop.state import WALLS, WRAP, State

TOUCH = 0.01
"""Things touch if the gap between them is less, and a mover is clear of an obstacle this deep."""
PUSHES = 8
SIDES = 4


@kernel
def note_touch(state: State, mover: Record, way_x: float, way_y: float) -> None:
    """Tell a cart's bumpers that it touches something, which lies that way from its centre."""
    if mover["slot"] != NOBODY and state.carts[mover["slot"]]["touching"] < MOST_TOUCHES:
        cart, touches = state.carts[mover["slot"]], state.touches[mover["slot"]]
        touches[cart["touching"], 0], touches[cart["touching"], 1] = into_frame(cart, way_x, way_y)
        cart["touching"] += 1


@rare_kernel
def way_out(
    outlines: Floats, index: int, block: Record, dx: float, dy: float
) -> tuple[float, float, float]:
    """How far a point is outside a block, negative if inside, and the unit vector that leads out.

    The point is given from the block's centre.
    """
    x, y = into_frame(block, dx, dy)
    least, way_x, way_y, inside, area = math.inf, 0.0, 0.0, False, 0.0
    side_x = side_y = 0.0
    ax, ay = corner_from(outlines, index, int(block["corners"]) - 1, x, y)
    for corner in range(block["corners"]):
        bx, by = corner_from(outlines, index, corner, x, y)
        if (ay > 0.0) != (by > 0.0) and (ax * by > ay * bx) == (by > ay):
            inside = not inside
        near_x, near_y = nearest_on_side(ax, ay, bx, by)
        if near_x * near_x + near_y * near_y < least and (ax != bx or ay != by):
            least, way_x, way_y = near_x * near_x + near_y * near_y, near_x, near_y
            side_x, side_y = bx - ax, by - ay
        area, ax, ay = area + ax * by - ay * bx, bx, by
    distance = math.sqrt(least)
    if distance == math.inf:
        return distance, 1.0, 0.0
    if distance < 1e-9:  # on a side, so the winding says which way is out
        length = math.copysign(math.sqrt(side_x * side_x + side_y * side_y), area)
        way_x, way_y = out_of_frame(block, side_y / length, -side_x / length)
        return 0.0, way_x, way_y
    signed = -distance if inside else distance
    way_x, way_y = out_of_frame(block, -way_x / signed, -way_y / signed)
    return signed, way_x, way_y


@kernel
def obstacle_gap(
    state: State, nth: int, blocks: int, x: float, y: float, reach: float
) -> tuple[float, float, float]:
    """As `way_out`, for one of the blocks in `state.found` or, after those, one of the walls."""
    width, height = float(state.arena[0]["width"]), float(state.arena[0]["height"])
    if nth >= blocks:
        sign = 1.0 if (nth - blocks) % 2 else -1.0
        if nth - blocks < 2:
            return 0.5 * width + sign * x, sign, 0.0
        return 0.5 * height + sign * y, 0.0, sign
    index = int(state.found[nth])
    block, copies = state.things[index], 1 if state.rules[0]["edges"] == WRAP else 0
    gap, way_x, way_y, limit = math.inf, 0.0, 0.0, block["radius"] + reach
    for across in range(-copies, copies + 1):
        dx = float(x - block["x"]) + across * width
        for up in range(-copies, copies + 1 if abs(dx) <= limit else -copies):
            dy = float(y - block["y"]) + up * height
            if dx * dx + dy * dy <= limit * limit:
                found = way_out(state.outlines, index, block, dx, dy)
                if found[0] < gap:
                    gap, way_x, way_y = found
    return gap, way_x, way_y


@kernel
def keep_clear(state: State, mover: Record, most: float, feels: bool) -> None:
    """Push a mover out of the obstacles. If that takes it over `most` from its start, it goes back.

    If it `feels`, a cart's bumpers are told what it touches.
    """
    arena, x, y = state.arena[0], float(mover["x"]), float(mover["y"])
    blocks = find_blocks(state, x, y, mover["disc"] + 2.0 * most, state.found, 0)
    room = min(0.5 * arena["width"] - abs(x), 0.5 * arena["height"] - abs(y)) - mover["disc"]
    if blocks or (room < TOUCH and state.rules[0]["edges"] == WALLS):
        is_clear = push_clear(state, mover, blocks, PUSHES, feels)
        dx, dy = float(mover["x"] - mover["from_x"]), float(mover["y"] - mover["from_y"])
        moved = math.sqrt(dx * dx + dy * dy)
        if not is_clear or moved > most + TOUCH or has_jumped(state, mover, blocks, moved):
            mover["x"], mover["y"] = mover["from_x"], mover["from_y"]


@rare_kernel
def push_clear(state: State, mover: Record, blocks: int, pushes: int, feels: bool) -> bool:
    """Push a mover out of the deepest obstacle, so many times. Returns whether it is then clear.

    Each push slides along the last obstacle if it would go back into it, so a wedge takes two.
    """
    disc, last_x, last_y = float(mover["disc"]), 0.0, 0.0
    walls = SIDES if state.rules[0]["edges"] == WALLS else 0
    for push in range(pushes + 1):
        x, y, depth, out_x, out_y = float(mover["x"]), float(mover["y"]), 0.0, 0.0, 0.0
        for nth in range(blocks + walls):
            gap, way_x, way_y = obstacle_gap(state, nth, blocks, x, y, disc + TOUCH)
            if feels and push == 0 and gap < disc + TOUCH:
                note_touch(state, mover, -way_x, -way_y)
            if disc - gap > depth:
                depth, out_x, out_y = disc - gap, way_x, way_y
        if depth < 1e-9 or push == pushes:
            return depth < TOUCH
        against = clamp(out_x * last_x + out_y * last_y, -1.0, 0.0)
        if against < -0.9999:
            against = 0.0
        share = depth / (1.0 - against * against)
        mover["x"] = x + share * (out_x - against * last_x)
        mover["y"] = y + share * (out_y - against * last_y)
        last_x, last_y = out_x, out_y
    return False


@kernel
def has_jumped(state: State, mover: Record, blocks: int, moved: float) -> bool:
    """Whether a mover's step, of this length, has taken it through one of the blocks found."""
    arena, wraps = state.arena[0], state.rules[0]["edges"] == WRAP
    for nth in range(blocks if moved > mover["disc"] else 0):
        index = int(state.found[nth])
        block = state.things[index]
        dx, dy = float(mover["x"] - block["x"]), float(mover["y"] - block["y"])
        if wraps:
            dx, dy = wrapped(dx, arena["width"]), wrapped(dy, arena["height"])
        x, y = into_frame(block, dx, dy)
        back_x, back_y = mover["from_x"] - mover["x"], mover["from_y"] - mover["y"]
        ux, uy = into_frame(block, back_x / moved, back_y / moved)
        if segment_crosses(state.outlines, index, int(block["corners"]), x, y, ux, uy, moved):
            return True
    return False
