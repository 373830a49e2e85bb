"""The speed sensor, which reads the vehicle's own speed."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus, emit
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import FULL_SPEED, Percept
from braitenberg.nodes.sensing.readings import speed_reading


@kernel
def sense_speed(node: Record, bus: Bus, percept: Percept) -> None:
    emit(node, bus, 0, speed_reading(percept.pose))


def on_robots(params: Params, robot: RobotCode) -> None:
    level = robot.apply("abs", robot.rolled("left") + robot.rolled("right"))
    robot.emit(level * (robot.wheel_speed / 2 / FULL_SPEED))


SPEED = Part(
    type="sensor.speed",
    title="Speed",
    help="Reports the vehicle's own speed: 0 at rest, and 1 at 360 px a second or more.",
    brief="feels its own speed",
    icon="mdi6.speedometer",
    group="sensors",
    rank=60,
    outputs=(Port(),),
    step=sense_speed,
    span=lambda params, query: Span(0.0, 1.0),
    robots=on_every_robot(on_robots),
)
