"""Carts and pucks that push each other.

Each round sums the pushes on every mover, and then applies them all, and obstacles have the last
word. A move that is still too deep after the last round is not made.
"""

import math

from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.nodes.runtime.percept import CART, PUCK
from braitenberg.nodes.sensing.geometry import into_frame, wrapped
from braitenberg.sim.worlds.tabletop.grid import find_movers
from braitenberg.sim.worlds.tabletop.obstacles import TOUCH, keep_clear, note_touch
from braitenberg.sim.worlds.tabletop.state import WRAP, State

ROUNDS = 8
DEEPEST = 1.5
"""How far two movers may end a tick inside each other."""
SETTLED = 1e-6
NOSE = 7.0
"""Half the width of a cart's flat nose."""


@kernel
def offset_between(state: State, a: Record, b: Record) -> tuple[float, float]:
    """The vector from one thing to another, across the edges if the table wraps."""
    dx, dy, arena = float(b["x"] - a["x"]), float(b["y"] - a["y"]), state.arena[0]
    if state.rules[0]["edges"] == WRAP:
        return wrapped(dx, float(arena["width"])), wrapped(dy, float(arena["height"]))
    return dx, dy


@kernel
def overlap_of(state: State, row: int, other: int) -> tuple[float, float, float]:
    """How far two movers are inside each other, and the unit vector from the one to the other."""
    a, b = state.things[row], state.things[other]
    dx, dy = offset_between(state, a, b)
    apart, reach = math.sqrt(dx * dx + dy * dy), float(a["disc"] + b["disc"])
    if apart > 0.0:
        return reach - apart, dx / apart, dy / apart
    sin, cos = sin_cos(2.4 * (abs(other - row) - 1))  # a heap on one spot must spread all ways
    return (reach, cos, sin) if row < other else (reach, -cos, -sin)


@kernel
def nose_push(cart: Record, dx: float, dy: float, reach: float) -> float:
    """How far straight ahead a puck at this offset must go, or 0 if it is not before the nose."""
    right, ahead = into_frame(cart, dx, dy)
    if ahead <= 0.0 or abs(right) > NOSE:
        return 0.0
    return math.sqrt(reach * reach - right * right) - ahead


@kernel
def sum_pushes(state: State, row: int, drift: float, feels: bool) -> None:
    """Work out how far a mover's neighbours push it, and wake each that it is inside."""
    mover = state.things[row]
    count = find_movers(state, mover["x"], mover["y"], mover["disc"] + TOUCH, drift, state.found, 0)
    for nth in range(count):
        if state.found[nth] == row or not state.things[state.found[nth]]["kind"]:
            continue
        other = state.things[state.found[nth]]
        depth, ux, uy = overlap_of(state, row, int(state.found[nth]))
        if feels and depth > -TOUCH:
            note_touch(state, mover, ux, uy)
        if depth > SETTLED:
            if mover["kind"] | other["kind"] == CART | PUCK:
                cart = state.things[row if mover["kind"] == CART else int(state.found[nth])]
                sign = 1.0 if mover["kind"] == CART else -1.0
                reach = float(mover["disc"] + other["disc"])
                to_puck = sign * (reach - depth)
                straight = nose_push(cart, to_puck * ux, to_puck * uy, reach)
                if straight > 0.0:
                    depth, ux, uy = straight, -sign * cart["sin"], sign * cart["cos"]
            share = depth * other["mass"] / (mover["mass"] + other["mass"])
            mover["push_x"] -= share * ux
            mover["push_y"] -= share * uy
            mover["wakes"] = other["wakes"] = 1


@rare_kernel
def push_apart(state: State, most: float, feels: bool) -> bool:
    """Play the rounds, and return whether movers may still overlap. Those are left awake.

    None goes over `most` from where it was indexed.
    """
    movers = state.order[: state.game[0]["movers"]]
    for round_ in range(ROUNDS):
        for row in movers:
            if state.things[row]["kind"] and (round_ == 0 or state.things[row]["awake"]):
                sum_pushes(state, int(row), most, feels and round_ == 0)
        restless = False
        for row in movers:
            mover = state.things[row]
            mover["awake"], mover["wakes"] = mover["wakes"], 0
            if mover["awake"]:
                restless = True
                apply_push(mover, most)
                keep_clear(state, mover, most, False)
        if not restless:
            return False
    return True


@kernel
def apply_push(mover: Record, most: float) -> None:
    x, y = float(mover["x"] + mover["push_x"]), float(mover["y"] + mover["push_y"])
    dx, dy = x - mover["from_x"], y - mover["from_y"]
    moved = math.sqrt(dx * dx + dy * dy)
    if moved > most:
        x, y = mover["from_x"] + dx * most / moved, mover["from_y"] + dy * most / moved
    mover["x"], mover["y"], mover["push_x"], mover["push_y"] = x, y, 0.0, 0.0


@rare_kernel
def wake_the_stuck(state: State, drift: float) -> None:
    """Mark as `wakes` both of each pair that is too deep, if either of them is awake."""
    for row in state.order[: state.game[0]["movers"]]:
        mover = state.things[row]
        if mover["awake"]:
            count = find_movers(state, mover["x"], mover["y"], mover["disc"], drift, state.found, 0)
            for other in state.found[:count]:
                is_other = other != row and state.things[other]["kind"]
                if is_other and overlap_of(state, int(row), int(other))[0] > DEEPEST:
                    mover["wakes"] = state.things[other]["wakes"] = 1


@rare_kernel
def undo_deep_moves(state: State, most: float) -> None:
    """Put back where it began each mover that is too deep in another, until none is."""
    restless = True
    while restless:
        wake_the_stuck(state, most)
        restless = False
        for row in state.order[: state.game[0]["movers"]]:
            mover = state.things[row]
            has_moved = mover["x"] != mover["from_x"] or mover["y"] != mover["from_y"]
            mover["awake"], mover["wakes"] = mover["wakes"] if has_moved else 0, 0
            if mover["awake"]:
                mover["x"], mover["y"], restless = mover["from_x"], mover["from_y"], True
