"""What a scene may say about the tabletop: its rules, its carts and its objects."""

from dataclasses import replace
from functools import partial

from braitenberg.nodes.declare.parameters import Angle, Choice, Flag, Number, Points
from braitenberg.nodes.parts.field import QUALITY
from braitenberg.nodes.runtime.percept import MAX_CORNERS
from braitenberg.sim.worlds.tabletop.state import EDGES

LONGEST = 2_000_000_000
CARRIES_NOTHING = "nothing"

size = partial(Number, low=100, high=100_000, unit="px")
tick_number = partial(Number, whole=True, low=0, high=LONGEST, unit="ticks")

RULES = (
    size(name="width", title="Width", default=1280.0, help="The table's width."),
    size(name="height", title="Height", default=720.0, help="The table's depth."),
    Choice(name="edges", title="Edges", default="lethal", options=EDGES, help="What they do."),
    Number(
        name="jitter",
        title="Jitter",
        default=0.0,
        low=0,
        high=1,
        help="Rough ground: the standard deviation of a wheel's slip, as a share of its travel.",
    ),
    Number(
        name="ram_speed",
        title="Deadly ram",
        low=0.01,
        high=1000,
        unit="px a tick",
        null_means="never",
        help="A cart that is run into at this closing speed or more is destroyed.",
    ),
    Number(
        name="motor_limit",
        title="Motor limit",
        default=2.5,
        low=0,
        high=2.5,
        help="The cap on each wheel's level, either way.",
    ),
    tick_number(
        name="tick_limit", title="Tick limit", default=40_000, help="The game ends at this tick."
    ),
    tick_number(
        name="starve_after",
        title="Starves after",
        low=1,
        null_means="never",
        help="A cart that goes so long without touching food is gone. Food that is eaten comes "
        "back somewhere else.",
    ),
    Number(
        name="population",
        title="Population",
        whole=True,
        low=2,
        high=200,
        null_means="no copies",
        help="Copies fill the table up to this many carts, and take the place of any that is lost.",
    ),
    Number(
        name="mutation",
        title="Mutation",
        default=0.8,
        low=0,
        high=1,
        help="The chance that a survivor is copied with a mistake.",
        matters=lambda rules: rules["population"] is not None,
    ),
)

PLACE = tuple(Number(name=axis, default=0.0, unit="px") for axis in ("x", "y"))
HEADING = Angle(name="heading", title="Heading", default=0.0, help="Anticlockwise from up.")
STRENGTH = (
    Number(
        name="intensity",
        title="Intensity",
        default=1.0,
        low=0,
        high=1000,
        help="Its field at its centre.",
    ),
    Number(
        name="falloff",
        title="Falloff",
        default=100.0,
        low=1,
        high=100_000,
        unit="px",
        help="How far away its field is half as strong.",
    ),
)
CART = (
    *PLACE,
    HEADING,
    Choice(
        name="carries",
        title="Carries",
        default=CARRIES_NOTHING,
        options={CARRIES_NOTHING: "", **QUALITY.options},
        help="A source that goes with it, and that only the other carts sense.",
    ),
    *(replace(each, matters=lambda cart: cart["carries"] != CARRIES_NOTHING) for each in STRENGTH),
)
OBJECTS = {
    "source": (
        *PLACE,
        QUALITY,
        *STRENGTH,
        Flag(
            name="fragile",
            title="Fragile",
            default=False,
            help="A cart that hits it at 1 px a tick or more smashes it, and scores a point.",
        ),
        tick_number(
            name="start",
            title="Comes on at",
            default=0,
            low=-LONGEST,
            help="The tick at which it is first on.",
        ),
        tick_number(
            name="stop", title="Goes off at", null_means="never", help="It is off from this tick."
        ),
        tick_number(
            name="off",
            title="Flashes: dark for",
            default=0,
            help="The gap between flashes; with 0 it is steady.",
        ),
        tick_number(
            name="on",
            title="Flashes: lit for",
            default=33,
            low=1,
            help="The length of a flash.",
            matters=lambda source: source["off"] > 0,
        ),
    ),
    "block": (
        *PLACE,
        HEADING,
        *(
            size(name=name, title=name.capitalize(), default=60.0, low=4, help="Of a plain block.")
            for name in ("width", "height")
        ),
        Points(
            name="outline",
            least=3,
            most=MAX_CORNERS,
            null_means="a rectangle",
            help="Its corners relative to its place, in either winding.",
        ),
    ),
}
DEFAULTS = {
    kind: {key.name: key.default for key in keys}
    for kind, keys in {**OBJECTS, "cart": CART}.items()
}
