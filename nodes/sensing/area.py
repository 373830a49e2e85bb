"""The parameters that area sensors share, and their packed form.

An area sensor is one that watches a line, a disc, a cone or a fan of rays.
"""

import math
from collections.abc import Sequence
from functools import partial

from braitenberg.nodes.declare.parameters import Angle, Choice, Choices, Flag, Number, Params, never
from braitenberg.nodes.declare.part import Part, Port, SensorArea, as_number
from braitenberg.nodes.declare.robot_code import USE_RANGE_SENSORS
from braitenberg.nodes.declare.spans import ANYTHING, Span, SpanQuery
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.nodes.runtime.percept import (
    KIND_BITS,
    KINDS,
    SEEN_ONLY_IF_ASKED,
    STRANGER,
    TEAMMATE,
)
from braitenberg.nodes.sensing.readings import MEASURES

NOT_IMPLIED = SEEN_ONLY_IF_ASKED | TEAMMATE | STRANGER
FINEST_STEP = 1e-3
"""Degrees between rays, below which rounding could make their spacing uneven."""

MOUNT = tuple(
    Number(
        name=axis,
        advanced=True,
        title=f"Mount {axis}",
        help=f"How far {way} the vehicle's centre the sensor sits.",
        default=0.0,
        low=-1000,
        high=1000,
        unit="px",
        usual=(-40, 40),
    )
    for axis, way in (("x", "to the right of"), ("y", "ahead of"))
)
HEADING = Angle(
    name="heading",
    title="Heading",
    help="Where it points: 0 is straight ahead, and positive is to the left.",
    default=0.0,
)
RANGE = Number(
    name="range",
    title="Range",
    help="How far it sees.",
    default=200.0,
    low=1,
    high=10_000,
    unit="px",
    usual=(1, 1000),
)
MEASURE = Choice(
    name="measure",
    title="Measures",
    help="What it reports about the objects in its area.",
    default="closeness",
    options=MEASURES,
)
SEES = Choices(
    name="sees",
    advanced=True,
    title="Sees",
    help="The kinds of object it notices.",
    options={kind: kind.replace("_", " ") + "s" for kind in KINDS},
    null_means="every kind but shots and edges",
    implied_title="all solid things",
    implied=tuple(kind for kind in KINDS if not KIND_BITS[kind] & NOT_IMPLIED),
)
WRAP = Flag(
    name="wrap",
    advanced=True,
    title="Sees across edges",
    help="Whether it sees each object at its nearest copy, across the arena's edges.",
    default=False,
)
NOISE = Number(
    name="noise",
    advanced=True,
    title="Noise",
    help="The standard deviation of Gaussian noise added to each reading.",
    default=0.0,
    low=0,
    high=10,
    usual=(0, 0.5),
    evolves=never,
)
READING = (MEASURE, SEES, WRAP, NOISE)
PLAIN = {each.name: each.default for each in READING}
"""What is packed for a sensor that lacks some of those."""


def spread_parameter(default: float) -> Number:
    return Number(
        name="spread",
        title="Spread",
        help="The full angle that it covers.",
        default=default,
        low=0,
        high=360,
        unit="degrees",
    )


def direction(heading: float) -> tuple[float, float]:
    """The unit vector of a heading, exact at right angles so that a ray can graze a side."""
    sin, cos = sin_cos(math.radians(heading))
    return (float(round(-sin)), float(round(cos))) if heading % 90 == 0 else (-sin, cos)


def rays_per_radian(headings: Sequence[float]) -> float:
    """The density of an evenly spaced fan of rays, or 0 if they all but coincide."""
    step = (headings[1] - headings[0]) % 360 if len(headings) > 1 else 0.0
    return 1 / math.radians(step) if step > FINEST_STEP else 0.0


def pack_area(params: Params, field: SensorArea, along: bool = False) -> list[float]:
    """An area sensor's parameters as numbers, in the order that `readings.py` names.

    One that measures `along` its rays is a range finder, and by default sees walls too.
    """
    kinds = (*SEES.implied, *["wall"] * along) if params["sees"] is None else params["sees"]
    headings = field.rays or (field.heading,)
    minus_sin_half, cos_half = direction(field.spread / 2)
    return [
        field.x,
        field.y,
        field.reach,
        as_number(MEASURE, params["measure"]),
        sum(KIND_BITS[kind] for kind in set(kinds)),
        params["wrap"],
        params["noise"],
        cos_half,
        -minus_sin_half,
        len(headings),
        rays_per_radian(headings),
        along,
        *(component for heading in headings for component in direction(heading)),
    ]


def area_caption(shape: str, params: Params) -> str:
    """The second line of an area sensor's card, such as "cone · 200 px"."""
    measure = "" if params["measure"] == MEASURE.default else f" · {params['measure']}"
    return f"{shape} · {params['range']:,.0f} px{measure}"


def mirror_area(params: Params) -> Params:
    """The parameters of the same sensor on the other side of the vehicle."""
    mirrored = {**params, **({"x": 0.0 - params["x"]} if "x" in params else {})}
    if "heading" in params and abs(params["heading"]) != 180:
        mirrored["heading"] = 0.0 - params["heading"]
    return mirrored


def reading_span(params: Params, query: SpanQuery) -> Span:
    """Bounds on the reading of one ray."""
    if params["noise"]:
        return ANYTHING
    return {
        "closeness": Span(0.0, 1.0 - query.gap),
        "distance": Span(query.gap, 1.0),
        "total": Span(0.0, ANYTHING.high),
        "approach": Span(-1.0, 1.0),
        "bearing": Span(-1.0, 1.0),
    }.get(params["measure"], Span(0.0, 1.0))


area_sensor = partial(
    Part,
    group="sensors",
    outputs=(Port(),),
    span=reading_span,
    mirror=mirror_area,
    robots=USE_RANGE_SENSORS,
    mirror_sign=lambda params, port: -1.0 if params["measure"] == "bearing" else 1.0,
)
"""A `Part` with what all area sensors have in common filled in."""
