"""How a cart's two wheels move it."""

import math

from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.nodes.runtime.rng import gaussian
from braitenberg.nodes.sensing.geometry import wrapped
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.state import State

JITTER_KEY = 0
"""The key of the jitter's random numbers, where a sensor's noise has the hash of its id."""


@kernel
def set_heading(cart: Record, heading: float) -> None:
    cart["heading"] = wrapped(heading, 360.0)
    cart["sin"], cart["cos"] = sin_cos(math.radians(cart["heading"]))


@kernel
def wheel_level(state: State, slot: int, wheel: int) -> float:
    """A wheel's level, held to what the rules and the body allow."""
    limit = min(float(state.rules[0]["motor_limit"]), float(state.carts[slot]["full_level"]))
    return clamp(float(state.levels[slot, wheel]), -limit, limit)


@kernel
def wheel_travel(state: State, slot: int, wheel: int) -> float:
    """How far one wheel goes in this tick, in pixels, with any slip."""
    rules, arena = state.rules[0], state.arena[0]
    travel = float(state.carts[slot]["wheel_speed"]) * wheel_level(state, slot, wheel)
    if rules["jitter"] > 0.0:
        slip = gaussian(int(arena["seed"]), slot, JITTER_KEY, wheel, int(arena["tick"]))
        travel *= clamp(1.0 + float(rules["jitter"]) * slip, 0.0, 2.0)
    return travel


@kernel
def drive_cart(state: State, slot: int, thing: Record) -> float:
    """Turn a cart and move its thing by one tick of its wheels. Returns how far that is.

    It goes straight along the mean of its old and new headings.
    """
    cart = state.carts[slot]
    left, right = wheel_travel(state, slot, s.LEFT), wheel_travel(state, slot, s.RIGHT)
    turn = math.degrees((right - left) / float(cart["axle"]))
    sin, cos = sin_cos(math.radians(cart["heading"] + 0.5 * turn))
    speed = 0.5 * (left + right)
    cart["mid_sin"], cart["mid_cos"], cart["turn"] = sin, cos, right - left
    thing["vx"], thing["vy"] = -speed * sin, speed * cos
    thing["x"] += thing["vx"]
    thing["y"] += thing["vy"]
    set_heading(cart, float(cart["heading"]) + turn)
    thing["sin"], thing["cos"] = cart["sin"], cart["cos"]
    return abs(speed)


@kernel
def follow_thing(cart: Record, thing: Record) -> None:
    """Bring a cart to where its thing has got to, and work out how far its wheels have rolled."""
    cart["x"], cart["y"], cart["vx"], cart["vy"] = thing["x"], thing["y"], thing["vx"], thing["vy"]
    thing["sin"], thing["cos"] = cart["sin"], cart["cos"]
    onward = cart["vy"] * cart["mid_cos"] - cart["vx"] * cart["mid_sin"]
    cart["rolled_left"] = (onward - 0.5 * cart["turn"]) / cart["wheel_speed"]
    cart["rolled_right"] = (onward + 0.5 * cart["turn"]) / cart["wheel_speed"]
