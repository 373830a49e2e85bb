"""The hulls that parts are mounted on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Body:
    name: str
    hull: tuple[tuple[float, float], ...]
    motors: tuple[str, ...]
    """The motor types, in the order in which a world receives their levels."""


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
)

BODIES = {body.name: body for body in (SHIP,)}
