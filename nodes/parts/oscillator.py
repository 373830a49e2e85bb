"""The oscillator, which swings between 0 and 1 in a steady rhythm."""

import math

from braitenberg.nodes.declare.parameters import Choice, Number, Params
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.maths import cos
from braitenberg.nodes.runtime.percept import Percept

SHAPES = {
    "sine": "a smooth wave that starts at 0",
    "square": "1 for the first half of each period, and 0 for the second",
    "triangle": "straight up from 0 to 1, and straight down",
    "saw": "straight up from 0 to 1, and back at once",
}
SINE, SQUARE, TRIANGLE, SAW = range(len(SHAPES))
SHAPE, PERIOD, PHASE = range(3)


@rare_kernel
def oscillate(node: Record, bus: Bus, percept: Percept) -> None:
    shape = param(node, bus, SHAPE)
    turn = float(bus.memory[node["memory"]]) / param(node, bus, PERIOD) + param(node, bus, PHASE)
    turn -= math.floor(turn)
    if shape == SINE:
        emit(node, bus, 0, 0.5 - 0.5 * cos(math.tau * turn))
    elif shape == SQUARE:
        emit(node, bus, 0, 1.0 if turn < 0.5 else 0.0)
    else:
        emit(node, bus, 0, turn if shape == SAW else 1.0 - abs(2.0 * turn - 1.0))


@kernel
def count_tick(node: Record, bus: Bus, percept: Percept) -> None:
    """Advance the count of ticks into the period, which starts again at the period's end."""
    ticks = bus.memory[node["memory"]] + 1.0
    bus.memory[node["memory"]] = ticks if ticks < param(node, bus, PERIOD) else 0.0


def on_robots(params: Params, robot: RobotCode) -> None:
    shape, turn = list(SHAPES).index(params["shape"]), robot.turn(params["period"])
    if phase := params["phase"] % 1:
        turn = robot.keep(turn + phase)
        turn = robot.clamp(robot.choose(turn, "<", 1, turn, turn - 1), 0, 1)
    if shape == SINE:
        robot.emit(0.5 - 0.5 * robot.apply("cos", turn * math.tau))
    elif shape == SQUARE:
        robot.emit(robot.choose(turn, "<", 0.5))
    else:
        robot.emit(turn if shape == SAW else 1 - robot.apply("abs", 2 * turn - 1))


OSCILLATOR = Part(
    type="oscillator",
    title="Oscillator",
    help="Swings between 0 and 1, over and over.",
    brief="a steady rhythm",
    icon="mdi6.sine-wave",
    group="signals",
    rank=100,
    parameters=(
        Choice(
            name="shape", title="Shape", help="The form of a swing.", default="sine", options=SHAPES
        ),
        Number(
            name="period",
            title="Period",
            help="How long one swing up and down takes.",
            default=66,
            low=2,
            high=100_000,
            unit="ticks",
            whole=True,
            usual=(2, 660),
        ),
        Number(
            name="phase",
            title="Phase",
            help="How far into its period it starts, from 0 to 1.",
            default=0.0,
            low=0,
            high=1,
        ),
    ),
    outputs=(Port(),),
    step=oscillate,
    commit=count_tick,
    memory=lambda params: 1,
    span=lambda params, query: Span(0.0, 1.0),
    caption=lambda params: f"{params['shape']} · {params['period']:,} ticks",
    robots=on_every_robot(on_robots),
)
