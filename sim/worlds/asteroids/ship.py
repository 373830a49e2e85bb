"""The ship: how its motors move it, and how it dies and starts again."""

import math

from braitenberg.nodes.runtime.kernel import Floats, Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.nodes.runtime.percept import MISSILE, NOTHING, SAUCER, SHOT
from braitenberg.nodes.sensing.geometry import wrapped
from braitenberg.sim.engine.world import WATCHED
from braitenberg.sim.worlds.asteroids import constants as c
from braitenberg.sim.worlds.asteroids.state import (
    DEATH,
    FIRST_SHOT,
    JUMP,
    JUMPS,
    LIVES_LOST,
    State,
    add_event,
    random_between,
    remove_kinds,
)


@kernel
def move_and_wrap(mover: Record, width: float, height: float) -> None:
    """Move the ship or a thing by its velocity, coming back across any edge that it passes."""
    mover["x"] = wrapped(float(mover["x"] + mover["vx"]), width)
    mover["y"] = wrapped(float(mover["y"] + mover["vy"]), height)


@kernel
def set_heading(ship: Record, heading: float) -> None:
    heading = wrapped(heading, 360.0)
    ship["heading"] = heading
    ship["sin"], ship["cos"] = sin_cos(math.radians(heading))


@kernel
def fly_ship(state: State, levels: Floats) -> None:
    """Apply one tick of motor levels: turn, accelerate, fire, jump and move."""
    ship, limit = state.ships[WATCHED], float(state.rules[0]["motor_limit"])
    turn = clamp(levels[c.LEFT], 0.0, limit) - clamp(levels[c.RIGHT], 0.0, limit)
    if turn != 0.0:
        set_heading(ship, float(ship["heading"] + turn * c.TURN_RATE))
    push = (
        clamp(levels[c.THRUST], 0.0, limit) - clamp(levels[c.REVERSE], 0.0, limit)
    ) * c.ACCELERATION
    ship["vx"] = c.DRAG * ship["vx"] - push * ship["sin"]
    ship["vy"] = c.DRAG * ship["vy"] + push * ship["cos"]
    if clamp(levels[c.CANNON], 0.0, limit) >= 1.0:
        fire(state, ship)
    if clamp(levels[c.HYPERJUMP], 0.0, limit) >= 1.0 and ship["recharge"] == 0:
        jump(state, ship)
    move_and_wrap(ship, float(state.arena[0]["width"]), float(state.arena[0]["height"]))
    # Counting down between the move and the collisions leaves a ship that jumps as soon as it
    # can exposed for one tick. Hopper's figures depend on that tick.
    if ship["shield"] > 0:
        ship["shield"] -= 1
    if ship["recharge"] > 0:
        ship["recharge"] -= 1


@kernel
def fire(state: State, ship: Record) -> None:
    """Fire from the next barrel, unless its last shot is still in flight."""
    ship["barrel"] = (ship["barrel"] + 1) % c.BARRELS
    shot = state.things[FIRST_SHOT + ship["barrel"]]
    if shot["kind"] == NOTHING:
        shot["kind"], shot["x"], shot["y"] = SHOT, ship["x"], ship["y"]
        shot["vx"], shot["vy"] = -c.SHOT_SPEED * ship["sin"], c.SHOT_SPEED * ship["cos"]
        state.game[0]["shots"] += 1
        ship["fired"] += 1


@rare_kernel
def jump(state: State, ship: Record) -> None:
    """Hyperjump to a random place, with a shield."""
    add_event(state, JUMP, float(ship["x"]), float(ship["y"]), NOTHING)
    ship["x"] = random_between(state, JUMPS, -0.5, 0.5) * state.arena[0]["width"]
    ship["y"] = random_between(state, JUMPS, -0.5, 0.5) * state.arena[0]["height"]
    ship["shield"] = state.rules[0]["jump_shield"]
    ship["recharge"] = state.rules[0]["jump_recharge"]


@rare_kernel
def destroy_ship(state: State, killer: int) -> None:
    """Take a life, start the wait for the next, and clear away saucers and missiles."""
    ship = state.ships[WATCHED]
    add_event(state, DEATH, float(ship["x"]), float(ship["y"]), int(state.things[killer]["kind"]))
    state.events[state.game[0]["events"] - 1]["thing"] = killer
    ship["alive"], ship["respawn"] = 0, c.RESPAWN_TICKS
    ship["vx"] = ship["vy"] = 0.0
    ship["deaths"] += 1
    ship["bumps"] += 1
    if ship["lives"] > 0:
        ship["lives"] -= 1
    remove_kinds(state, SAUCER | MISSILE)


@rare_kernel
def count_down_respawn(state: State) -> None:
    """Wait one tick; at the last, put the ship back in the centre, or end the game."""
    ship = state.ships[WATCHED]
    ship["respawn"] -= 1
    if ship["respawn"] > 0:
        return
    if ship["lives"] == 0:
        state.game[0]["end"] = LIVES_LOST
        return
    ship["alive"] = 1
    ship["x"] = ship["y"] = 0.0
    ship["shield"] = ship["recharge"] = c.RESPAWN_SHIELD
    set_heading(ship, 0.0)
    for row in range(state.pending.shape[1]):
        for motor in range(state.pending.shape[2]):
            state.pending[WATCHED, row, motor] = 0.0
