"""From the keys of a scene to rows of a table's state."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from braitenberg.nodes.declare.bodies import CART as CART_BODY
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError, Problem, errors_in
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Table, copied
from braitenberg.nodes.runtime.percept import ARENA, EDGE, KIND_BITS, MAX_CORNERS, QUALITIES
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.motion import turn_to
from braitenberg.sim.worlds.tabletop.scene_schema import DEFAULTS, LONGEST, NONE, RULES
from braitenberg.sim.worlds.tabletop.state import State
from braitenberg.sim.worlds.tabletop.tick import flash, show_cart
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.schema import within
from braitenberg.vehicles.io.vehicle_reader import embedded_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

USUAL_OBJECTS = ({"kind": "source", "y": 200.0},)


def design_of(start: Params) -> tuple[Vehicle, Program]:
    """Of a further start. Raises `InputError` unless it is a cart that can run."""
    if start.get("vehicle") is None:
        raise InputError('"vehicle" is missing; each start after the first embeds its own')
    return _design(json_text.dump(start["vehicle"], ()))


@lru_cache(maxsize=64)
def _design(text: str) -> tuple[Vehicle, Program]:
    """Carts of one design share their program."""
    vehicle = embedded_vehicle(json_text.parse(text))
    if vehicle.body != CART_BODY.name:
        raise InputError(f"this is a {vehicle.body}, but the tabletop is for carts")
    return vehicle, build_program(vehicle.graph())


def faults_of(scene: Scene) -> Iterator[Problem]:
    halves = {
        axis: scene.rules.get(rule.name, rule.default) / 2
        for axis, rule in zip("xy", RULES, strict=False)
    }
    for number, start in enumerate(scene.starts, 1):
        if any(abs(start.get(axis, 0)) > half for axis, half in halves.items()):
            yield Problem(
                "this is off the table, so it starts at the edge", f"start {number}", "warning"
            )
    for number, item in enumerate(scene.objects or (), 1):
        if item.get("stop") is not None and item["stop"] <= item.get("start", 0):
            yield Problem(
                '"stop" is not after "start", so it is never on', f"object {number}", "warning"
            )
    for number, start in enumerate(scene.starts[1:], 2):
        try:
            design_of(start)
        except InputError as error:
            for problem in errors_in(error.problems):
                yield Problem(problem.message, within(f"start {number}", problem.place))


def bare_table(rules: Params, seed: int) -> State:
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
        _shape(state, index, [(y * across, x * along), (-y * across, -x * along)])
    return state


def with_items(state: State, items: Sequence[Params]) -> State:
    """Each gets a new row, and each cart a new slot."""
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
        lay(state, row, item)
    return state


def _grown(array: Table, rows: int) -> Table:
    grown = np.zeros((rows, *array.shape[1:]), array.dtype)
    grown[: len(array)] = copied(array)
    return grown


def slot_at(state: State, row: int) -> int | None:
    slots = np.flatnonzero(state.carts["thing"] == row)
    return int(slots[0]) if len(slots) else None


def lay(state: State, row: int, given: Params) -> None:
    """What is given off the table is put at its edge."""
    item, thing, arena = {**DEFAULTS[given["kind"]], **given}, state.things[row], state.arena[0]
    thing["kind"] = KIND_BITS[item["kind"]]
    for axis, span in (("x", arena["width"]), ("y", arena["height"])):
        thing[axis] = (
            min(max(item[axis], -span / 2), span / 2) if item["kind"] == "cart" else item[axis]
        )
    angle = math.radians(item.get("heading", 0.0))
    thing["cos"], thing["sin"] = math.cos(angle), math.sin(angle)
    quality = item.get("quality", item.get("carries", NONE))
    thing["brightness"] = 0.0 if quality == NONE else item["intensity"]
    if quality != NONE:
        thing["quality"], thing["falloff"] = QUALITIES.index(quality), item["falloff"]
    for name in ("start", "on", "off", "fragile"):
        thing[name] = item.get(name, 0)
    thing["stop"] = LONGEST + 1 if item.get("stop") is None else item["stop"]
    flash(thing, max(int(arena["tick"]), 0))
    if item["kind"] == "source":
        thing["radius"] = s.SOURCE_RADIUS
    elif item["kind"] == "block":
        x, y = item["width"] / 2, item["height"] / 2
        _shape(state, row, item["outline"] or [(-x, y), (x, y), (x, -y), (-x, -y)])
    elif (slot := slot_at(state, row)) is not None:
        _shape(state, row, CART_BODY.hull)
        cart = state.carts[slot]
        if (cart["x"], cart["y"]) != (thing["x"], thing["y"]) or not state.trails[slot].any():
            state.trails[slot] = np.nan
        cart["x"], cart["y"] = thing["x"], thing["y"]
        turn_to(cart, item["heading"])
        show_cart(state, cart)


def _shape(state: State, row: int, corners: Sequence[Sequence[float]]) -> None:
    state.outlines[row, : len(corners)] = corners
    state.things[row]["corners"] = len(corners)
    state.things[row]["radius"] = max(math.hypot(x, y) for x, y in corners)
