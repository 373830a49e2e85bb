"""Between a scene's keys and a game's state: at the start, by hand, and back again."""

import math
from functools import lru_cache
from typing import Any

import numpy as np

from braitenberg.nodes.declare.bodies import SHIP as BODY
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.runtime.kernel import Floats, Record, Table, copied
from braitenberg.nodes.runtime.percept import (
    ARENA,
    EDGE,
    KIND_BITS,
    KIND_NAMES,
    MAX_CORNERS,
    MISSILE,
    SAUCER,
)
from braitenberg.nodes.sensing.geometry import out_of_frame, wrapped
from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.engine.world import UNLIMITED, VEHICLE, Posing
from braitenberg.sim.worlds.asteroids import constants as c
from braitenberg.sim.worlds.asteroids.rocks import count_wave, shape_rock
from braitenberg.sim.worlds.asteroids.saucer import shape_missile, shape_saucer
from braitenberg.sim.worlds.asteroids.ship import face
from braitenberg.sim.worlds.asteroids.state import (
    EVENT,
    FIRST_SOLID,
    GAME,
    POSING,
    RULES,
    SHIP,
    STREAMS,
    THING,
    State,
    add_corner,
    create,
    remove,
    set_spin,
)

EVENT_ROOM = 1024
"""Enough that most games need one call of the kernel, which runs without the GIL."""


def wave_size(rules: Params) -> int:
    area = rules["width"] * rules["height"] / c.AREA_PER_ROCK
    return min(c.MOST_ROCKS, math.floor(math.pow(area, c.ROCK_COUNT_POWER)))


def pose_scene(scene: Scene, rules: Params, seed: int) -> State:
    """Unless the scene has objects, tick 0 sends the first wave."""
    kinds = [item["kind"] for item in scene.objects or ()]
    saucers, missiles = kinds.count("saucer"), kinds.count("missile")
    rocks = max(wave_size(rules), len(kinds) - saucers - missiles)
    rows = FIRST_SOLID + rocks + max(1, saucers) + max(1, missiles)
    empty = _empty_arena(tuple(rules.items()), rows)
    state = State._make([*map(copied, empty[:-1]), room_for_events()])
    state.arena[0]["seed"] = seed
    _pose_ship(state, scene.starts[0] if scene.starts else {}, rules)
    if scene.objects is not None:
        for item in scene.objects:
            pose_object(state, item)
        count_wave(state)
    return state


def room_for_events() -> Table:
    return np.zeros(EVENT_ROOM, EVENT)


@lru_cache(maxsize=16)
def _empty_arena(settings: tuple[tuple[str, Any], ...], rows: int) -> State:
    """What all games under these rules start from. It is shared, so copy it."""
    rules = dict(settings)
    state = State(
        rules=np.zeros(1, RULES),
        arena=np.zeros(1, ARENA),
        game=np.zeros(1, GAME),
        ships=np.zeros(1, SHIP),
        pending=np.zeros((1, rules["reaction_ticks"] + 1, len(BODY.motors))),
        things=np.zeros(rows, THING),
        outlines=np.zeros((rows, MAX_CORNERS, 2)),
        roster=np.arange(rows, dtype=np.uint32),
        draws=np.zeros(STREAMS, np.int64),
        events=np.zeros(0, EVENT),
    )
    numbers = {**rules, "wave_size": wave_size(rules)}
    for name in RULES.names or ():
        state.rules[name] = UNLIMITED if numbers[name] is None else numbers[name]
    arena, game = state.arena[0], state.game[0]
    arena["width"], arena["height"], arena["tick"] = rules["width"], rules["height"], -1
    arena["first_usual"] = arena["listed"] = FIRST_SOLID
    game["rock_speed"], game["next_saucer"] = c.FIRST_ROCK_SPEED, rules["saucer_points"]
    state.things["cos"] = 1.0
    state.things["corners"][:FIRST_SOLID] = 1
    _pose_edges(state, rules["width"] / 2, rules["height"] / 2)
    _publish_gunnery(arena, rules)
    return state


def _publish_gunnery(arena: Record, rules: Params) -> None:
    arena["motor_limit"], arena["reaction_ticks"] = rules["motor_limit"], rules["reaction_ticks"]
    arena["turn_rate"], arena["drag"] = c.TURN_RATE, c.DRAG
    arena["shot_speed"], arena["hull_radius"] = c.SHOT_SPEED, c.HULL_RADIUS
    arena["rock_points"], arena["small_rock_points"] = c.ROCK_POINTS, c.SMALL_ROCK_POINTS
    arena["saucer_points"], arena["missile_points"] = c.SAUCER_POINTS, c.MISSILE_POINTS


