"""The saucer and its homing missile."""

import math

from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import MISSILE, SAUCER
from braitenberg.sim.worlds.asteroids import constants as c
from braitenberg.sim.worlds.asteroids.state import (
    MISSILE_FIRED,
    SAUCER_CAME,
    SAUCERS,
    State,
    add_corner,
    create,
    draw,
    remove,
    report,
)


@kernel
def is_exposed(ship: Record) -> bool:
    return bool(ship["alive"] != 0 and ship["shield"] == 0)


@rare_kernel
def shape_saucer(state: State, index: int) -> None:
    for x, y in c.SAUCER_OUTLINE:
        add_corner(state, index, float(x), float(y))


@rare_kernel
def shape_missile(state: State, index: int) -> None:
    for x, y in c.MISSILE_OUTLINE:
        add_corner(state, index, float(x), float(y))


@rare_kernel
def send_saucer(state: State) -> None:
    index = create(state, SAUCER, 0.0, 0.0)
    saucer = state.things[index]
    saucer["left"] = c.SAUCER_PASSES
    shape_saucer(state, index)
    begin_pass(state, saucer)
    report(state, SAUCER_CAME, float(saucer["x"]), float(saucer["y"]), SAUCER)


@rare_kernel
def begin_pass(state: State, saucer: Record) -> None:
    way = 1.0 if draw(state, SAUCERS, 0.0, 1.0) < 0.5 else -1.0
    saucer["x"] = -0.5 * way * state.arena[0]["width"]
    saucer["y"] = draw(state, SAUCERS, -0.5, 0.5) * state.arena[0]["height"]
    speed = draw(state, SAUCERS, c.SAUCER_SLOWEST, c.SAUCER_FASTEST)
    climb = math.radians(draw(state, SAUCERS, 0.0, c.SAUCER_STEEPEST))
    saucer["vx"], saucer["vy"] = way * speed * math.cos(climb), speed * math.sin(climb)
    saucer["travel"] = 0.0


@rare_kernel
def fly_saucer(state: State, index: int) -> None:
    """After its move: end the pass, or perhaps fire."""
    saucer, ship = state.things[index], state.ships[0]
    saucer["travel"] += abs(saucer["vx"])
    if saucer["travel"] >= state.arena[0]["width"]:
        saucer["left"] -= 1
        if saucer["left"] > 0:
            begin_pass(state, saucer)
        else:
            remove(state, index)
        return
    x, y = float(saucer["x"]), float(saucer["y"])
    if (
        state.game[0]["missiles"] == 0
        and is_exposed(ship)
        and max(abs(x - ship["x"]), abs(y - ship["y"])) > c.MISSILE_STANDOFF
        and draw(state, SAUCERS, 0.0, 1.0) < c.MISSILE_CHANCE
    ):
        fired = create(state, MISSILE, x, y)
        state.things[fired]["left"] = c.MISSILE_LIFE
        shape_missile(state, fired)
        home_in(state.things[fired], ship)
        report(state, MISSILE_FIRED, x, y, MISSILE)


@rare_kernel
def home_in(missile: Record, ship: Record) -> None:
    dx, dy = float(ship["x"] - missile["x"]), float(ship["y"] - missile["y"])
    distance = math.sqrt(dx * dx + dy * dy)
    if distance > 0.0:
        ux, uy = dx / distance, dy / distance
        missile["vx"], missile["vy"] = ux * c.MISSILE_SPEED, uy * c.MISSILE_SPEED
        missile["cos"], missile["sin"] = uy, -ux


@rare_kernel
def guide_missile(state: State, index: int) -> None:
    """Before its move: burn out, or turn to the ship."""
    missile = state.things[index]
    missile["left"] -= 1
    if missile["left"] < 0:
        remove(state, index)
    elif is_exposed(state.ships[0]):
        home_in(missile, state.ships[0])
