"""What a scene may say about the tabletop: its rules, its carts and its objects."""

from dataclasses import replace
from functools import partial

from braitenberg.nodes.declare.parameters import Angle, Choice, Flag, Number, Points, Text
from braitenberg.nodes.parts.field import QUALITY
from braitenberg.nodes.runtime.percept import LAWS, MAX_CORNERS
from braitenberg.sim.engine.scene import MAX_OBJECTS
from braitenberg.sim.worlds.tabletop.pictures import PictureText
from braitenberg.sim.worlds.tabletop.state import EDGES

LONGEST = 2_000_000_000
CARRIES_NOTHING = "nothing"

size = partial(Number, low=100, high=100_000, unit="px", usual=(200, 2560))
tick_number = partial(Number, whole=True, low=0, high=LONGEST, unit="ticks", usual=(0, 4000))

PRESETS: dict[str, dict[str, str]] = {
    "book": {},
    "walled": {"edges": "walls"},
    "wrapping": {"edges": "wrap"},
}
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
        advanced=True,
        title="Deadly ram",
        low=0.01,
        high=1000,
        unit="px a tick",
        null_means="never",
        usual=(0, 10),
        help="A cart that is run into at this closing speed or more is destroyed.",
    ),
    Number(
        name="motor_limit",
        advanced=True,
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
        advanced=True,
        title="Starves after",
        low=1,
        null_means="never",
        help="A cart that goes so long without touching food is gone. Food that is eaten comes "
        "back somewhere else.",
    ),
    Number(
        name="population",
        advanced=True,
        title="Population",
        whole=True,
        low=2,
        high=200,
        null_means="no copies",
        help="Copies fill the table up to this many carts, and take the place of any that is lost.",
    ),
    Number(
        name="mutation",
        advanced=True,
        title="Mutation",
        default=0.8,
        low=0,
        high=1,
        help="The chance that a survivor is copied with a mistake.",
        matters=lambda rules: rules["population"] is not None,
    ),
    Flag(
        name="shadows",
        title="Shadows",
        default=False,
        help="A block between a light and a sensor hides it. Other qualities go round.",
    ),
    Flag(
        name="centimetres",
        title="Centimetres",
        default=False,
        help="Show a grid, and lengths, in centimetres. One is 2 px. The game is the same.",
    ),
    Number(
        name="floor",
        advanced=True,
        title="Floor",
        default=1.0,
        low=0,
        high=1,
        help="The bare floor's brightness, from 0 for black to 1 for white.",
    ),
)

PLACE = tuple(
    Number(name=axis, default=0.0, unit="px", usual=(-640, 640), advanced=True) for axis in "xy"
)
HEADING = Angle(name="heading", title="Heading", default=0.0, help="Anticlockwise from up.")
STRENGTH = (
    Number(
        name="intensity",
        title="Intensity",
        default=1.0,
        low=0,
        high=1000,
        usual=(0, 5),
        help="Its field at its centre.",
    ),
    Number(
        name="falloff",
        title="Falloff",
        default=100.0,
        low=1,
        high=100_000,
        unit="px",
        usual=(10, 500),
        help="How far away its field is half as strong; or under the inverse square law, just "
        "as strong as its intensity.",
    ),
)
SWARM = (
    Number(
        name="count",
        title="Count",
        default=1,
        low=1,
        high=MAX_OBJECTS,
        whole=True,
        usual=(1, 100),
        help="So many are placed by the seed, clear of all else.",
    ),
    Number(
        name="scatter",
        title="Scatter",
        default=0.0,
        low=0,
        high=200_000,
        unit="px",
        usual=(0, 700),
        help="How far from the place they may be, unless they need more room. With any, carts face "
        "all ways.",
    ),
)
MOST_POINTS = 10_000
CART = (
    *PLACE,
    HEADING,
    *SWARM,
    Text(name="team", title="Team", default="", help="Carts with the same team are teammates."),
    Text(
        name="colour",
        advanced=True,
        title="Colour",
        default="",
        help="A name such as teal, or a code such as #ff8800. By default each team has its own.",
    ),
    Choice(
        name="carries",
        advanced=True,
        title="Carries",
        default=CARRIES_NOTHING,
        options={CARRIES_NOTHING: "", **QUALITY.options},
        help="A source that goes with it, and that only the other carts sense.",
    ),
    *(
        replace(each, advanced=True, matters=lambda cart: cart["carries"] != CARRIES_NOTHING)
        for each in STRENGTH
    ),
)
OBJECTS = {
    "source": (
        *PLACE,
        QUALITY,
        *STRENGTH,
        Flag(
            name="fragile",
            advanced=True,
            title="Fragile",
            default=False,
            help="A cart that hits it at 1 px a tick or more smashes it, and scores a point.",
        ),
        tick_number(
            name="start",
            advanced=True,
            title="Comes on at",
            default=0,
            low=-LONGEST,
            help="The tick at which it is first on.",
        ),
        tick_number(
            name="stop",
            advanced=True,
            title="Goes off at",
            null_means="never",
            help="It is off from this tick.",
        ),
        tick_number(
            name="off",
            advanced=True,
            title="Flashes: dark for",
            default=0,
            help="The gap between flashes; with 0 it is steady.",
        ),
        tick_number(
            name="on",
            advanced=True,
            title="Flashes: lit for",
            default=33,
            low=1,
            help="The length of a flash.",
            matters=lambda source: source["off"] > 0,
        ),
        Choice(
            name="law", title="Law", default="soft", options=LAWS, help="Its field at a distance d."
        ),
        Points(
            name="path",
            title="Path",
            most=MOST_POINTS,
            null_means="standing still",
            help="It goes round these points, from the first, in place of standing at x and y.",
        ),
        Number(
            name="speed",
            title="Speed",
            default=1.0,
            low=0,
            high=1000,
            unit="px a tick",
            usual=(0, 5),
            help="Along its path.",
            matters=lambda source: source["path"] is not None,
        ),
    ),
    "block": (
        *PLACE,
        HEADING,
        *(
            size(
                name=name,
                title=name.capitalize(),
                default=60.0,
                low=4,
                usual=(4, 600),
                help="Of a plain block.",
            )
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
    "puck": (
        *PLACE,
        Number(
            name="radius",
            title="Radius",
            default=8.0,
            low=1,
            high=200,
            unit="px",
            usual=(2, 60),
            help="Its size.",
        ),
        *SWARM,
    ),
    "mark": (
        Points(
            name="points",
            title="Points",
            required=True,
            most=MOST_POINTS,
            help="The places in the world that its line goes through.",
        ),
        size(
            name="width",
            title="Width",
            default=12.0,
            low=0,
            usual=(1, 60),
            help="Of the line, whose ends are round.",
        ),
        Number(
            name="brightness",
            title="Brightness",
            default=0.0,
            low=0,
            high=1,
            help="From 0 for black to 1 for white. Later marks cover earlier ones.",
        ),
        Flag(name="closed", title="Closed", default=False, help="The line returns to its start."),
        Flag(
            name="filled", title="Filled", default=False, help="It is the area inside the points."
        ),
    ),
    "picture": (
        *PLACE,
        *(
            size(
                name=name,
                title=name.capitalize(),
                low=1,
                null_means="the file's own",
                help="On the floor.",
            )
            for name in ("width", "height")
        ),
        PictureText(
            name="png", title="PNG", required=True, help="The file, in base64. It is read as grey."
        ),
    ),
}
DEFAULTS = {
    kind: {key.name: key.default for key in keys}
    for kind, keys in {**OBJECTS, "cart": CART}.items()
}
