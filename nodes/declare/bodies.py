"""The bodies that parts are mounted on: the ship, the cart, and any from plug-ins."""

from collections.abc import Iterator
from dataclasses import dataclass

from braitenberg.nodes.declare.lazy_mapping import LazyMapping
from braitenberg.nodes.declare.plugins import admit, name_faults
from braitenberg.nodes.runtime.percept import KINDS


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
)


def _faults(body: Body) -> Iterator[str]:
    yield from name_faults(body.name, prefixed=True)
    if len(body.hull) < 3 or not all(abs(x) < 100 and abs(y) < 100 for x, y in body.hull):
        yield "its hull needs three corners or more, each within 100 px"
    if isinstance(body.motors, str) or not body.motors:
        yield "it needs a tuple of motors"
    if not set(body.sees) <= set(KINDS):
        yield f"it can see only {', '.join(KINDS)}"


BODIES = LazyMapping(lambda: admit(Body, "body", lambda body: body.name, _faults))


def body_named(name: str) -> Body:
    """A body or, if its plug-in is missing, a plain stand-in that can be drawn."""
    return BODIES.get(name) or Body(name=name, hull=CART.hull, motors=())
