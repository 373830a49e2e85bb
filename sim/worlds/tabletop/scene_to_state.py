"""From the keys of a scene to rows of a table's state."""

import math
import zlib
from collections.abc import Sequence

import numpy as np

from braitenberg.nodes.declare.bodies import CART as CART_BODY
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import Record, Table, copy_array
from braitenberg.nodes.runtime.maths import hypot, sin_cos
from braitenberg.nodes.runtime.percept import (
    ARENA,
    DISC,
    EDGE,
    EMITTER,
    KIND_BITS,
    LAWS,
    MAX_CORNERS,
    MOST_TOUCHES,
    NOBODY,
    PAINT,
    QUALITIES,
)
from braitenberg.sim.engine.metering import new_meters
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.motion import set_heading
from braitenberg.sim.worlds.tabletop.scene_schema import CARRIES_NOTHING, DEFAULTS, LONGEST
from braitenberg.sim.worlds.tabletop.state import State
from braitenberg.sim.worlds.tabletop.teams import team_key
from braitenberg.vehicles.io.storage import encode

USUAL_OBJECTS = ({"kind": "source", "y": 200.0},)
MOVERS = ("cart", "puck")
SCENERY_KINDS = ("source", "block", "mark", "picture")
BY_SLOT = ("carts", "levels", "trails", "touches")


def empty_table(scene: Scene, rules: Params, seed: int) -> State:
    """The state of a table with only its edges, before tick 0 and without its scenery."""
    nothing, (meters, tallies) = np.zeros(0, np.uint32), new_meters(scene, rules)
    state = State._make([nothing] * len(State._fields))._replace(
        rules=np.zeros(1, s.RULES),
        arena=np.zeros(1, ARENA),
        game=np.zeros(1, s.GAME),
        carts=np.zeros(0, s.BODY),
        levels=np.zeros((0, len(CART_BODY.motors))),
        trails=np.zeros((0, s.TRAIL_POINTS, 2)),
        touches=np.zeros((0, MOST_TOUCHES, 2)),
        things=np.zeros(s.FIRST_THING, s.THING),
        emitters=np.zeros(0, EMITTER),
        meters=meters,
        tallies=tallies,
        outlines=np.zeros((s.FIRST_THING, MAX_CORNERS, 2)),
    )
    numbers = {
        **rules,
        "edges": list(s.EDGES).index(rules["edges"]),
        "ram_speed": rules["ram_speed"] or math.inf,
        "starve_after": rules["starve_after"] or 0,
        "population": rules["population"] or 0,
    }
    for name in s.RULES.names or ():
        state.rules[name] = numbers[name]
    arena, across, along = state.arena[0], rules["width"] / 2, rules["height"] / 2
    arena["width"], arena["height"], arena["bare"] = rules["width"], rules["height"], rules["floor"]
    arena["tick"], arena["seed"], arena["first_usual"] = -1, seed, s.FIRST_THING
    arena["walled"], state.things["slot"] = rules["edges"] == "walls", NOBODY
    for index, (x, y) in enumerate(((-1, 0), (1, 0), (0, -1), (0, 1))):
        edge = state.things[index]
        edge["kind"], edge["x"], edge["y"], edge["cos"] = EDGE, x * across, y * along, 1.0
        _set_outline(state, index, [(y * across, x * along), (-y * across, -x * along)])
    return state


def count_of(item: Params) -> int:
    """How many rows of the things an item takes."""
    return int(item.get("count", 1)) if item.get("kind") in MOVERS else 1


def with_items(state: State, items: Sequence[Params], live: bool) -> State:
    """The state with these objects and carts added. Each gets a new row, and each cart a slot.

    Carts with no vehicle of their own are `live`, if that is given. The scenery is left as it was.
    """
    row, slot = len(state.things), len(state.carts)
    things = row + sum(map(count_of, items))
    carts = slot + sum(count_of(item) for item in items if item["kind"] == "cart")
    state = state._replace(
        **{name: _grown(getattr(state, name), carts) for name in BY_SLOT},
        things=_grown(state.things, things),
        outlines=_grown(state.outlines, things),
    )
    for item in items:
        count, is_cart, thing = count_of(item), item["kind"] == "cart", state.things[row]
        thing["slot"] = slot if is_cart else NOBODY
        if is_cart:
            cart = state.carts[slot]
            cart["slot"], cart["thing"], cart["live"] = slot, row, live and "vehicle" not in item
            cart["alive"] = cart["awake"] = cart["lives"] = 1
            cart["born"] = cart["fed"] = max(state.arena[0]["tick"], 0)
        place_item(state, row, item)
        if item["kind"] in MOVERS and (count > 1 or item.get("scatter")):
            thing["loose"], thing["scatter"] = s.UNPLACED, item.get("scatter", 0.0)
            _repeat(state, row, count)
        row, slot = row + count, slot + count * is_cart
    return state


