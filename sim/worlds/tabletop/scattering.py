"""Finding clear places: for a swarm at the start, and for whatever was put on top of something."""

import math

from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import CART, NOBODY, PUCK
from braitenberg.nodes.runtime.rng import uniform
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.contacts import (
    offset_between,
    overlap_of,
    push_apart,
    wake_the_stuck,
)
from braitenberg.sim.worlds.tabletop.grid import cell_of, cell_run, find_blocks, reindex
from braitenberg.sim.worlds.tabletop.motion import set_heading
from braitenberg.sim.worlds.tabletop.obstacles import PUSHES, push_clear
from braitenberg.sim.worlds.tabletop.state import State

SCATTERING = 2
"""The stream of random numbers."""
CLEARANCE = 1.0
PATIENCE, MOST_TRIES = 60, 3000
"""After so many failures the search widens, and after so many more it is given up."""
SHOVES = 4


@rare_kernel
def scatter_loose(state: State) -> None:
    """Give each loose mover a clear place within its `scatter`, or as little beyond as is needed.

    Meanwhile `state.cells` holds the last mover placed in each cell, and `links` the one before.
    """
    for cell in range(len(state.cells)):
        state.cells[cell] = 0
    for row in range(s.FIRST_THING, len(state.things)):
        if state.things[row]["kind"] & (CART | PUCK) and not state.things[row]["loose"]:
            link_in(state, row)
    x, y, radius, tries = math.nan, math.nan, 0.0, MOST_TRIES
    for row in range(s.FIRST_THING, len(state.things)):
        mover = state.things[row]
        if mover["loose"]:
            if (
                mover["x"] != x
                or mover["y"] != y
                or mover["scatter"] != state.things[row - 1]["scatter"]
            ):
                x, y, radius = float(mover["x"]), float(mover["y"]), float(mover["scatter"])
            if mover["scatter"] > 0.0 and mover["slot"] != NOBODY and mover["loose"] == s.UNPLACED:
                set_heading(state.carts[mover["slot"]], 360.0 * draw(state))
            radius = find_place(state, row, radius, tries)
            if mover["loose"]:
                tries = PATIENCE  # the table is full, so the rest would be as hopeless
            mover["loose"] = 0
            link_in(state, row)
    reindex(state)


@kernel
def draw(state: State) -> float:
    state.game[0]["draws"] += 1
    return uniform(int(state.arena[0]["seed"]), SCATTERING, int(state.game[0]["draws"]))


@kernel
def link_in(state: State, row: int) -> None:
    cell = cell_of(state.grids[s.MOVER_GRID], state.things[row]["x"], state.things[row]["y"])
    state.links[row], state.cells[cell] = state.cells[cell], row


@kernel
def find_place(state: State, row: int, radius: float, tries: int) -> float:
    """Try random places round a mover. One that finds room is no longer loose.

    Returns the radius that the search has come to.
    """
    mover, arena = state.things[row], state.arena[0]
    inset = 0.0 if state.rules[0]["edges"] == s.WRAP else mover["disc"] + CLEARANCE
    across, up = max(0.5 * arena["width"] - inset, 0.0), max(0.5 * arena["height"] - inset, 0.0)
    x, y = min(max(mover["x"], -across), across), min(max(mover["y"], -up), up)
    for attempt in range(tries):
        if attempt % PATIENCE == PATIENCE - 1 or (attempt and radius == 0.0):
            radius = 1.05 * radius + float(mover["disc"]) * (1.0 + attempt // PATIENCE)
        left, bottom = max(x - radius, -across), max(y - radius, -up)
        mover["x"] = left + draw(state) * (min(x + radius, across) - left)
        mover["y"] = bottom + draw(state) * (min(y + radius, up) - bottom)
        dx, dy = mover["x"] - x, mover["y"] - y
        if dx * dx + dy * dy <= radius * radius and has_room(state, row):
            mover["loose"] = 0
            break
    return radius


@kernel
def has_room(state: State, row: int) -> bool:
    mover, grid = state.things[row], state.grids[s.MOVER_GRID]
    columns, rows, disc = int(grid["columns"]), int(grid["rows"]), float(mover["disc"])
    span = disc + CLEARANCE + state.game[0]["widest"]
    left, across = cell_run(mover["x"], span, grid["cell_width"], columns)
    bottom, up = cell_run(mover["y"], span, grid["cell_height"], rows)
    for nth in range(across * up):
        other = int(
            state.cells[(bottom + nth // across) % rows * columns + (left + nth % across) % columns]
        )
        while other:
            if overlap_of(state, row, other)[0] > -CLEARANCE:
                return False
            other = int(state.links[other])
    for source in state.sources:
        dx, dy = offset_between(state, mover, state.things[source])
        if math.sqrt(dx * dx + dy * dy) < disc + s.SOURCE_RADIUS:
            return False
    mover["disc"] = disc + 0.5 * CLEARANCE
    is_clear = shove_clear(state, mover, 0)
    mover["disc"] = disc
    return is_clear


@rare_kernel
def shove_clear(state: State, mover: Record, pushes: int) -> bool:
    """Push a mover out of obstacles so many times, however far, and return whether it is clear."""
    for push in range(pushes + 1):
        blocks = find_blocks(state, mover["x"], mover["y"], mover["disc"] + 1.0, state.found, 0)
        if push_clear(state, mover, blocks, 0, False):
            return True
        if push < pushes:
            push_clear(state, mover, blocks, PUSHES, False)
    return False


@rare_kernel
def untangle(state: State) -> None:
    """Part whatever overlaps: by pushes where those will do, or else by finding other places."""
    reindex(state)
    for shove in range(SHOVES + 1):
        for row in state.order[: state.game[0]["movers"]]:
            mover = state.things[row]
            x, y = mover["x"], mover["y"]
            if not shove_clear(state, mover, 2):
                mover["x"], mover["y"], mover["loose"] = x, y, s.MISPLACED
            mover["from_x"], mover["from_y"], mover["awake"] = mover["x"], mover["y"], 1
        reindex(state)
        if shove < SHOVES:
            push_apart(state, s.CART_RADIUS, False)
    wake_the_stuck(state, 0.0)
    for row in state.order[: state.game[0]["movers"]]:
        mover = state.things[row]
        if mover["wakes"] or mover["loose"]:
            mover["loose"], mover["scatter"] = s.MISPLACED, 0.0
        mover["awake"] = mover["wakes"] = 0
    scatter_loose(state)
    state.game[0]["tangled"] = 0
