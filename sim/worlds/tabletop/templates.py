"""What the scene editor offers for the tabletop."""

from functools import partial

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.parts.field import QUALITY_ICONS
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.sim.engine.thing_template import ThingTemplate

SHADOWS = {"shadows": True}


def _oval(across: float, up: float, corners: int) -> tuple[tuple[float, float], ...]:
    turns = (sin_cos(6.2832 * corner / corners) for corner in range(corners))
    return tuple((round(across * cos, 1), round(up * sin, 1)) for sin, cos in turns)


def _gives(quality: str, item: Params) -> bool:
    return bool(item["quality"] == quality)


def _is_many(item: Params) -> bool:
    return bool(item["count"] > 1)


def _is_wall(item: Params) -> bool:
    short, long = sorted((item["width"], item["height"]))
    return bool(long >= 5 * short and not item["outline"])


floor = partial(ThingTemplate, group="floor", tint="text")
cart = partial(ThingTemplate, group="vehicles", section="start", radius=13.0)
TEMPLATES = (
    *(
        ThingTemplate(
            title=quality.capitalize(),
            help=f"A source of {quality}, which Field sensors feel.",
            icon=icon,
            tint=quality,
            group="sources",
            item={"kind": "source", "quality": quality},
            fits=partial(_gives, quality),
        )
        for quality, icon in QUALITY_ICONS.items()
    ),
    ThingTemplate(
        title="Block",
        help="Solid, and never moves.",
        icon="mdi6.square",
        item={"kind": "block"},
        first_rules=SHADOWS,
    ),
    ThingTemplate(
        title="Wall",
        help="A long, thin block.",
        icon="mdi6.wall",
        item={"kind": "block", "width": 200.0, "height": 12.0},
        fits=_is_wall,
        first_rules=SHADOWS,
    ),
    ThingTemplate(
        title="Puck",
        help="A disc that carts push. Raise its count for many.",
        icon="mdi6.circle-double",
        tint="puck",
        item={"kind": "puck"},
    ),
    floor(
        title="Track",
        help="A line on the floor, for Floor sensors.",
        icon="mdi6.gesture",
        item={"kind": "mark", "points": _oval(170, 110, 48), "closed": True},
        drawn="points",
    ),
    floor(
        title="Patch",
        help="A painted area of the floor.",
        icon="mdi6.shape",
        item={"kind": "mark", "points": _oval(70, 70, 6), "filled": True},
        fits=lambda item: item["filled"],
        drawn="points",
    ),
    floor(
        title="Picture",
        help="A picture on the floor, which sensors read as grey. You can also drop its file here.",
        icon="mdi6.image",
        item={"kind": "picture"},
    ),
    cart(
        title="Cart",
        help="Another cart: a live copy of yours, or any other vehicle.",
        icon="mdi6.car-side",
        tint="inverter",
    ),
    cart(
        title="Swarm",
        help="Many carts that all run one vehicle, placed by the seed.",
        icon="mdi6.dots-hexagon",
        tint="signals",
        item={"count": 20, "scatter": 120.0},
        fits=_is_many,
    ),
)
