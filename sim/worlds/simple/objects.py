"""The kinds of object in a simple world, and how one is put into the state's arrays."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.nodes.runtime.percept import KIND_BITS, QUALITIES
from braitenberg.sim.worlds.simple.tick import State

CORNERS = 16
MOTION_KEYS = ("x", "y", "vx", "vy")
SEEN_AS = ("block", "rock", "small_rock", "saucer", "missile", "cart", "source")


@dataclass(frozen=True, kw_only=True)
class ObjectKind:
    """A kind of round object in a world that `declare_world` makes.

    To sensors it is `seen_as` one of the built-in kinds. With a `quality` it also gives off that
    field, which has fallen to a half at the distance `falloff`.

    >>> from braitenberg.sim import ObjectKind
    >>> ObjectKind(radius=8, quality="food").seen_as
    'block'
    """

    radius: float = 10.0
    seen_as: str = "block"
    quality: str | None = None
    falloff: float = 100.0

    def faults(self) -> Iterator[str]:
        if self.seen_as not in SEEN_AS:
            yield f"an object can be seen as only {', '.join(SEEN_AS)}"
        if self.quality not in (None, *QUALITIES):
            yield f"an object's quality can be only {', '.join(QUALITIES)}"
        if not (self.radius > 0 and self.falloff > 0):
            yield "an object's radius and falloff must be above 0"


def place_object(state: State, row: int, number: int, kind: ObjectKind, item: Params) -> None:
    """Fill a row of the things with one of a scene's objects."""
    thing = state.things[row]
    thing["type"], thing["kind"], thing["radius"] = number, KIND_BITS[kind.seen_as], kind.radius
    thing["cos"], thing["corners"], thing["falloff"] = 1.0, CORNERS, kind.falloff
    if kind.quality:
        thing["intensity"], thing["quality"] = 1.0, QUALITIES.index(kind.quality)
    for key in MOTION_KEYS:
        thing[key] = item.get(key, 0.0)
    for corner in range(CORNERS):
        sin, cos = sin_cos(math.tau * corner / CORNERS)
        state.outlines[row, corner] = kind.radius * cos, kind.radius * sin
