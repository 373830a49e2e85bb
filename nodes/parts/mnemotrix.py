"""The Mnemotrix: a connection that grows stronger while two signals are active together.

It answers a tick late, so it may close a loop.
"""

from collections.abc import Iterator
from functools import partial

from braitenberg.nodes.declare.parameters import Flag, Number, Params
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus, emit, param, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.percept import Percept

RATE, FADE, SAVED = range(3)
# ORIGIN is 1 more than the saved strength that STRENGTH grew from, so that empty memory, or an
# edit of the saved strength, starts it afresh.
STRENGTH, ORIGIN, LAST_CUE = range(3)


@kernel
def strength_of(node: Record, bus: Bus) -> float:
    """The strength that has been learnt, or the saved one if learning has not begun from it."""
    saved, first = param(node, bus, SAVED), node["memory"]
    if bus.memory[first + ORIGIN] == saved + 1.0:
        return float(bus.memory[first + STRENGTH])
    return saved


@kernel
def pass_cue(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the last tick's cue times the strength, and the strength itself."""
    strength = strength_of(node, bus)
    emit(node, bus, 0, strength * float(bus.memory[node["memory"] + LAST_CUE]) + 0.0)
    emit(node, bus, 1, strength)


@kernel
def learn(node: Record, bus: Bus, percept: Percept) -> None:
    """Grow the strength while cue and partner are both active, let it fade, and keep the cue."""
    cue, strength, first = take(node, bus, 0), strength_of(node, bus), node["memory"]
    together = clamp(cue, 0.0, 1.0) * clamp(take(node, bus, 1), 0.0, 1.0)
    growth = param(node, bus, RATE) * together * (1.0 - strength)
    bus.memory[first + STRENGTH] = clamp(
        strength + growth - param(node, bus, FADE) * strength, 0.0, 1.0
    )
    bus.memory[first + ORIGIN] = param(node, bus, SAVED) + 1.0
    bus.memory[first + LAST_CUE] = cue


fraction = partial(Number, low=0, high=1)


def on_robots(params: Params, robot: RobotCode) -> Iterator[None]:
    strength, cue = robot.memory(Span(0.0, 1.0), params["strength"]), robot.memory("cue")
    robot.emit(known := robot.clamp(strength, 0, 1), "strength")
    robot.emit(known * cue)
    yield
    now, before = robot.keep(robot.take("cue")), robot.output("strength")
    together = robot.clamp(now, 0, 1) * robot.clamp(robot.take("partner"), 0, 1)
    robot.grow(strength, together * (1 - before), params["rate"])
    robot.grow(strength, -before, params["fade"])
    robot.remember(cue, now)


MNEMOTRIX = Part(
    type="mnemotrix",
    title="Mnemotrix",
    help="Passes its cue on times a strength, which grows while cue and partner are both active.",
    brief="learns by association",
    icon="mdi6.link-variant",
    group="signals",
    rank=70,
    parameters=(
        fraction(
            name="rate",
            title="Learning",
            help="The share of the way to 1 that it goes in a tick with cue and partner at 1.",
            default=0.02,
            usual=(0, 0.2),
        ),
        fraction(
            name="fade",
            title="Fading",
            help="The share of its strength that it loses each tick.",
            default=0.0001,
            usual=(0, 0.01),
        ),
        fraction(
            name="strength", title="Starts at", help="Its strength at the start.", default=0.0
        ),
        Flag(
            name="survives",
            title="Survives a death",
            help="Whether the next life begins with what this one has learnt.",
            default=True,
        ),
    ),
    inputs=(Port("cue"), Port("partner")),
    outputs=(Port(), Port("strength")),
    step=pass_cue,
    commit=learn,
    memory=lambda params: 3,
    lasting=lambda params: LAST_CUE if params["survives"] else 0,
    learns="strength",
    delayed=True,
    caption=lambda params: "cue × strength",
    robots=on_every_robot(on_robots),
)