def _repeat(state: State, row: int, count: int) -> None:
    """Make the rows after a mover's into copies of it, up to so many in all."""
    rows, slot = np.arange(row, row + count), int(state.things[row]["slot"])
    state.things[rows], state.outlines[rows] = state.things[row], state.outlines[row]
    if slot != NOBODY:
        slots = np.arange(slot, slot + count)
        state.carts[slots], state.trails[slots] = state.carts[slot], np.nan
        state.carts["slot"][slots] = state.things["slot"][rows] = slots
        state.carts["thing"][slots] = rows


def _grown(array: Table, rows: int) -> Table:
    grown = np.zeros((rows, *array.shape[1:]), array.dtype)
    grown[: len(array)] = copy_array(array)
    return grown


def slot_at(state: State, row: int) -> int | None:
    """The slot of the cart in this row of the things, or `None` if it is no cart."""
    slot = int(state.things[row]["slot"]) if 0 <= row < len(state.things) else NOBODY
    return None if slot == NOBODY else slot


def place_item(state: State, row: int, given: Params) -> None:
    """Set a row of the things from a scene's keys. Its outline is written in place.

    A cart or a puck that is given off the table is put at its edge.
    """
    item, thing, arena = {**DEFAULTS[given["kind"]], **given}, state.things[row], state.arena[0]
    is_new = not thing["kind"]
    thing["kind"], state.game[0]["tangled"] = KIND_BITS.get(item["kind"], PAINT), 1
    for axis, half in (("x", arena["width"] / 2), ("y", arena["height"] / 2)):
        place = item.get(axis, 0.0) if thing["kind"] != PAINT else 0.0
        thing[axis] = min(max(place, -half), half) if item["kind"] in MOVERS else place
    thing["sin"], thing["cos"], thing["path"] = 0.0, 1.0, s.NEVER
    if item["kind"] in ("block", "cart"):
        thing["sin"], thing["cos"] = sin_cos(math.radians(item["heading"]))
    if item["kind"] == "source":
        _set_source(thing, item)
        if is_new:
            thing["from_x"], thing["from_y"] = thing["x"], thing["y"]
    elif item["kind"] == "block":
        _set_outline(state, row, block_outline(item))
    elif item["kind"] == "puck":
        thing["radius"] = thing["disc"] = state.outlines[row, 0, 0] = item["radius"]
        thing["corners"], thing["mass"] = DISC, s.PUCK_MASS
    elif item["kind"] == "cart":
        _set_cart(state, row, item)


def block_outline(block: Params) -> list[tuple[float, float]]:
    """A block's corners, from its centre and before it is turned."""
    x, y = block["width"] / 2, block["height"] / 2
    return list(block["outline"] or [(-x, y), (x, y), (x, -y), (-x, -y)])


def _set_source(thing: Record, item: Params) -> None:
    thing["radius"], thing["brightness"] = s.SOURCE_RADIUS, item["intensity"]
    thing["quality"], thing["law"] = QUALITIES.index(item["quality"]), list(LAWS).index(item["law"])
    for name in ("falloff", "start", "on", "off", "fragile", "speed"):
        thing[name] = item[name]
    thing["stop"] = LONGEST + 1 if item["stop"] is None else item["stop"]


def _set_cart(state: State, row: int, item: Params) -> None:
    thing, slot = state.things[row], int(state.things[row]["slot"])
    cart, carries = state.carts[slot], item["carries"] != CARRIES_NOTHING
    _set_outline(state, row, CART_BODY.hull)
    thing["disc"], thing["mass"], thing["falloff"] = s.CART_RADIUS, s.CART_MASS, item["falloff"]
    thing["intensity"] = item["intensity"] if carries else 0.0
    thing["quality"] = QUALITIES.index(item["carries"]) if carries else 0
    thing["team"] = cart["team"] = zlib.crc32(encode(team_key(item["team"])))
    if (cart["x"], cart["y"]) != (thing["x"], thing["y"]) or not state.trails[slot].any():
        state.trails[slot] = np.nan
    cart["x"], cart["y"] = thing["x"], thing["y"]
    set_heading(cart, item["heading"])
    thing["sin"], thing["cos"] = cart["sin"], cart["cos"]


def _set_outline(state: State, row: int, corners: Sequence[Sequence[float]]) -> None:
    state.outlines[row, : len(corners)] = corners
    state.things[row]["corners"] = len(corners)
    state.things[row]["radius"] = max(hypot(x, y) for x, y in corners)
