"""Putting a cart or a puck somewhere else: by hand on a web page, or in the place of a lost one."""

import math

from braitenberg.nodes.runtime.kernel import clamp, rare_kernel
from braitenberg.nodes.runtime.percept import CART, NOBODY
from braitenberg.sim.worlds.tabletop.motion import set_heading
from braitenberg.sim.worlds.tabletop.state import TRAIL_POINTS, State


@rare_kernel
def put_mover(state: State, row: int, x: float, y: float) -> None:
    """Put a mover at a place on the table. The next tick parts it from whatever it overlaps."""
    mover, arena = state.things[row], state.arena[0]
    mover["x"] = clamp(x, -0.5 * arena["width"], 0.5 * arena["width"])
    mover["y"] = clamp(y, -0.5 * arena["height"], 0.5 * arena["height"])
    state.game[0]["tangled"] = 1
    if mover["slot"] != NOBODY:
        cart, trail = state.carts[mover["slot"]], state.trails[mover["slot"]]
        cart["x"], cart["y"] = mover["x"], mover["y"]
        for point in range(TRAIL_POINTS):
            trail[point, 0] = trail[point, 1] = math.nan


@rare_kernel
def revive_cart(state: State, slot: int, x: float, y: float, heading: float) -> None:
    """Bring a lost cart back at this pose, newborn and at rest."""
    cart = state.carts[slot]
    thing = state.things[cart["thing"]]
    cart["alive"] = cart["awake"] = cart["lives"] = 1
    cart["born"] = cart["fed"] = state.arena[0]["tick"]
    for motor in range(state.levels.shape[1]):
        state.levels[slot, motor] = 0.0
    put_mover(state, int(cart["thing"]), x, y)
    set_heading(cart, heading)
    thing["kind"], thing["sin"], thing["cos"] = CART, cart["sin"], cart["cos"]