def _pose_edges(state: State, half_width: float, half_height: float) -> None:
    for index, (x, y) in enumerate(((-1, 0), (1, 0), (0, -1), (0, 1))):
        edge = state.things[index]
        edge["kind"], edge["corners"] = EDGE, 0
        edge["x"], edge["y"] = x * half_width, y * half_height
        add_corner(state, index, y * half_width, x * half_height)
        add_corner(state, index, -y * half_width, -x * half_height)


def _place(state: State, item: Params) -> tuple[float, float]:
    width, height = float(state.arena[0]["width"]), float(state.arena[0]["height"])
    return wrapped(item.get("x", 0.0), width), wrapped(item.get("y", 0.0), height)


def _pose_ship(state: State, start: Params, rules: Params) -> None:
    ship = state.ships[0]
    ship["alive"], ship["next_life"] = 1, rules["life_points"]
    ship["lives"] = UNLIMITED if rules["lives"] is None else rules["lives"]
    ship["x"], ship["y"] = _place(state, start)
    ship["vx"], ship["vy"] = start.get("vx", 0.0), start.get("vy", 0.0)
    face(ship, start.get("heading", 0.0))


def pose_object(state: State, item: Params) -> None:
    kind = KIND_BITS[item["kind"]]
    index = create(state, kind, *_place(state, item))
    thing = state.things[index]
    thing["vx"], thing["vy"] = item.get("vx", 0.0), item.get("vy", 0.0)
    thing["left"] = {SAUCER: c.SAUCER_PASSES, MISSILE: c.MISSILE_LIFE}.get(kind, 0)
    set_spin(state, index, item.get("spin", 0.0))
    if item.get("outline"):
        for x, y in item["outline"]:
            add_corner(state, index, x, y)
    elif kind == SAUCER:
        shape_saucer(state, index)
    elif kind == MISSILE:
        shape_missile(state, index)
    else:
        shape_rock(state, index, POSING)


def posed_by_hand(state: State, posing: Posing) -> State:
    index, values = posing
    if index is None and values:
        if np.count_nonzero(state.things["kind"][FIRST_SOLID:]) >= MAX_OBJECTS:
            raise InputError(f"a scene holds at most {MAX_OBJECTS} objects")
        state = state._replace(  # one more row, so that waves and saucers keep their room
            things=np.concatenate([state.things, np.zeros(1, THING)]),
            outlines=np.concatenate([state.outlines, np.zeros((1, MAX_CORNERS, 2))]),
            roster=np.concatenate([state.roster, np.zeros(1, np.uint32)]),
        )
        pose_object(state, values)
    elif index == VEHICLE:
        if values is None:
            raise InputError("the game needs its ship, so that cannot be deleted")
        _move(state, state.ships[0], values)
        face(state.ships[0], values.get("heading", float(state.ships[0]["heading"])))
    elif index is not None and state.things[index]["kind"]:
        if values is None:
            remove(state, index)
        else:
            _move(state, state.things[index], values)
    return state


def _move(state: State, mover: Record, values: Params) -> None:
    if "x" in values:
        mover["x"], mover["y"] = _place(state, values)
    if "vx" in values:
        mover["vx"], mover["vy"] = values["vx"], values["vy"]


def moment_of(state: State) -> tuple[Params, tuple[Params, ...]]:
    """The ship's start and the objects, as a scene has them."""
    ship, objects = state.ships[0], []
    for thing, outline in zip(
        state.things[FIRST_SOLID:], state.outlines[FIRST_SOLID:], strict=True
    ):
        if thing["kind"]:
            objects.append(_item_of(thing, outline))
    return {**_motion_of(ship), "heading": float(ship["heading"])}, tuple(objects)


def _item_of(thing: Record, outline: Floats) -> Params:
    kind = KIND_NAMES[int(thing["kind"])]
    item = {"kind": kind, **_motion_of(thing), "spin": float(thing["spin"])}
    if thing["kind"] == MISSILE:
        return item  # its outline is turned to its course, which it takes up again by itself
    corners = outline[: thing["corners"]].tolist()
    return {**item, "outline": tuple(out_of_frame(thing, x, y) for x, y in corners)}


def _motion_of(mover: Record) -> dict[str, float]:
    return {key: float(mover[key]) for key in ("x", "y", "vx", "vy")}
