"""Rocks: their shapes, their waves and their fragments."""

import math

from braitenberg.nodes.runtime.kernel import rare_kernel
from braitenberg.nodes.runtime.percept import NOTHING, ROCK, SMALL_ROCK
from braitenberg.sim.worlds.asteroids import constants as c
from braitenberg.sim.worlds.asteroids.state import (
    FRAGMENTS,
    WAVE,
    WAVES,
    State,
    add_corner,
    create,
    draw,
    remove_all,
    report,
    set_spin,
)

DRAWS_A_WAVE = 1024
"""Each wave has its own stretch of the stream, so it is the same whatever came before it."""


@rare_kernel
def shape_rock(state: State, index: int, stream: int) -> None:
    scale = 0.5 if state.things[index]["kind"] == SMALL_ROCK else 1.0
    corners = int(draw(state, stream, float(c.FEWEST_CORNERS), c.MOST_CORNERS + 1.0))
    for corner in range(corners):
        radius = scale * draw(state, stream, c.LEAST_RADIUS, c.MOST_RADIUS)
        angle = 2.0 * math.pi * corner / corners
        add_corner(state, index, radius * math.cos(angle), radius * math.sin(angle))


@rare_kernel
def launch_rock(state: State, kind: int, x: float, y: float, stream: int) -> None:
    index, speed = create(state, kind, x, y), float(state.game[0]["rock_speed"])
    shape_rock(state, index, stream)
    set_spin(state, index, draw(state, stream, -c.MOST_SPIN, c.MOST_SPIN))
    state.things[index]["vx"] = draw(state, stream, -speed, speed)
    state.things[index]["vy"] = draw(state, stream, -speed, speed)


@rare_kernel
def count_wave(state: State) -> None:
    game = state.game[0]
    game["wave"] += 1
    game["wave_wait"] = 0
    if game["rock_speed"] < c.ROCK_SPEED_CEILING:
        game["rock_speed"] += c.ROCK_SPEED_STEP


@rare_kernel
def send_wave(state: State) -> None:
    half_width = 0.5 * float(state.arena[0]["width"])
    half_height = 0.5 * float(state.arena[0]["height"])
    remove_all(state, ROCK | SMALL_ROCK)
    state.draws[WAVES] = state.game[0]["wave"] * DRAWS_A_WAVE
    for _ in range(state.rules[0]["wave_size"]):
        edge, along = int(draw(state, WAVES, 0.0, 4.0)), draw(state, WAVES, -1.0, 1.0)
        side = 1.0 if edge % 2 else -1.0
        if edge < 2:
            launch_rock(state, ROCK, side * half_width, along * half_height, WAVES)
        else:
            launch_rock(state, ROCK, along * half_width, side * half_height, WAVES)
    count_wave(state)
    report(state, WAVE, 0.0, 0.0, NOTHING)


@rare_kernel
def leave_fragments(state: State, x: float, y: float) -> None:
    for _ in range(c.FRAGMENTS):
        if state.game[0]["rocks"] < state.rules[0]["wave_size"]:
            launch_rock(state, SMALL_ROCK, x, y, FRAGMENTS)
