"""The bodies that parts are mounted on: the ship and the cart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Body:
    """A kind of hull, with the motors that fit it and the objects that it can meet."""

    name: str
    hull: tuple[tuple[float, float], ...]
    motors: tuple[str, ...]
    """The motor types, in the order in which a world receives their levels."""
    sees: tuple[str, ...]
    """The kinds of object that its sensors can meet."""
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
    motors=("motor.wheel_left", "motor.wheel_right"),
    sees=("block", "cart", "edge"),
    wheels=((-10.0, -3.0, 3.0, 8.0), (7.0, -3.0, 3.0, 8.0)),
)

BODIES = {body.name: body for body in (SHIP, CART)}
