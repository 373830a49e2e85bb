"""The inverter, whose output falls as its input rises."""

from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT, Bus, emit, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def invert(node: Record, bus: Bus, percept: Percept) -> None:
    emit(node, bus, 0, clamp(1.0 - take(node, bus, 0), 0.0, SIGNAL_LIMIT))


INVERTER = Part(
    type="inverter",
    title="Inverter",
    help="Full output at rest; falls to zero as its input rises to one.",
    brief="turns more into less",
    icon="mdi6.swap-vertical-bold",
    group="signals",
    rank=10,
    tint="inverter",
    inputs=(Port(),),
    outputs=(Port(),),
    step=invert,
    caption=lambda params: "1 − x",
    plotted=True,
    robots=on_every_robot(lambda params, robot: robot.emit(robot.pick("max", 1 - robot.take(), 0))),
)
