"""From the keys of a scene to a game's state, at the start or by hand."""

from functools import lru_cache
from typing import Any

import numpy as np

from braitenberg.nodes.declare.bodies import SHIP as BODY
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.measuring.meters import METER
from braitenberg.nodes.runtime.kernel import Record, Table, copy_array
from braitenberg.nodes.runtime.percept import (
    ARENA,
    EDGE,
    KIND_BITS,
    MAX_CORNERS,
    MISSILE,
    SAUCER,
)
from braitenberg.nodes.sensing.geometry import wrapped
from braitenberg.sim.engine.metering import new_meters
from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.engine.world import UNLIMITED, VEHICLE, WATCHED, PoseEdit
from braitenberg.sim.worlds.asteroids import constants as c
from braitenberg.sim.worlds.asteroids.rocks import (
    FIRST_ROCK_SPEED,
    advance_wave_counter,
    shape_bare_rocks,
    wave_size,
)
from braitenberg.sim.worlds.asteroids.saucer import (
    MISSILE_LIFE,
    SAUCER_PASSES,
    shape_missile,
    shape_saucer,
)
from braitenberg.sim.worlds.asteroids.ship import set_heading
from braitenberg.sim.worlds.asteroids.state import (
    EVENT,
    FIRST_SOLID,
    GAME,
    RULES,
    SHIP,
    STREAMS,
    THING,
    State,
    add_corner,
    create_thing,
    remove_thing,
    set_spin,
)

EVENT_ROOM = 1024
"""Enough that most games need one call of the kernel, which runs without the GIL."""


def initial_state(scene: Scene, rules: Params, seed: int) -> State:
    """The state of a new game, before tick 0.

    Unless the scene has objects, tick 0 sends the first wave.
    """
    kinds = [item["kind"] for item in scene.objects or ()]
    saucers, missiles = kinds.count("saucer"), kinds.count("missile")
    rocks = max(wave_size(rules), len(kinds) - saucers - missiles)
    rows = FIRST_SOLID + rocks + max(1, saucers) + max(1, missiles)
    empty = _empty_arena(tuple(rules.items()), rows)
    state = State._make(
        [*map(copy_array, empty[:-3]), *new_meters(scene, rules), new_event_table()]
    )
    state.arena[0]["seed"] = seed
    _place_ship(state, scene.starts[0] if scene.starts else {}, rules)
    if scene.objects is not None:
        for item in scene.objects:
            place_object(state, item)
        advance_wave_counter(state)
    return state


def new_event_table() -> Table:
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
        meters=np.zeros(0, METER),
        tallies=np.zeros(0),
        events=np.zeros(0, EVENT),
    )
    numbers = {**rules, "wave_size": wave_size(rules)}
    for name in RULES.names or ():
        state.rules[name] = UNLIMITED if numbers[name] is None else numbers[name]
    arena, game = state.arena[0], state.game[0]
    arena["width"], arena["height"], arena["tick"] = rules["width"], rules["height"], -1
    arena["first_usual"] = arena["listed"] = FIRST_SOLID
    game["rock_speed"], game["next_saucer"] = FIRST_ROCK_SPEED, rules["saucer_points"]
    state.things["cos"] = 1.0
    state.things["corners"][:FIRST_SOLID] = 1
    _place_edges(state, rules["width"] / 2, rules["height"] / 2)
    _fill_in_planner_constants(arena, rules)
    return state


def _fill_in_planner_constants(arena: Record, rules: Params) -> None:
    """Put in the arena what a part must know of the game to aim and to choose targets."""
    arena["motor_limit"], arena["reaction_ticks"] = rules["motor_limit"], rules["reaction_ticks"]
    arena["turn_rate"], arena["drag"] = c.TURN_RATE, c.DRAG
    arena["shot_speed"], arena["hull_radius"] = c.SHOT_SPEED, c.HULL_RADIUS
    arena["rock_points"], arena["small_rock_points"] = c.ROCK_POINTS, c.SMALL_ROCK_POINTS
    arena["saucer_points"], arena["missile_points"] = c.SAUCER_POINTS, c.MISSILE_POINTS


def _place_edges(state: State, half_width: float, half_height: float) -> None:
    for index, (x, y) in enumerate(((-1, 0), (1, 0), (0, -1), (0, 1))):
        edge = state.things[index]
        edge["kind"], edge["corners"] = EDGE, 0
        edge["x"], edge["y"] = x * half_width, y * half_height
        add_corner(state, index, y * half_width, x * half_height)
        add_corner(state, index, -y * half_width, -x * half_height)


def _wrapped_position(state: State, item: Params) -> tuple[float, float]:
    width, height = float(state.arena[0]["width"]), float(state.arena[0]["height"])
    return wrapped(item.get("x", 0.0), width), wrapped(item.get("y", 0.0), height)


def _place_ship(state: State, start: Params, rules: Params) -> None:
    ship = state.ships[WATCHED]
    ship["alive"], ship["next_life"] = 1, rules["life_points"]
    ship["lives"] = UNLIMITED if rules["lives"] is None else rules["lives"]
    ship["x"], ship["y"] = _wrapped_position(state, start)
    ship["vx"], ship["vy"] = start.get("vx", 0.0), start.get("vy", 0.0)
    set_heading(ship, start.get("heading", 0.0))


def place_object(state: State, item: Params) -> None:
    """Add one of a scene's objects to the game. A rock with no outline is left bare."""
    kind = KIND_BITS[item["kind"]]
    index = create_thing(state, kind, *_wrapped_position(state, item))
    thing = state.things[index]
    thing["vx"], thing["vy"] = item.get("vx", 0.0), item.get("vy", 0.0)
    thing["left"] = {SAUCER: SAUCER_PASSES, MISSILE: MISSILE_LIFE}.get(kind, 0)
    set_spin(state, index, item.get("spin", 0.0))
    if item.get("outline"):
        for x, y in item["outline"]:
            add_corner(state, index, x, y)
    elif kind == SAUCER:
        shape_saucer(state, index)
    elif kind == MISSILE:
        shape_missile(state, index)


def apply_posing(state: State, posing: PoseEdit) -> State:
    """The state after a change by hand. Adding an object gives it new, longer arrays."""
    index, values = posing
    if index is None and values:
        if np.count_nonzero(state.things["kind"][FIRST_SOLID:]) >= MAX_OBJECTS:
            raise InputError(f"a scene holds at most {MAX_OBJECTS:,} objects")
        state = state._replace(  # one more row, so that waves and saucers keep their room
            things=np.concatenate([state.things, np.zeros(1, THING)]),
            outlines=np.concatenate([state.outlines, np.zeros((1, MAX_CORNERS, 2))]),
            roster=np.concatenate([state.roster, np.zeros(1, np.uint32)]),
        )
        place_object(state, values)
        shape_bare_rocks(state)
    elif index == VEHICLE:
        if values is None:
            raise InputError("the game needs its ship, so that cannot be deleted")
        _move(state, state.ships[WATCHED], values)
        set_heading(
            state.ships[WATCHED], values.get("heading", float(state.ships[WATCHED]["heading"]))
        )
    elif index is not None and state.things[index]["kind"]:
        if values is None:
            remove_thing(state, index)
        else:
            _move(state, state.things[index], values)
    return state


def _move(state: State, mover: Record, values: Params) -> None:
    if "x" in values:
        mover["x"], mover["y"] = _wrapped_position(state, values)
    if "vx" in values:
        mover["vx"], mover["vy"] = values["vx"], values["vy"]
