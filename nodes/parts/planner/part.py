"""The planner: it ranks the targets, clears the way, and shoots."""

from functools import partial

from braitenberg.nodes.declare.parameters import Flag, Number, Params
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.sides import other_side
from braitenberg.nodes.declare.spans import ANYTHING, Span, SpanQuery
from braitenberg.nodes.parts.planner.memory_layout import CELLS
from braitenberg.nodes.parts.planner.plans import follow_plan, review_plan

weight = partial(Number, low=0)


def port_span(params: Params, query: SpanQuery) -> Span:
    if query.port == "value":
        return ANYTHING
    return Span(0.0, params["turn"] if query.port in ("left", "right") else 1.0)


PLANNER = Part(
    type="planner",
    breedable=False,
    title="Planner",
    help="Ranks what it can hit, leads the best target, and first shoots whatever is in the way. "
    "Wire left, right and fire to the turning motors and the cannon, each at weight 1.",
    brief="picks its targets",
    icon="mdi6.crosshairs-gps",
    group="sensors",
    rank=80,
    bodies=("ship",),
    parameters=(
        Number(
            name="range",
            title="Range",
            help="It knows nothing of an object whose centre is further away than this.",
            default=800.0,
            low=1,
            high=100_000,
            unit="px",
            usual=(50, 1500),
        ),
        weight(
            name="points",
            title="Points",
            help="What each point that a target scores is worth.",
            default=1.0,
            usual=(0, 4),
        ),
        weight(
            name="threat",
            title="Threat",
            help="What it is worth to shoot an object that is just about to hit the ship.",
            default=500.0,
            usual=(0, 2000),
        ),
        weight(
            name="time",
            title="Time",
            help="A target's worth is divided by 1 plus this times the ticks until it is hit.",
            default=1.0,
            usual=(0, 2),
        ),
        weight(
            name="fragments",
            title="Fragments",
            help="What it costs to break a large rock right beside the ship.",
            default=10.0,
            usual=(0, 100),
        ),
        Flag(
            name="two_step",
            title="Two-step plans",
            help="Whether it clears the way to a blocked target, or takes the best that is clear.",
            default=True,
        ),
        Number(
            name="turn",
            title="Fastest turn",
            help="The most that left and right give. At 1 the ship turns once round in a second.",
            default=2.0,
            low=0.05,
            high=33,
            usual=(0.25, 16),
        ),
        Number(
            name="period",
            title="Plans every",
            help="The longest that it keeps a plan while the world goes as it expects.",
            default=12,
            low=1,
            high=1000,
            whole=True,
            unit="ticks",
            usual=(1, 66),
        ),
    ),
    outputs=tuple(map(Port, ("left", "right", "fire", "value", "blocked"))),
    step=follow_plan,
    commit=review_plan,
    memory=lambda params: CELLS,
    work=lambda params: 40 + 400 // params["period"],
    span=port_span,
    mirror_port=lambda own, twin, port: other_side(port),
    caption=lambda params: f"{'two steps' if params['two_step'] else 'one step'} ahead",
)
