"""The saucer and its homing missile. Speeds are in pixels a tick."""

import math

from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.nodes.runtime.percept import MISSILE, SAUCER, TICKS_PER_SECOND
from braitenberg.sim.engine.world import WATCHED
from braitenberg.sim.worlds.asteroids.state import (
    MISSILE_FIRED,
    SAUCER_CAME,
    SAUCERS,
    State,
    add_corner,
    add_event,
    create_thing,
    random_between,
    remove_thing,
)

SAUCER_PASSES = 3
SAUCER_SLOWEST, SAUCER_FASTEST = 120 / TICKS_PER_SECOND, 240 / TICKS_PER_SECOND
SAUCER_STEEPEST = 45.0
SAUCER_OUTLINE = (
    (-15, 0), (-10, 5), (-5, 5), (-5, 8), (5, 8), (5, 5), (10, 5), (15, 0), (10, -5), (-10, -5),
)  # fmt: skip

MISSILE_CHANCE = 0.45 / TICKS_PER_SECOND
MISSILE_STANDOFF = 120.0
MISSILE_LIFE = 264
MISSILE_SPEED = 180 / TICKS_PER_SECOND
MISSILE_OUTLINE = ((0, 4), (1, 3), (1, -3), (2, -4), (-2, -4), (-1, -3), (-1, 3))


@kernel
def is_vulnerable(ship: Record) -> bool:
    """Whether the ship is alive and has no shield."""
    return bool(ship["alive"] != 0 and ship["shield"] == 0)


@rare_kernel
def shape_saucer(state: State, index: int) -> None:
    for x, y in SAUCER_OUTLINE:
        add_corner(state, index, float(x), float(y))


@rare_kernel
def shape_missile(state: State, index: int) -> None:
    for x, y in MISSILE_OUTLINE:
        add_corner(state, index, float(x), float(y))


@rare_kernel
def send_saucer(state: State) -> None:
    """Add a saucer, at the start of its first pass."""
    index = create_thing(state, SAUCER, 0.0, 0.0)
    saucer = state.things[index]
    saucer["left"] = SAUCER_PASSES
    shape_saucer(state, index)
    begin_pass(state, saucer)
    add_event(state, SAUCER_CAME, float(saucer["x"]), float(saucer["y"]), SAUCER)


@rare_kernel
def begin_pass(state: State, saucer: Record) -> None:
    """Put the saucer at the left or right edge, on a random course across the arena."""
    way = 1.0 if random_between(state, SAUCERS, 0.0, 1.0) < 0.5 else -1.0
    saucer["x"] = -0.5 * way * state.arena[0]["width"]
    saucer["y"] = random_between(state, SAUCERS, -0.5, 0.5) * state.arena[0]["height"]
    speed = random_between(state, SAUCERS, SAUCER_SLOWEST, SAUCER_FASTEST)
    sin, cos = sin_cos(math.radians(random_between(state, SAUCERS, 0.0, SAUCER_STEEPEST)))
    saucer["vx"], saucer["vy"] = way * speed * cos, speed * sin
    saucer["travel"] = 0.0


@rare_kernel
def fly_saucer(state: State, index: int) -> None:
    """End the saucer's pass if it has crossed the arena, or else perhaps fire a missile.

    This comes after its move.
    """
    saucer, ship = state.things[index], state.ships[WATCHED]
    saucer["travel"] += abs(saucer["vx"])
    if saucer["travel"] >= state.arena[0]["width"]:
        saucer["left"] -= 1
        if saucer["left"] > 0:
            begin_pass(state, saucer)
        else:
            remove_thing(state, index)
        return
    x, y = float(saucer["x"]), float(saucer["y"])
    if (
        state.game[0]["missiles"] == 0
        and is_vulnerable(ship)
        and max(abs(x - ship["x"]), abs(y - ship["y"])) > MISSILE_STANDOFF
        and random_between(state, SAUCERS, 0.0, 1.0) < MISSILE_CHANCE
    ):
        fired = create_thing(state, MISSILE, x, y)
        state.things[fired]["left"] = MISSILE_LIFE
        shape_missile(state, fired)
        home_in(state.things[fired], ship)
        add_event(state, MISSILE_FIRED, x, y, MISSILE)


@rare_kernel
def home_in(missile: Record, ship: Record) -> None:
    """Point a missile at the ship, at its full speed."""
    dx, dy = float(ship["x"] - missile["x"]), float(ship["y"] - missile["y"])
    distance = math.sqrt(dx * dx + dy * dy)
    if distance > 0.0:
        ux, uy = dx / distance, dy / distance
        missile["vx"], missile["vy"] = ux * MISSILE_SPEED, uy * MISSILE_SPEED
        missile["cos"], missile["sin"] = uy, -ux


@rare_kernel
def guide_missile(state: State, index: int) -> None:
    """Remove a missile that has burnt out, or else turn it to the ship.

    This comes before its move.
    """
    missile = state.things[index]
    missile["left"] -= 1
    if missile["left"] < 0:
        remove_thing(state, index)
    elif is_vulnerable(state.ships[WATCHED]):
        home_in(missile, state.ships[WATCHED])
