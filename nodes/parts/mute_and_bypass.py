"""What runs in place of a part that is muted or bypassed. Neither can be placed by itself."""

from functools import partial

from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus, emit, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def stay_silent(node: Record, bus: Bus, percept: Percept) -> None:
    for port in range(node["end"] - node["outputs"]):
        emit(node, bus, port, 0.0)


@kernel
def remember_nothing(node: Record, bus: Bus, percept: Percept) -> None:
    pass


@kernel
def pass_on(node: Record, bus: Bus, percept: Percept) -> None:
    emit(node, bus, 0, take(node, bus, 0))


substitute = partial(Part, title="", help="", brief="", icon="", group="signals")

# It counts as delayed, so that muting the delay in a loop leaves the loop legal.
MUTED = substitute(
    type="(muted)",
    step=stay_silent,
    commit=remember_nothing,
    delayed=True,
    span=lambda params, query: Span(0.0, 0.0),
    robots=on_every_robot(lambda params, robot: None),
)
BYPASSED = substitute(
    type="(bypassed)",
    step=pass_on,
    span=lambda params, query: query.input,
    robots=on_every_robot(lambda params, robot: robot.emit(robot.take())),
)
SUBSTITUTES = (MUTED, BYPASSED)
