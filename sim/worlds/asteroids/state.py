"""The whole state of a game, as a few arrays, and the kernels that keep its books."""

import math
from typing import NamedTuple

from braitenberg.nodes.runtime.kernel import (
    Floats,
    Integers,
    Places,
    Table,
    kernel,
    rare_kernel,
    record_type,
)
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.nodes.runtime.percept import MISSILE, NOTHING, OBJECT, POSE, SAUCER
from braitenberg.nodes.runtime.rng import uniform
from braitenberg.sim.worlds.asteroids.constants import BARRELS

RULES = record_type(
    floats="motor_limit",
    integers="waves stop_at_lives tick_limit life_points saucer_points saucer_kills "
    "jump_shield jump_recharge reaction_ticks wave_size seamless",
)
GAME = record_type(
    floats="rock_speed",
    integers="end wave wave_wait rocks saucers missiles shots next_saucer events",
)
SHIP = record_type(
    integers="score deaths fired hits next_life respawn barrel due",
    extending=POSE,
)
"""`due` is the row of `State.pending` that acts next."""
THING = record_type(floats="spin spin_cos spin_sin travel", integers="left", extending=OBJECT)
"""`left` counts a saucer's passes or a missile's ticks, and `travel` a pass's pixels."""
EVENT = record_type(floats="x y", integers="tick kind subject thing")

ENDS = (None, "lives_lost", "ten_lives", "tick_limit")
PLAYING, LIVES_LOST, TEN_LIVES, TICK_LIMIT = range(len(ENDS))
EVENT_KINDS = ("hit", "death", "jump", "wave", "saucer", "missile", "life")
HIT, DEATH, JUMP, WAVE, SAUCER_CAME, MISSILE_FIRED, EXTRA_LIFE = range(len(EVENT_KINDS))
MOST_EVENTS_A_TICK = BARRELS + len(EVENT_KINDS)
STREAMS = 5
WAVES, FRAGMENTS, SAUCERS, JUMPS, POSING = range(STREAMS)

# `State.things` holds the four edges, then a shot for each barrel, then everything solid.
FIRST_SHOT = 4
FIRST_SOLID = FIRST_SHOT + BARRELS


class State(NamedTuple):
    """All that a game of Asteroids consists of. `rules`, `arena` and `game` have one row each."""

    rules: Table
    arena: Table
    game: Table
    ships: Table
    pending: Floats
    """Motor levels on their way to acting, by slot, tick of waiting and motor."""
    things: Table
    outlines: Floats
    roster: Places
    """As in a `Percept`. Removing a thing leaves it listed, so a loop over these may remove."""
    draws: Integers
    """How many numbers each random stream has given."""
    meters: Table
    tallies: Floats
    events: Table
    """Emptied after every call of the kernel, so it comes last and no snapshot holds it."""


@rare_kernel
def random_between(state: State, stream: int, low: float, high: float) -> float:
    """The next number of one of the game's random streams, uniform from `low` to `high`."""
    counter = int(state.draws[stream])
    state.draws[stream] = counter + 1
    return low + (high - low) * uniform(int(state.arena[0]["seed"]), stream, counter)


@rare_kernel
def add_event(state: State, kind: int, x: float, y: float, subject: int) -> None:
    game = state.game[0]
    event = state.events[game["events"]]
    event["tick"], event["kind"], event["subject"] = state.arena[0]["tick"], kind, subject
    event["x"], event["y"], event["thing"] = x, y, -1
    game["events"] += 1


@kernel
def count_things(state: State, kind: int, change: int) -> None:
    """Add `change` to the count of saucers, missiles or rocks."""
    game = state.game[0]
    if kind == SAUCER:
        game["saucers"] += change
    elif kind == MISSILE:
        game["missiles"] += change
    else:
        game["rocks"] += change


@rare_kernel
def create_thing(state: State, kind: int, x: float, y: float) -> int:
    """Put a solid thing, at rest and with no outline yet, in the first free row."""
    index = FIRST_SOLID
    while state.things[index]["kind"] != NOTHING:
        index += 1
    thing = state.things[index]
    thing["kind"], thing["x"], thing["y"] = kind, x, y
    thing["vx"] = thing["vy"] = thing["sin"] = thing["travel"] = thing["radius"] = 0.0
    thing["cos"] = 1.0
    thing["corners"] = thing["left"] = 0
    set_spin(state, index, 0.0)
    count_things(state, kind, 1)
    rebuild_roster(state)
    return index


@rare_kernel
def rebuild_roster(state: State) -> None:
    """List the solid things in the roster, after the edges and shots, which are always there."""
    listed = FIRST_SOLID
    for index in range(FIRST_SOLID, len(state.things)):
        if state.things[index]["kind"] != NOTHING:
            state.roster[listed] = index
            listed += 1
    state.arena[0]["listed"] = listed


@rare_kernel
def remove_thing(state: State, index: int) -> None:
    count_things(state, int(state.things[index]["kind"]), -1)
    state.things[index]["kind"] = NOTHING


@rare_kernel
def remove_kinds(state: State, kinds: int) -> None:
    """Remove every solid thing whose kind is among these bits."""
    for index in range(FIRST_SOLID, len(state.things)):
        if state.things[index]["kind"] & kinds:
            remove_thing(state, index)


@rare_kernel
def add_corner(state: State, index: int, x: float, y: float) -> None:
    """Add a corner to a thing's outline, and widen its bounding circle to hold it."""
    thing = state.things[index]
    state.outlines[index, thing["corners"], 0] = x
    state.outlines[index, thing["corners"], 1] = y
    thing["corners"] += 1
    thing["radius"] = max(float(thing["radius"]), math.sqrt(x * x + y * y))


@rare_kernel
def set_spin(state: State, index: int, spin: float) -> None:
    thing = state.things[index]
    thing["spin"] = spin
    thing["spin_sin"], thing["spin_cos"] = sin_cos(math.radians(spin))
