"""The whole state of a table, as a few arrays. Speeds are in pixels a tick."""

from typing import NamedTuple

from braitenberg.nodes.runtime.kernel import Floats, Places, Record, Table, rare_kernel, record_type
from braitenberg.nodes.runtime.percept import OBJECT, POSE

CART_RADIUS = 11.0
"""Carts collide as discs, and the usual one is of this size."""
SOURCE_RADIUS, SMASHING_SPEED = 9.0, 1.0
TRAIL_POINTS, TRAIL_SPACING = 48, 10
NEVER = -1
CART_MASS, PUCK_MASS = 4.0, 1.0
UNPLACED, MISPLACED = 1, 2
"""Why a mover is loose."""
SPAWN_SHARE = 0.42
"""Food and new carts land within this share of the table's size from its centre."""

EDGES = {
    "lethal": "a cart that goes over one is gone, as in the book",
    "walls": "a cart stops at them, and slides along",
    "wrap": "a cart that leaves on one side comes back on the other",
}
LETHAL, WALLS, WRAP = range(len(EDGES))
LEFT_EDGE, RIGHT_EDGE, NEAR_EDGE, FAR_EDGE, FIRST_THING = range(5)
"""Rows of `State.things`."""
EVENT_KINDS = ("hit", "death")
HIT, DEATH = range(len(EVENT_KINDS))

LEFT, RIGHT, LAMP = range(3)
"""The channels of a cart's motors."""

RULES = record_type(
    floats="jitter ram_speed motor_limit", integers="edges tick_limit starve_after population"
)
"""The last two are 0 where the scene has none."""
GAME = record_type(floats="widest", integers="watched events meals movers fragile tangled draws")
"""`watched` is the slot of the cart whose signals are traced, and whose death ends the game.

A mover is a living cart or a puck, and `widest` bounds the radius of any. While the table is
`tangled`, things that were placed by hand may overlap. `draws` counts the places tried at random.
"""
GRID = record_type(floats="cell_width cell_height", integers="columns rows")
"""A grid that repeats: the cell after the last of a row is its first again."""
MOVER_GRID, BLOCK_GRID = range(2)
BODY = record_type(
    floats="mid_sin mid_cos turn wheel_speed axle full_level",
    integers="score deaths fired hits thing awake born fed generation live touched",
    extending=POSE,
)
"""A cart. `thing` is its row among the things. One that is `live` runs the watched vehicle.

`turn` is how much further its right wheel went than its left, and `mid_sin` and `mid_cos` are of
its heading halfway through the tick. `touched` is the last tick's `touching`. A wheel goes
`wheel_speed` at level 1, and no faster beyond `full_level`.
"""
THING = record_type(
    floats="disc mass from_x from_y push_x push_y brightness scatter speed",
    integers="slot awake wakes loose doomed start stop on off fragile law path",
    extending=OBJECT,
)
"""`disc` is the radius with which a mover collides, and `slot` a cart's or `NOBODY`.

`brightness` is a source's intensity while it is on, and `path` where its path starts in
`State.paths`, or `NEVER`. A `loose` mover has yet to be given a clear place.
"""
EVENT = record_type(floats="x y", integers="tick kind subject thing slot")


class State(NamedTuple):
    """All that a game on the table consists of. `rules`, `arena` and `game` have one row each."""

    rules: Table
    arena: Table
    game: Table
    carts: Table
    levels: Floats
    """By slot and motor."""
    trails: Floats
    """By slot, point and axis; a ring that is filled by the tick."""
    touches: Floats
    """By slot, as in a `Percept`."""
    things: Table
    cells: Places
    """Where each cell of the movers' grid starts in `order`."""
    order: Places
    """The movers' rows, by their places alone. Whatever is summed over them goes in this order."""
    emitters: Table
    meters: Table
    tallies: Floats

    # No kernel writes to these, so snapshots share them.
    grids: Table
    outlines: Floats
    paths: Floats
    """For each, its count of points, and then each point's x, y and distance from the first."""
    floor: Table
    sources: Places
    blocks: Places
    shades: Places
    block_cells: Places
    block_rows: Places
    """The blocks that reach into each cell of their grid, which `block_cells` indexes."""

    # These mean nothing between calls of the kernel, so no snapshot holds them.
    roster: Places
    found: Places
    links: Places
    events: Table


FIRST_SHARED, FIRST_SCRATCH = map(State._fields.index, ("grids", "roster"))


@rare_kernel
def add_event(state: State, kind: int, cart: Record, thing: int) -> None:
    """Note a cart's hit or death. `thing` is the row of its victim or its killer."""
    event = state.events[state.game[0]["events"]]
    event["tick"], event["kind"], event["slot"] = state.arena[0]["tick"], kind, cart["slot"]
    event["x"], event["y"], event["thing"] = cart["x"], cart["y"], thing
    event["subject"] = state.things[thing]["kind"]
    state.game[0]["events"] += 1
