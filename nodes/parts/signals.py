"""Simple parts that stand between sensors and motors."""

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.part import Part, Port, Span, remembered_span
from braitenberg.nodes.declare.problems import counted
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT, Bus, emit, param, take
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
    rank=-1,
    tint="inverter",
    inputs=(Port(),),
    outputs=(Port(),),
    step=invert,
    caption=lambda params: "1 − x",
    plotted=True,
)


@kernel
def emit_value(node: Record, bus: Bus, percept: Percept) -> None:
    emit(node, bus, 0, param(node, bus, 0))


CONSTANT = Part(
    type="constant",
    title="Constant",
    help="Gives the same value on every tick.",
    brief="a steady value",
    icon="mdi6.numeric-1-box",
    rank=-1,
    group="signals",
    parameters=(
        Number(name="value", title="Value", help="Its output.", default=1.0, usual=(-2, 2)),
    ),
    outputs=(Port(),),
    step=emit_value,
    span=lambda params, situation: Span(params["value"], params["value"]),
    caption=lambda params: f"always {params['value']:,.8g}",
)


# A delay's memory is a cursor, then a ring of past inputs with the oldest at the cursor.
@kernel
def emit_oldest(node: Record, bus: Bus, percept: Percept) -> None:
    cursor = node["memory"]
    emit(node, bus, 0, float(bus.memory[cursor + 1 + int(bus.memory[cursor])]))


@kernel
def replace_oldest(node: Record, bus: Bus, percept: Percept) -> None:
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
    span=remembered_span,
    caption=lambda params: f"{counted(params['ticks'], 'tick')} later",
)
