"""The product, which multiplies its inputs."""

import operator
from functools import reduce
from string import ascii_lowercase

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.declare.templates import combiner
from braitenberg.nodes.runtime.bus import Bus, emit, param, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.percept import Percept

LARGEST = 1e100
"""A bound on a running product, so that it is never infinity times zero."""


@kernel
def multiply(node: Record, bus: Bus, percept: Percept) -> None:
    product = 1.0
    for port in range(int(param(node, bus, 0))):
        product = clamp(product * take(node, bus, port), -LARGEST, LARGEST)
    emit(node, bus, 0, product + 0.0)


def on_robots(params: Params, robot: RobotCode) -> None:
    robot.emit(reduce(operator.mul, map(robot.take, ascii_lowercase[: params["inputs"]])))


PRODUCT = combiner(
    type="product",
    title="Product",
    help="Multiplies its inputs, so that one signal can let another through or shut it off.",
    brief="multiplies signals",
    icon="mdi6.close-thick",
    rank=80,
    step=multiply,
    caption=lambda params: " × ".join(ascii_lowercase[: params["inputs"]]),
    robots=on_every_robot(on_robots),
)
