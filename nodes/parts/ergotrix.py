"""The Ergotrix: a connection that grows stronger when one signal follows another.

It answers a tick late, so it may close a loop.
"""

from collections.abc import Iterator
from dataclasses import replace

from braitenberg.nodes.declare.parameters import Number, Params
from braitenberg.nodes.declare.part import Port
from braitenberg.nodes.declare.robot_code import RobotCode, on_every_robot
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.parts import mnemotrix
from braitenberg.nodes.parts.mnemotrix import FADE, LAST_CUE, ORIGIN, RATE, SAVED, STRENGTH
from braitenberg.nodes.runtime.bus import Bus, param, recall, remember, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept

ON = 0.5
TOGETHER = 4
"""What begins within so many ticks of the cue comes with it, and not after it."""
CUE, NEXT, RECALL = range(3)
WINDOW = 4
"""Its parameters and its memory begin as a Mnemotrix's do."""
CUE_WAS_ON, NEXT_WAS_ON, TICKS_LEFT = range(3, 6)


@kernel
def learn_order(node: Record, bus: Bus, percept: Percept) -> None:
    """Grow the strength if `next` begins in the window that the cue's beginning opened."""
    cue, is_next = take(node, bus, CUE), take(node, bus, NEXT) >= ON
    strength, window = mnemotrix.strength_of(node, bus), param(node, bus, WINDOW)
    left = max(recall(node, bus, TICKS_LEFT) - 1.0, 0.0)
    if cue >= ON and not recall(node, bus, CUE_WAS_ON):
        left = window + 1.0
    if is_next and not recall(node, bus, NEXT_WAS_ON) and 0.0 < left <= window - TOGETHER:
        strength += param(node, bus, RATE) * (1.0 - strength)
    remember(node, bus, STRENGTH, strength - param(node, bus, FADE) * strength)
    remember(node, bus, ORIGIN, param(node, bus, SAVED) + 1.0)
    remember(node, bus, LAST_CUE, max(cue, take(node, bus, RECALL)))
    remember(node, bus, CUE_WAS_ON, 1.0 if cue >= ON else 0.0)
    remember(node, bus, NEXT_WAS_ON, 1.0 if is_next else 0.0)
    remember(node, bus, TICKS_LEFT, left)


def on_robots(params: Params, robot: RobotCode) -> Iterator[None]:
    """The window is counted down by a thousandth a tick."""
    unit, window = Span(0.0, 1.0), params["ticks"]
    strength, passed = robot.memory(unit, params["strength"]), robot.memory(Span(-16.0, 16.0))
    cue_was, next_was, left = robot.memory(unit), robot.memory(unit), robot.memory(Span(0.0, 16.0))
    robot.emit(strength, "strength")
    robot.emit(strength * passed)
    yield
    cue, is_next = (
        robot.keep(robot.take("cue")),
        robot.keep(robot.choose(robot.take("next"), ">=", ON)),
    )
    is_cue, before = robot.keep(robot.choose(cue, ">=", ON)), robot.output("strength")
    later = robot.pick("max", left - robot.ticks / 1000, 0)
    robot.remember(left, robot.choose(is_cue, ">", cue_was, (window + 1) / 1000, later))
    is_open = robot.choose(
        left, "<", (window - TOGETHER + 0.6) / 1000, robot.choose(left, ">", 0.0004)
    )
    begins = robot.choose(is_next, ">", next_was, is_open)
    robot.remember(strength, before + begins * (1 - before) * params["rate"])
    robot.grow(strength, -strength, params["fade"])
    robot.remember(passed, robot.pick("max", cue, robot.take("recall")))
    robot.remember(cue_was, is_cue)
    robot.remember(next_was, is_next)


_OTHERS = mnemotrix.MNEMOTRIX.parameters[1:]
ERGOTRIX = replace(
    mnemotrix.MNEMOTRIX,
    type="ergotrix",
    title="Ergotrix",
    help="Passes its cue on times a strength, which grows whenever next rises to ½ soon after the "
    "cue did. What comes in at recall is passed on too, but teaches it nothing.",
    brief="learns what follows what",
    icon="mdi6.ray-start-arrow",
    rank=72,
    breedable=False,
    parameters=(
        mnemotrix.fraction(
            name="rate",
            title="Learning",
            help="The share of the way to 1 that it goes each time that next follows the cue.",
            default=0.5,
        ),
        *_OTHERS,
        Number(
            name="ticks",
            title="Within",
            help="How long after the cue begins that next may begin.",
            default=132,
            low=TOGETHER + 1,
            high=10_000,
            unit="ticks",
            whole=True,
            usual=(10, 660),
        ),
    ),
    inputs=(Port("cue"), Port("next"), Port("recall")),
    commit=learn_order,
    memory=lambda params: 6,
    caption=lambda params: "foresees next",
    robots=on_every_robot(on_robots),
)
