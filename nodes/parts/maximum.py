"""The maximum, which passes on the largest of its inputs."""

from functools import partial, reduce
from string import ascii_lowercase

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.declare.templates import combiner
from braitenberg.nodes.runtime.bus import Bus, emit, param, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def pick_largest(node: Record, bus: Bus, percept: Percept) -> None:
    largest = take(node, bus, 0)
    for port in range(1, int(param(node, bus, 0))):
        if take(node, bus, port) > largest:
            largest = take(node, bus, port)
    emit(node, bus, 0, largest)


def on_robots(params: Params, robot: RobotCode) -> None:
    inputs = map(robot.take, ascii_lowercase[: params["inputs"]])
    robot.emit(reduce(partial(robot.pick, "max"), inputs))


MAXIMUM = combiner(
    type="maximum",
    title="Maximum",
    help="Passes on the largest of its inputs.",
    brief="the largest wins",
    icon="mdi6.arrow-collapse-up",
    rank=90,
    step=pick_largest,
    robots=on_every_robot(on_robots),
)
