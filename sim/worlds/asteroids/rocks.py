"""Rocks: their shapes, the waves that they come in, and how they split when shot.

Speeds are in pixels a tick, and spins in degrees a tick.
"""

import math

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import rare_kernel
from braitenberg.nodes.runtime.maths import pow, sin_cos
from braitenberg.nodes.runtime.percept import NOTHING, ROCK, SMALL_ROCK, TICKS_PER_SECOND
from braitenberg.sim.worlds.asteroids.state import (
    FIRST_SOLID,
    FRAGMENTS,
    POSING,
    WAVE,
    WAVES,
    State,
    add_corner,
    add_event,
    create_thing,
    random_between,
    remove_kinds,
    set_spin,
)

MOST_ROCKS = 40
AREA_PER_ROCK = 10_000
ROCK_COUNT_POWER = 0.56
FEWEST_CORNERS, MOST_CORNERS = 6, 15
LEAST_RADIUS, MOST_RADIUS = 20.0, 39.0
MOST_SPIN = 180 / TICKS_PER_SECOND
FIRST_ROCK_SPEED = 40 / TICKS_PER_SECOND
ROCK_SPEED_STEP = 0.5
ROCK_SPEED_CEILING = 240 / TICKS_PER_SECOND
WAVE_PAUSE = 132
"""Ticks from there being at most one rock left to the next wave."""
FRAGMENTS_A_ROCK = 2
FRAGMENT_SCALE = 0.5
"""The size of a small rock, as a share of a large one's."""
DRAWS_A_WAVE = 1024
"""Each wave has its own stretch of the stream, so it is the same whatever came before it."""


def wave_size(rules: Params) -> int:
    """How many rocks a wave has, which grows with the arena's area."""
    area = rules["width"] * rules["height"] / AREA_PER_ROCK
    return min(MOST_ROCKS, math.floor(pow(area, ROCK_COUNT_POWER)))


@rare_kernel
def shape_rock(state: State, index: int, stream: int) -> None:
    """Give a rock a random outline."""
    scale = FRAGMENT_SCALE if state.things[index]["kind"] == SMALL_ROCK else 1.0
    corners = int(random_between(state, stream, float(FEWEST_CORNERS), MOST_CORNERS + 1.0))
    for corner in range(corners):
        radius = scale * random_between(state, stream, LEAST_RADIUS, MOST_RADIUS)
        sin, cos = sin_cos(math.tau * corner / corners)
        add_corner(state, index, radius * cos, radius * sin)


@rare_kernel
def shape_bare_rocks(state: State) -> None:
    """Give a random outline to each rock that was posed without one."""
    for index in range(FIRST_SOLID, len(state.things)):
        if state.things[index]["kind"] != NOTHING and state.things[index]["corners"] == 0:
            shape_rock(state, index, POSING)


@rare_kernel
def launch_rock(state: State, kind: int, x: float, y: float, stream: int) -> None:
    """Add a rock at (x, y), with a random outline, spin and velocity."""
    index, speed = create_thing(state, kind, x, y), float(state.game[0]["rock_speed"])
    shape_rock(state, index, stream)
    set_spin(state, index, random_between(state, stream, -MOST_SPIN, MOST_SPIN))
    state.things[index]["vx"] = random_between(state, stream, -speed, speed)
    state.things[index]["vy"] = random_between(state, stream, -speed, speed)


@rare_kernel
def advance_wave_counter(state: State) -> None:
    """Count a wave as begun, and raise the speed of the rocks that come after it."""
    game = state.game[0]
    game["wave"] += 1
    game["wave_wait"] = 0
    if game["rock_speed"] < ROCK_SPEED_CEILING:
        game["rock_speed"] += ROCK_SPEED_STEP


@rare_kernel
def send_wave(state: State) -> None:
    """Replace any rocks that are left with a new wave, along the edges."""
    half_width = 0.5 * float(state.arena[0]["width"])
    half_height = 0.5 * float(state.arena[0]["height"])
    remove_kinds(state, ROCK | SMALL_ROCK)
    state.draws[WAVES] = state.game[0]["wave"] * DRAWS_A_WAVE
    for _ in range(state.rules[0]["wave_size"]):
        edge, along = (
            int(random_between(state, WAVES, 0.0, 4.0)),
            random_between(state, WAVES, -1.0, 1.0),
        )
        side = 1.0 if edge % 2 else -1.0
        if edge < 2:
            launch_rock(state, ROCK, side * half_width, along * half_height, WAVES)
        else:
            launch_rock(state, ROCK, along * half_width, side * half_height, WAVES)
    advance_wave_counter(state)
    add_event(state, WAVE, 0.0, 0.0, NOTHING)


@rare_kernel
def split_rock(state: State, kind: int, x: float, y: float) -> None:
    """Leave the fragments of a rock of this kind that was shot at (x, y).

    A large rock leaves small ones, and a small one nothing. There are never more rocks than a
    wave has, which is all that `State.things` has room for.
    """
    if kind != ROCK:
        return
    for _ in range(FRAGMENTS_A_ROCK):
        if state.game[0]["rocks"] < state.rules[0]["wave_size"]:
            launch_rock(state, SMALL_ROCK, x, y, FRAGMENTS)
