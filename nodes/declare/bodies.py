"""The bodies that parts are mounted on: the ship, the cart, the Thymio, and any from plug-ins."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from braitenberg.nodes.declare.lazy_mapping import LazyMapping
from braitenberg.nodes.declare.parameters import Number, Params
from braitenberg.nodes.declare.plugins import admit, name_faults
from braitenberg.nodes.runtime.percept import KINDS, TICKS_PER_SECOND

PX_PER_CM = 2.0
CHASSIS = (
    Number(
        name="size",
        title="Size",
        default=11.0,
        low=5,
        high=30,
        unit="cm",
        help="The diameter of the circle that it fits in, round the middle of its axle.",
    ),
    Number(
        name="wheel_base",
        title="Wheel base",
        default=8.5,
        low=4,
        high=30,
        unit="cm",
        help="From the middle of one wheel to the middle of the other.",
    ),
    Number(
        name="top_speed",
        title="Top speed",
        default=165.0,
        low=1,
        high=165,
        unit="cm/s",
        help="A wheel's speed at level 2.5, which is its most. LEGO's motors give about 45.",
    ),
)
"""The measurements of a cart that its file may set."""


@dataclass(frozen=True, kw_only=True)
class Body:
    """A kind of hull, with the motors that fit it. It needs a world to live in.

    >>> from braitenberg.nodes import Body
    >>> Body(name="acme.sledge", hull=((0, 10), (6, -10), (-6, -10)), motors=("motor.thrust",)).name
    'acme.sledge'
    """

    name: str
    hull: tuple[tuple[float, float], ...]
    """Its corners, in pixels, with y ahead."""
    motors: tuple[str, ...]
    """The motor types, in the order in which a world receives their levels."""
    sees: tuple[str, ...] = KINDS
    """The kinds of object that its sensors can meet."""
    borrows: tuple[str, ...] = ()
    """Parts that are made for another body, but fit this one too."""
    wheels: tuple[tuple[float, float, float, float], ...] = ()
    """For drawing: each one's left, top, width and length."""
    family: str = ""
    """The body whose worlds and parts it shares, if it is a variety of another."""
    robot: str = ""
    """The real robot that it stands for."""
    adjustable: bool = False
    """Whether a vehicle may set its `size`, `wheel_base` and `top_speed`, in centimetres."""
    size: float = CHASSIS[0].default
    wheel_base: float = CHASSIS[1].default
    top_speed: float = CHASSIS[2].default
    full_level: float = 2.5
    """The level at which a wheel has its top speed."""

    @property
    def wheel_speed(self) -> float:
        """The pixels a tick that a wheel goes at level 1."""
        return self.top_speed * PX_PER_CM / TICKS_PER_SECOND / self.full_level


SHIP = Body(
    name="ship",
    hull=((0.0, 10.0), (7.0, -10.0), (-7.0, -10.0)),
    motors=(
        "motor.turn_left",
        "motor.turn_right",
        "motor.thrust",
        "motor.reverse",
        "motor.cannon",
        "motor.hyperjump",
    ),
    sees=("rock", "small_rock", "saucer", "missile", "shot", "edge"),
)
CART = Body(
    name="cart",
    hull=((-7.0, 10.0), (7.0, 10.0), (7.0, -10.0), (-7.0, -10.0)),
    motors=("motor.wheel_left", "motor.wheel_right", "motor.lamp"),
    sees=("block", "cart", "edge", "puck", "teammate", "stranger"),
    wheels=((-10.0, -3.0, 3.0, 8.0), (7.0, -3.0, 3.0, 8.0)),
    adjustable=True,
)
_NOSE = ((11.0, 11.62), (9.05, 13.19), (6.9, 14.44), (4.65, 15.31), (2.35, 15.83))
THYMIO = Body(
    name="thymio",
    hull=((-11.0, -6.0), *((-x, y) for x, y in _NOSE), (0.0, 16.0), *_NOSE[::-1], (11.0, -6.0)),
    motors=CART.motors,
    sees=CART.sees,
    wheels=((-10.9, 4.3, 3.0, 8.6), (7.9, 4.3, 3.0, 8.6)),
    family=CART.name,
    robot="thymio",
    size=16.0,
    wheel_base=9.4,
    top_speed=16.6,
    full_level=1.0,
)
"""Its nose is an arc of 8 cm round the middle of its axle. The figures are those of Enki."""


def _faults(body: Body) -> Iterator[str]:
    yield from name_faults(body.name, prefixed=True)
    if len(body.hull) < 3 or not all(abs(x) < 100 and abs(y) < 100 for x, y in body.hull):
        yield "its hull needs three corners or more, each within 100 px"
    if isinstance(body.motors, str) or not body.motors:
        yield "it needs a tuple of motors"
    if not set(body.sees) <= set(KINDS):
        yield f"it can see only {', '.join(KINDS)}"


BODIES = LazyMapping(lambda: admit(Body, "body", lambda body: body.name, _faults))


def body_named(name: str, chassis: Params | None = None) -> Body:
    """A body with any measurements of its own or, if its plug-in is missing, a plain stand-in."""
    body = BODIES.get(name) or Body(name=name, hull=CART.hull, motors=())
    return _built(body, **chassis) if chassis and body.adjustable else body


@lru_cache(maxsize=256)
def _built(body: Body, **chassis: Any) -> Body:
    built = replace(body, **chassis)
    scale, half = built.size / body.size, built.wheel_base * PX_PER_CM / 2
    wheels = (
        (math.copysign(half, left) - wide * scale / 2, top * scale, wide * scale, long * scale)
        for left, top, wide, long in body.wheels
    )
    hull = tuple((x * scale, y * scale) for x, y in body.hull)
    return replace(built, hull=hull, wheels=tuple(wheels))


def body_family(name: str) -> str:
    """The body that a world must be for, if this one is to live in it."""
    return body_named(name).family or name
