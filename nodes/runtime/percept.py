"""What a sensor may know: a read-only view of its vehicle and of the objects around it."""

from typing import NamedTuple

import numpy as np

from braitenberg.nodes.runtime.kernel import Floats, Places, Record, Table, kernel, record_type

TICKS_PER_SECOND = 66
FULL_SPEED = 360 / TICKS_PER_SECOND
"""The speed, in pixels a tick, that a sensor reads as 1."""
MAX_CORNERS = 32

KINDS = (
    *("rock", "small_rock", "saucer", "missile", "shot", "edge", "block", "cart"),
    *("puck", "teammate", "stranger"),
)
"""Those that an area sensor can see. The last two are carts, told apart by their teams."""
KIND_BITS = {name: 1 << place for place, name in enumerate((*KINDS, "wall", "source", "paint"))}
"""A wall is an edge that stops a cart. A source has a field, and paint lies on the floor."""
KIND_NAMES = {bit: name for name, bit in KIND_BITS.items()}
NOTHING = 0
(
    ROCK, SMALL_ROCK, SAUCER, MISSILE, SHOT, EDGE, BLOCK, CART, PUCK, TEAMMATE, STRANGER,
    WALL, SOURCE, PAINT,
) = KIND_BITS.values()  # fmt: skip
SEEN_ONLY_IF_ASKED = SHOT | EDGE
DISC = 0
"""The count of corners of a round outline, whose first number is its radius."""
MOST_TOUCHES = 8
WHITE = 51_000
"""The level of a white cell of the floor. Every 255th of it, and every 1,000th, is whole."""
QUALITIES = ("light", "heat", "oxygen", "food")

OBJECT = record_type(
    floats="x y radius cos sin vx vy intensity falloff", integers="kind corners quality team"
)
"""`cos` and `sin` turn the object's outline; `radius` bounds it about (x, y).

With an `intensity`, it is a source of the field that has the number `quality`.
"""
POSE = record_type(
    floats="x y heading cos sin vx vy rolled_left rolled_right",
    integers="alive slot lives shield recharge last_hit team touching bumps",
)
"""`shield` and `recharge` are ticks left, and `last_hit` is the tick at which it last scored.

`rolled_left` and `rolled_right` are in wheel levels. `touching` counts the solid things that it
touches in this tick, and `bumps` those that it has met so far.
"""
EMITTER = record_type(floats="x y intensity falloff", integers="quality law thing slot")
"""A source that is on. `thing` is its row, and `slot` its carrier's, or `NOBODY`."""
NOBODY = -1
LAWS = {
    "soft": "intensity ÷ (1 + (d ÷ falloff)²)",
    "inverse_square": "intensity × (falloff ÷ d)², with d at least 1",
    "linear": "intensity × (1 − d ÷ (2 × falloff)), and 0 beyond that",
}
SOFT, INVERSE_SQUARE, LINEAR = range(len(LAWS))
GUNNERY = record_type(
    floats="motor_limit turn_rate drag shot_speed hull_radius "
    "rock_points small_rock_points saucer_points missile_points",
    integers="reaction_ticks",
)
"""The rules that a ship must know to aim. They are 0 in a world without a cannon."""
ARENA = record_type(
    floats="width height bare floor_left floor_bottom floor_cell",
    integers="tick seed walled emitters",
    places="first_usual listed",
    extending=GUNNERY,
)
"""The roster ends at `listed`. Its edges and shots come before `first_usual`.

`bare` is the floor's brightness where its picture, of cells `floor_cell` wide, does not reach.
"""


class Percept(NamedTuple):
    """One vehicle's view of its world on one tick: its own pose, the arena, and the objects."""

    pose: Record
    arena: Record
    objects: Table
    """A row of kind `NOTHING` is a free place."""
    outlines: Floats
    """Indexed by object, corner and axis; relative to the object's place, and not turned."""
    roster: Places
    """Rows of `objects`: all that its sensors can reach, and perhaps some others or free ones."""
    emitters: Table
    """The first `arena["emitters"]` are in use."""
    shades: Places
    """The rows of `objects` that cast shadows."""
    floor: Table
    """The level of the floor's cells, by row from the bottom and by column."""
    touches: Floats
    """For each thing that it is touching, the way to it: to the right, and ahead."""


NO_EMITTERS, NO_FLOOR = np.zeros(0, EMITTER), np.zeros((0, 0), np.uint16)
OPEN_SPACE = (np.zeros(0, np.uint32), NO_FLOOR, np.zeros((0, 2)))
"""The end of a percept in a world that has no shadows, no floor and nothing to touch."""


@kernel
def set_emitter(emitter: Record, thing: Record, row: int, slot: int) -> None:
    """Make an emitter stand for the object in this row, with the soft law."""
    emitter["x"], emitter["y"], emitter["law"] = thing["x"], thing["y"], SOFT
    emitter["intensity"], emitter["falloff"] = thing["intensity"], thing["falloff"]
    emitter["quality"], emitter["thing"], emitter["slot"] = thing["quality"], row, slot
