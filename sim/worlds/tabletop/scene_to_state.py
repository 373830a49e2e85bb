"""From the keys of a scene to rows of a table's state."""

import math
from collections.abc import Sequence

import numpy as np

from braitenberg.nodes.declare.bodies import CART as CART_BODY
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import Table, copy_array
from braitenberg.nodes.runtime.maths import hypot, sin_cos
from braitenberg.nodes.runtime.percept import ARENA, EDGE, KIND_BITS, MAX_CORNERS, QUALITIES
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.motion import set_heading
from braitenberg.sim.worlds.tabletop.scene_schema import CARRIES_NOTHING, DEFAULTS, LONGEST
from braitenberg.sim.worlds.tabletop.state import State
from braitenberg.sim.worlds.tabletop.tick import sync_cart_thing, update_intensity

USUAL_OBJECTS = ({"kind": "source", "y": 200.0},)


def empty_table(rules: Params, seed: int) -> State:
    """The state of a table with only its edges, before tick 0."""
    state = State(
        rules=np.zeros(1, s.RULES),
        arena=np.zeros(1, ARENA),
        game=np.zeros(1, s.GAME),
        carts=np.zeros(0, s.BODY),
        levels=np.zeros((0, len(CART_BODY.motors))),
        trails=np.zeros((0, s.TRAIL_POINTS, 2)),
        things=np.zeros(s.FIRST_THING, s.THING),
        outlines=np.zeros((s.FIRST_THING, MAX_CORNERS, 2)),
        roster=np.zeros(0, np.uint32),
        events=np.zeros(0, s.EVENT),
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
    arena["width"], arena["height"] = rules["width"], rules["height"]
    arena["tick"], arena["seed"], arena["first_usual"] = -1, seed, s.FIRST_THING
    for index, (x, y) in enumerate(((-1, 0), (1, 0), (0, -1), (0, 1))):
        edge = state.things[index]
        edge["kind"], edge["x"], edge["y"], edge["cos"] = EDGE, x * across, y * along, 1.0
        _set_outline(state, index, [(y * across, x * along), (-y * across, -x * along)])
    return state


def with_items(state: State, items: Sequence[Params]) -> State:
    """The state with these objects and carts added. Each gets a new row, and each cart a slot."""
    first, first_slot = len(state.things), len(state.carts)
    rows = [first + at for at, item in enumerate(items) if item["kind"] == "cart"]
    things, carts = first + len(items), first_slot + len(rows)
    state = state._replace(
        carts=_grown(state.carts, carts),
        levels=_grown(state.levels, carts),
        trails=_grown(state.trails, carts),
        things=_grown(state.things, things),
        outlines=_grown(state.outlines, things),
        roster=np.arange(things, dtype=np.uint32),
        events=np.zeros(things + carts, s.EVENT),  # a thing is hit, and a cart dies, only once
    )
    state.arena[0]["listed"] = things
    for slot, row in enumerate(rows, first_slot):
        cart = state.carts[slot]
        cart["slot"], cart["thing"] = slot, row
        cart["alive"] = cart["awake"] = cart["lives"] = 1
        cart["born"] = cart["fed"] = max(state.arena[0]["tick"], 0)
    for row, item in enumerate(items, first):
        place_item(state, row, item)
    return state


def _grown(array: Table, rows: int) -> Table:
    grown = np.zeros((rows, *array.shape[1:]), array.dtype)
    grown[: len(array)] = copy_array(array)
    return grown


def slot_at(state: State, row: int) -> int | None:
    """The slot of the cart in this row of the things, or `None` if it is no cart."""
    slots = np.flatnonzero(state.carts["thing"] == row)
    return int(slots[0]) if len(slots) else None


def place_item(state: State, row: int, given: Params) -> None:
    """Set a row of the things from a scene's keys.

    A cart that is given off the table is put at its edge.
    """
    item, thing, arena = {**DEFAULTS[given["kind"]], **given}, state.things[row], state.arena[0]
    thing["kind"] = KIND_BITS[item["kind"]]
    for axis, span in (("x", arena["width"]), ("y", arena["height"])):
        thing[axis] = (
            min(max(item[axis], -span / 2), span / 2) if item["kind"] == "cart" else item[axis]
        )
    angle = math.radians(item.get("heading", 0.0))
    thing["sin"], thing["cos"] = sin_cos(angle)
    quality = item.get("quality", item.get("carries", CARRIES_NOTHING))
    thing["brightness"] = 0.0 if quality == CARRIES_NOTHING else item["intensity"]
    if quality != CARRIES_NOTHING:
        thing["quality"], thing["falloff"] = QUALITIES.index(quality), item["falloff"]
    for name in ("start", "on", "off", "fragile"):
        thing[name] = item.get(name, 0)
    thing["stop"] = LONGEST + 1 if item.get("stop") is None else item["stop"]
    update_intensity(thing, max(int(arena["tick"]), 0))
    if item["kind"] == "source":
        thing["radius"] = s.SOURCE_RADIUS
    elif item["kind"] == "block":
        x, y = item["width"] / 2, item["height"] / 2
        _set_outline(state, row, item["outline"] or [(-x, y), (x, y), (x, -y), (-x, -y)])
    elif (slot := slot_at(state, row)) is not None:
        _set_outline(state, row, CART_BODY.hull)
        cart = state.carts[slot]
        if (cart["x"], cart["y"]) != (thing["x"], thing["y"]) or not state.trails[slot].any():
            state.trails[slot] = np.nan
        cart["x"], cart["y"] = thing["x"], thing["y"]
        set_heading(cart, item["heading"])
        sync_cart_thing(state, cart)


def _set_outline(state: State, row: int, corners: Sequence[Sequence[float]]) -> None:
    state.outlines[row, : len(corners)] = corners
    state.things[row]["corners"] = len(corners)
    state.things[row]["radius"] = max(hypot(x, y) for x, y in corners)
