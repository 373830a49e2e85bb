"""The wheel sensor, which reads how far each side of a cart has really moved."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.declare.sides import other_side
from braitenberg.nodes.runtime.bus import Bus, emit
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def read_wheels(node: Record, bus: Bus, percept: Percept) -> None:
    emit(node, bus, 0, float(percept.pose["rolled_left"]))
    emit(node, bus, 1, float(percept.pose["rolled_right"]))


def on_robots(params: Params, robot: RobotCode) -> None:
    for side in ("left", "right"):
        robot.emit(robot.rolled(side), side)


WHEEL_SENSOR = Part(
    type="sensor.wheels",
    title="Wheel sensor",
    help="Gives how far each side really moved in this tick, in wheel levels. It is 0 when stuck.",
    brief="feels its wheels roll",
    icon="mdi6.counter",
    group="sensors",
    rank=65,
    bodies=("cart",),
    outputs=(Port("left"), Port("right")),
    step=read_wheels,
    mirror_port=lambda own, twin, port: other_side(port),
    robots=on_every_robot(on_robots),
)
