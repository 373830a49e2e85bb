"""The threshold, which gives 1 if its input has reached a level, and 0 if not.

It answers a tick late, so it may close a loop.
"""

from collections.abc import Iterator

from braitenberg.nodes.declare.parameters import Number, Params
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.declare.templates import one_cell_memory
from braitenberg.nodes.runtime.bus import Bus, param, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def compare_with_level(node: Record, bus: Bus, percept: Percept) -> None:
    """Remember, for the next tick, whether the input has reached the level."""
    bus.memory[node["memory"]] = 1.0 if take(node, bus, 0) >= param(node, bus, 0) else 0.0


def on_robots(params: Params, robot: RobotCode) -> Iterator[None]:
    robot.emit(held := robot.memory(Span(0.0, 1.0)))
    yield
    robot.remember(held, robot.choose(robot.take(), ">=", params["level"]))


THRESHOLD = one_cell_memory(
    type="threshold",
    title="Threshold",
    help="Gives 1 a tick after its input reaches the level, else 0. Wired to itself, it latches.",
    brief="all or nothing",
    icon="mdi6.stairs-up",
    rank=50,
    parameters=(
        Number(
            name="level",
            title="Level",
            help="The least input that sets it off.",
            default=0.5,
            usual=(0, 3),
        ),
    ),
    commit=compare_with_level,
    span=lambda params, query: Span(0.0, 1.0),
    caption=lambda params: f"1 from {params['level']:,.6g} up",
    robots=on_every_robot(on_robots),
)
