"""The whole state of a table, as a few arrays. Speeds are in pixels a tick."""

from typing import NamedTuple

from braitenberg.nodes.runtime.kernel import Floats, Places, Record, Table, rare_kernel, record_type
from braitenberg.nodes.runtime.percept import OBJECT, POSE

WHEEL_SPEED, AXLE = 2.0, 17.0
CART_RADIUS = 11.0
"""Carts collide as discs of this size."""
SOURCE_RADIUS, SMASHING_SPEED = 9.0, 1.0
TRAIL_POINTS, TRAIL_SPACING = 48, 10
NEVER = -1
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

RULES = record_type(
    floats="jitter ram_speed motor_limit", integers="edges tick_limit starve_after population"
)
"""The last two are 0 where the scene has none."""
GAME = record_type(integers="watched events meals")
"""`watched` is the slot of the cart whose signals are traced, and whose death ends the game."""
BODY = record_type(
    floats="from_x from_y",
    integers="score deaths fired hits thing awake born fed generation",
    extending=POSE,
)
"""A cart. `thing` is its row among the things, as which others sense it."""
THING = record_type(floats="brightness", integers="start stop on off fragile", extending=OBJECT)
"""`brightness` is a source's intensity while it is on."""
EVENT = record_type(floats="x y", integers="tick kind subject thing slot")


class State(NamedTuple):
    """All that a game on the table consists of. `rules`, `arena` and `game` have one row each."""

    rules: Table
    arena: Table
    game: Table
    carts: Table
    levels: Floats
    """By slot and wheel."""
    trails: Floats
    """By slot, point and axis; a ring that is filled by the tick."""
    things: Table
    outlines: Floats
    roster: Places
    events: Table


@rare_kernel
def add_event(state: State, kind: int, cart: Record, thing: int) -> None:
    """Note a cart's hit or death. `thing` is the row of its victim or its killer."""
    event = state.events[state.game[0]["events"]]
    event["tick"], event["kind"], event["slot"] = state.arena[0]["tick"], kind, cart["slot"]
    event["x"], event["y"], event["thing"] = cart["x"], cart["y"], thing
    event["subject"] = state.things[thing]["kind"]
    state.game[0]["events"] += 1
