"""The delay, which repeats its input some ticks later."""

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.declare.spans import span_of_past_inputs
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.runtime.bus import Bus, emit, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


# A delay's memory is a cursor, then a ring of past inputs with the oldest at the cursor.
@kernel
def emit_oldest(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the oldest remembered input."""
    cursor = node["memory"]
    emit(node, bus, 0, float(bus.memory[cursor + 1 + int(bus.memory[cursor])]))


@kernel
def replace_oldest(node: Record, bus: Bus, percept: Percept) -> None:
    """Remember this tick's input in the place of the oldest, and move the cursor on."""
    cursor = node["memory"]
    oldest = int(bus.memory[cursor])
    bus.memory[cursor + 1 + oldest] = take(node, bus, 0)
    bus.memory[cursor] = (oldest + 1) % (node["memory_size"] - 1)


DELAY = Part(
    type="delay",
    title="Delay",
    help="Repeats its input some ticks later. A loop of wires is allowed through it.",
    brief="echoes a signal later",
    icon="mdi6.timer-sand",
    group="signals",
    rank=40,
    parameters=(
        Number(
            name="ticks",
            title="Delay",
            help="How long it waits. There are 66 ticks in a second.",
            default=1,
            low=1,
            high=660,
            unit="ticks",
            whole=True,
            usual=(1, 132),
        ),
    ),
    inputs=(Port(),),
    outputs=(Port(),),
    step=emit_oldest,
    commit=replace_oldest,
    memory=lambda params: int(params["ticks"]) + 1,
    delayed=True,
    span=span_of_past_inputs,
    caption=lambda params: f"{counted(params['ticks'], 'tick')} later",
    robots=on_every_robot(lambda params, robot: robot.delay(params["ticks"])),
)
