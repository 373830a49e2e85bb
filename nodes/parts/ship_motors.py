"""A ship's six motors: turn left, turn right, thrust, reverse, cannon and hyperjump.

A turn motor sits on the side that pushes, like a cart's wheel.
"""

from functools import partial

from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT, Bus, emit, enable_level, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def drive(node: Record, bus: Bus, percept: Percept) -> None:
    """Set a motor's level: its input, but never below 0, scaled by the circuits round it."""
    emit(node, bus, 0, clamp(take(node, bus, 0), 0.0, SIGNAL_LIMIT) * enable_level(node, bus))


ship_motor = partial(
    Part,
    group="motors",
    inputs=(Port(),),
    step=drive,
    span=lambda params, query: Span(max(query.input.low, 0.0), max(query.input.high, 0.0)),
    robots=on_every_robot('use wheels, on the body "cart" or "thymio"'),
)

TURN_LEFT = ship_motor(
    type="motor.turn_left",
    title="Turn left",
    help="Turns the ship anticlockwise: a full turn a second at level 1.",
    brief="turns anticlockwise",
    icon="mdi6.rotate-left",
    rank=30,
    socket=(6.0, -9.0),
    mirror_type="motor.turn_right",
    opposes="motor.turn_right",
)
TURN_RIGHT = ship_motor(
    type="motor.turn_right",
    title="Turn right",
    help="Turns the ship clockwise: a full turn a second at level 1.",
    brief="turns clockwise",
    icon="mdi6.rotate-right",
    rank=40,
    socket=(-6.0, -9.0),
    mirror_type="motor.turn_left",
)
THRUST = ship_motor(
    type="motor.thrust",
    title="Thrust",
    help="Pushes the ship forward: up to 300 px a second at level 1.",
    brief="pushes forward",
    icon="mdi6.arrow-up-bold",
    rank=50,
    socket=(0.0, -10.0),
    opposes="motor.reverse",
)
REVERSE = ship_motor(
    type="motor.reverse",
    title="Reverse",
    help="Pushes the ship backward, which also brakes it.",
    brief="pushes backward",
    icon="mdi6.arrow-down-bold",
    rank=60,
    socket=(0.0, -6.5),
)
CANNON = ship_motor(
    type="motor.cannon",
    title="Cannon",
    help="Fires straight ahead on every tick that its level is at least 1.",
    brief="fires at 1",
    icon="mdi6.crosshairs",
    rank=70,
    socket=(0.0, 4.0),
    fires_at=1.0,
)
HYPERJUMP = ship_motor(
    type="motor.hyperjump",
    title="Hyperjump",
    help="At a level of 1 or more, jumps to a random place with a shield, then recharges.",
    brief="jumps at 1",
    icon="mdi6.flash",
    rank=80,
    socket=(0.0, -3.0),
    fires_at=1.0,
)
