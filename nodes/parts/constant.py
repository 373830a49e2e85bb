"""The constant, which gives the same value on every tick."""

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def emit_value(node: Record, bus: Bus, percept: Percept) -> None:
    emit(node, bus, 0, param(node, bus, 0))


CONSTANT = Part(
    type="constant",
    title="Constant",
    help="Gives the same value on every tick.",
    brief="a steady value",
    icon="mdi6.numeric-1-box",
    group="signals",
    rank=20,
    parameters=(
        Number(name="value", title="Value", help="Its output.", default=1.0, usual=(-2, 2)),
    ),
    outputs=(Port(),),
    step=emit_value,
    span=lambda params, query: Span(params["value"], params["value"]),
    caption=lambda params: f"always {params['value']:,.8g}",
    robots=on_every_robot(lambda params, robot: robot.emit(params["value"])),
)
