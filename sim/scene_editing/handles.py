"""The handles that move, size and turn a thing. They follow from the names of its parameters."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from braitenberg.nodes.declare.parameters import Angle, Number, Params, wrap_degrees
from braitenberg.sim.scene_editing.things import Thing, box_of

GRID, ANGLE_STEP = 10.0, 15.0
ARROW_TICKS = 30
"""A velocity's arrow is as long as the way that is gone in so many ticks."""
MOST_CORNER_HANDLES = 12
RINGS = {"radius": 1, "scatter": cmath.rect(1, -math.pi / 4), "falloff": 1}
"""Keys that are distances from the centre, and the way in which each has its handle."""
SIDES = (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j, 1, 1j, -1, -1j)


class Handle(NamedTuple):
    """A point to drag, and the keys that change when it is dragged to a place, snapping or not."""

    shape: Literal["size", "turn", "ring", "arrow", "corner"]
    verb: str
    at: complex
    drag: Callable[[complex, bool], Params]


def on_grid(value: float, snaps: bool, step: float = GRID) -> float:
    return float(round(value / step) * step if snaps else round(value))


def snapped(place: complex, snaps: bool) -> complex:
    return complex(on_grid(place.real, snaps), on_grid(place.imag, snaps))


def points_of(places: Iterable[complex]) -> tuple[tuple[float, float], ...]:
    return tuple((round(at.real, 1) + 0.0, round(at.imag, 1) + 0.0) for at in places)


def moved(thing: Thing, shift: complex) -> Params:
    """The keys that change when a thing is moved by so much."""
    if thing.trace:
        return {thing.trace: points_of(corner + shift for corner in thing.corners)}
    return _placed(thing.centre + shift) if thing.has_place else {}


def handles_of(thing: Thing, stub: float) -> Iterator[Handle]:
    """A thing's handles. Those that turn or aim it stand `stub` px clear of it."""
    if not thing.has_place:
        return
    centre, keys, values = thing.centre, thing.keys, thing.values
    if "vx" in keys:
        velocity = complex(values["vx"], values["vy"])
        way = velocity / abs(velocity) if velocity else 1
        tip = centre + way * (thing.radius + stub) + ARROW_TICKS * velocity
        yield Handle("arrow", "Aim", tip, partial(_aimed, centre, thing.radius + stub))
    if thing.corners or ("heading" in keys and not values.get("scatter")):
        above = ((corner - centre) / thing.facing for corner in thing.corners)
        top = max((each.imag for each in above), default=thing.radius)
        if "png" not in keys:
            knob = centre + thing.facing * 1j * (top + stub)
            yield Handle("turn", "Turn", knob, partial(_turned, thing))
    if size := thing.size:
        for side in SIDES:
            at = centre + thing.facing * _each_axis(size / 2, side)
            yield Handle("size", "Resize", at, partial(_resized, thing, side))
    elif thing.corners:
        if len(thing.corners) <= MOST_CORNER_HANDLES:
            for number, at in enumerate(thing.corners):
                yield Handle("corner", "Reshape", at, partial(_reshaped, thing, number))
        low, high = box_of(thing.corners)
        for side in SIDES[:4]:
            at = (low + high) / 2 + _each_axis((high - low) / 2 + stub * (0.3 + 0.3j), side)
            yield Handle("size", "Resize", at, partial(_scaled, thing, at))
    for name, way in RINGS.items():
        if name in keys and has_ring(thing, name):
            at = ring_centre(thing) + way * max(values[name], 0 if name == "radius" else 2 * stub)
            yield Handle("ring", f"Set the {name} of", at, partial(_ringed, thing, name))


def has_ring(thing: Thing, name: str) -> bool:
    if name == "scatter":
        return bool(thing.values["count"] > 1 or thing.values[name])
    return bool((thing.keys[name].matters or bool)(thing.values))


def ring_centre(thing: Thing) -> complex:
    return thing.corners[0] if thing.trace else thing.centre


def _each_axis(a: complex, b: complex) -> complex:
    return complex(a.real * b.real, a.imag * b.imag)


def _placed(place: complex) -> dict[str, Any]:
    return dict(zip("xy", points_of([place])[0], strict=True))


def _allowed(thing: Thing, name: str, value: float) -> float:
    key = thing.keys[name]
    assert isinstance(key, Number)
    return wrap_degrees(value) if isinstance(key, Angle) else min(max(value, key.low), key.high)


def _with_corners(thing: Thing, corners: Iterable[complex]) -> Params:
    if thing.trace:
        return {thing.trace: points_of(corners)}
    return {"outline": points_of((corner - thing.centre) / thing.facing for corner in corners)}


def _aimed(centre: complex, clear: float, to: complex, snaps: bool) -> Params:
    degrees = on_grid(math.degrees(cmath.phase(to - centre)), snaps, ANGLE_STEP)
    velocity = cmath.rect(max(abs(to - centre) - clear, 0) / ARROW_TICKS, math.radians(degrees))
    return {"vx": round(velocity.real, 2) + 0.0, "vy": round(velocity.imag, 2) + 0.0}


def _turned(thing: Thing, to: complex, snaps: bool) -> Params:
    degrees = on_grid(math.degrees(cmath.phase((to - thing.centre) / 1j)), snaps, ANGLE_STEP)
    if "heading" in thing.keys:
        return {"heading": _allowed(thing, "heading", degrees + 0.0)}
    turn = cmath.rect(1, math.radians(degrees))
    return _with_corners(thing, (thing.centre + turn * (c - thing.centre) for c in thing.corners))


def _resized(thing: Thing, side: complex, to: complex, snaps: bool) -> Params:
    """The opposite side stays where it is. A picture keeps its proportions at a corner."""
    size = thing.size
    assert size
    wanted = _each_axis((to - thing.centre) / thing.facing, side) + size / 2
    width = _allowed(thing, "width", on_grid(wanted.real, snaps)) if side.real else size.real
    height = _allowed(thing, "height", on_grid(wanted.imag, snaps)) if side.imag else size.imag
    if "png" in thing.keys and side.real and side.imag:
        height = _allowed(thing, "height", round(width * size.imag / size.real, 1))
    shift = thing.facing * _each_axis((complex(width, height) - size) / 2, side)
    return {"width": width, "height": height, **_placed(thing.centre + shift)}


def _reshaped(thing: Thing, number: int, to: complex, snaps: bool) -> Params:
    corners = thing.corners
    return _with_corners(thing, [*corners[:number], snapped(to, snaps), *corners[number + 1 :]])


def _scaled(thing: Thing, grip: complex, to: complex, snaps: bool) -> Params:
    factor = max(abs(to - thing.centre) / abs(grip - thing.centre), 0.05)
    return _with_corners(thing, (thing.centre + factor * (c - thing.centre) for c in thing.corners))


def _ringed(thing: Thing, name: str, to: complex, snaps: bool) -> Params:
    far = abs(to - ring_centre(thing))
    return {name: _allowed(thing, name, on_grid(far, snaps and far > 3 * GRID))}
