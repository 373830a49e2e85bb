"""Parts that remember and learn. Each answers a tick late, so each may close a loop."""

from functools import partial

from braitenberg.nodes.declare.parameters import Flag, Number
from braitenberg.nodes.declare.part import Part, Port, Span, remembered_span
from braitenberg.nodes.declare.problems import counted
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT, Bus, emit, param, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def recall(node: Record, bus: Bus, percept: Percept) -> None:
    emit(node, bus, 0, float(bus.memory[node["memory"]]))


one_cell = partial(
    Part,
    group="signals",
    rank=1,
    inputs=(Port(),),
    outputs=(Port(),),
    step=recall,
    memory=lambda params: 1,
    delayed=True,
)


@kernel
def compare(node: Record, bus: Bus, percept: Percept) -> None:
    bus.memory[node["memory"]] = 1.0 if take(node, bus, 0) >= param(node, bus, 0) else 0.0


THRESHOLD = one_cell(
    type="threshold",
    title="Threshold",
    help="Gives 1 a tick after its input reaches the level, else 0. Wired to itself, it latches.",
    brief="all or nothing",
    icon="mdi6.stairs-up",
    parameters=(
        Number(
            name="level",
            title="Level",
            help="The least input that sets it off.",
            default=0.5,
            usual=(0, 3),
        ),
    ),
    commit=compare,
    span=lambda params, situation: Span(0.0, 1.0),
    caption=lambda params: f"1 from {params['level']:,.6g} up",
)


@kernel
def approach(node: Record, bus: Bus, percept: Percept) -> None:
    cell = node["memory"]
    step = (take(node, bus, 0) - bus.memory[cell]) / param(node, bus, 0)
    bus.memory[cell] = clamp(bus.memory[cell] + step, -SIGNAL_LIMIT, SIGNAL_LIMIT)


SMOOTH = one_cell(
    type="smooth",
    title="Smooth",
    help="Follows its input slowly, so it remembers the recent past and forgets it bit by bit.",
    brief="a leaky memory",
    icon="mdi6.chart-bell-curve-cumulative",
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
    commit=approach,
    span=remembered_span,
    caption=lambda params: f"over {counted(round(params['ticks']), 'tick')}",
)

RATE, FADE, SAVED = range(3)
# ORIGIN is 1 more than the saved strength that STRENGTH grew from, so that empty memory, or an
# edit of the saved strength, starts it afresh.
STRENGTH, ORIGIN, LAST_CUE = range(3)


@kernel
def strength_of(node: Record, bus: Bus) -> float:
    saved, first = param(node, bus, SAVED), node["memory"]
    if bus.memory[first + ORIGIN] == saved + 1.0:
        return float(bus.memory[first + STRENGTH])
    return saved


@kernel
def pass_cue(node: Record, bus: Bus, percept: Percept) -> None:
    strength = strength_of(node, bus)
    emit(node, bus, 0, strength * float(bus.memory[node["memory"] + LAST_CUE]) + 0.0)
    emit(node, bus, 1, strength)


@kernel
def learn(node: Record, bus: Bus, percept: Percept) -> None:
    cue, strength, first = take(node, bus, 0), strength_of(node, bus), node["memory"]
    together = clamp(cue, 0.0, 1.0) * clamp(take(node, bus, 1), 0.0, 1.0)
    growth = param(node, bus, RATE) * together * (1.0 - strength)
    bus.memory[first + STRENGTH] = clamp(
        strength + growth - param(node, bus, FADE) * strength, 0.0, 1.0
    )
    bus.memory[first + ORIGIN] = param(node, bus, SAVED) + 1.0
    bus.memory[first + LAST_CUE] = cue


share = partial(Number, low=0, high=1)

MNEMOTRIX = Part(
    type="mnemotrix",
    title="Mnemotrix",
    help="Passes its cue on times a strength, which grows while cue and partner are both active.",
    brief="learns by association",
    icon="mdi6.link-variant",
    group="signals",
    rank=1,
    parameters=(
        share(
            name="rate",
            title="Learning",
            help="The share of the way to 1 that it goes in a tick with cue and partner at 1.",
            default=0.02,
            usual=(0, 0.2),
        ),
        share(
            name="fade",
            title="Fading",
            help="The share of its strength that it loses each tick.",
            default=0.0001,
            usual=(0, 0.01),
        ),
        share(name="strength", title="Starts at", help="Its strength at the start.", default=0.0),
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
)
