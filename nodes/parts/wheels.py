"""A cart's two motors: the left wheel and the right."""

from functools import partial

from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.runtime.bus import Bus, emit, enable_level, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def drive_wheel(node: Record, bus: Bus, percept: Percept) -> None:
    """Set a wheel's level: its input, of either sign, scaled by the circuits round it."""
    emit(node, bus, 0, take(node, bus, 0) * enable_level(node, bus) + 0.0)


wheel = partial(
    Part,
    group="motors",
    icon="mdi6.tire",
    inputs=(Port(),),
    step=drive_wheel,
    span=lambda params, query: query.input,
    robots=on_every_robot(lambda params, robot: robot.emit(robot.take() * robot.enable)),
)
WHEEL_LEFT, WHEEL_RIGHT = (
    wheel(
        type=f"motor.wheel_{side}",
        title=f"{side.capitalize()} wheel",
        help=f"Drives the {side} side, and backwards below 0. Level 1 is usually 132 px a second.",
        brief=f"drives the {side} side",
        rank=rank,
        socket=(x, -7.0),
        mirror_type=f"motor.wheel_{other}",
    )
    for side, other, x, rank in (("left", "right", -8.5, 10), ("right", "left", 8.5, 20))
)
