"""What a sensor may know: a read-only view of its vehicle and of the objects around it."""

from typing import NamedTuple

from braitenberg.nodes.runtime.kernel import Floats, Places, Record, Table, record_type

TICKS_PER_SECOND = 66
FULL_SPEED = 360 / TICKS_PER_SECOND
"""The speed, in pixels a tick, that a sensor reads as 1."""
MAX_CORNERS = 32

KINDS = ("rock", "small_rock", "saucer", "missile", "shot", "edge", "block", "cart")
"""Those that an area sensor can see. A source has a field and no outline."""
KIND_BITS = {name: 1 << place for place, name in enumerate((*KINDS, "source"))}
KIND_NAMES = {bit: name for name, bit in KIND_BITS.items()}
NOTHING = 0
ROCK, SMALL_ROCK, SAUCER, MISSILE, SHOT, EDGE, BLOCK, CART, SOURCE = KIND_BITS.values()
SEEN_ONLY_IF_ASKED = SHOT | EDGE
QUALITIES = ("light", "heat", "oxygen", "food")

OBJECT = record_type(
    floats="x y radius cos sin vx vy intensity falloff", integers="kind corners quality"
)
"""`cos` and `sin` turn the object's outline; `radius` bounds it about (x, y).

With an `intensity`, it is a source of the field that has the number `quality`.
"""
POSE = record_type(
    floats="x y heading cos sin vx vy", integers="alive slot lives shield recharge last_hit"
)
"""`shield` and `recharge` are ticks left, and `last_hit` is the tick at which it last scored."""
GUNNERY = record_type(
    floats="motor_limit turn_rate drag shot_speed hull_radius "
    "rock_points small_rock_points saucer_points missile_points",
    integers="reaction_ticks",
)
"""The rules that a ship must know to aim. They are 0 in a world without a cannon."""
ARENA = record_type(
    floats="width height", integers="tick seed", places="first_usual listed", extending=GUNNERY
)
"""The roster ends at `listed`. Its edges and shots come before `first_usual`."""


class Percept(NamedTuple):
    """One vehicle's view of its world on one tick: its own pose, the arena, and the objects."""

    pose: Record
    arena: Record
    objects: Table
    """A row of kind `NOTHING` is a free place."""
    outlines: Floats
    """Indexed by object, corner and axis; relative to the object's place, and not turned."""
    roster: Places
    """Rows of `objects` in rising order: every one in use, and perhaps some free ones."""
