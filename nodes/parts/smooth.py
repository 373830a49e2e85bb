"""The smooth part: a leaky memory that follows its input slowly.

It answers a tick late, so it may close a loop.
"""

from collections.abc import Iterator

from braitenberg.nodes.declare.parameters import Number, Params
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.declare.spans import span_of_past_inputs
from braitenberg.nodes.declare.templates import one_cell_memory
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.runtime.bus import Bus, param, recall, remember, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def approach_input(node: Record, bus: Bus, percept: Percept) -> None:
    """Move the remembered value one step towards the input."""
    held = recall(node, bus, 0)
    remember(node, bus, 0, held + (take(node, bus, 0) - held) / param(node, bus, 0))


def on_robots(params: Params, robot: RobotCode) -> Iterator[None]:
    robot.emit(held := robot.memory())
    yield
    robot.approach(held, robot.take(), 1 / params["ticks"])


SMOOTH = one_cell_memory(
    type="smooth",
    title="Smooth",
    help="Follows its input slowly, so it remembers the recent past and forgets it bit by bit.",
    brief="a leaky memory",
    icon="mdi6.chart-bell-curve-cumulative",
    rank=60,
    parameters=(
        Number(
            name="ticks",
            title="Memory",
            help="Each tick it closes one part in so many of the gap to its input.",
            default=33.0,
            low=1,
            high=100_000,
            unit="ticks",
            usual=(1, 330),
        ),
    ),
    commit=approach_input,
    span=span_of_past_inputs,
    caption=lambda params: f"over {counted(round(params['ticks']), 'tick')}",
    robots=on_every_robot(on_robots),
)
