"""The kernels that area sensors share: which objects touch an area, and what is read from them."""

import math

from braitenberg.nodes.bus import UNSEEN, Bus, param
from braitenberg.nodes.chance import gaussian
from braitenberg.nodes.geometry import (
    distance_to,
    into_frame,
    out_of_frame,
    sector_meets,
    segment_crosses,
    wrapped,
)
from braitenberg.nodes.kernel import Record, hold, kernel, rare_kernel
from braitenberg.nodes.percept import EDGE, FULL_SPEED, SEEN_ONLY_IF_ASKED, Percept

MEASURES = {
    "closeness": "1 when the nearest object touches the mount, falling to 0 at full range",
    "distance": "0 when the nearest object touches the mount, rising to 1 at full range",
    "total": "the sum of distance ÷ range over every object in the area",
    "size": "the nearest object's radius ÷ 40, at most 1",
    "speed": "the nearest object's speed, where 1 is 360 px a second",
    "approach": "how fast the nearest object closes in, from −1 to 1",
    "bearing": "the angle to the nearest object ÷ 180°, left positive",
}
CLOSENESS, DISTANCE, TOTAL, SIZE, SPEED, APPROACH, BEARING = range(len(MEASURES))
FULL_SIZE = 40.0
SLACK = 1e-9
"""Added to a bounding radius, so that rounding never rejects an object that just touches."""

# An area sensor's packed parameters. From DIRECTIONS on come x and y of each ray's direction.
X, Y, RANGE, MEASURE, SEES, WRAP, NOISE, COS_HALF, SIN_HALF, RAYS, DIRECTIONS = range(11)


@kernel
def mount_of(node: Record, bus: Bus, percept: Percept) -> tuple[float, float]:
    x, y = out_of_frame(percept.pose, param(node, bus, X), param(node, bus, Y))
    return float(percept.pose["x"]) + x, float(percept.pose["y"]) + y


@kernel
def direction_of(node: Record, bus: Bus, ray: int) -> tuple[float, float]:
    """In the vehicle's frame."""
    return param(node, bus, DIRECTIONS + 2 * ray), param(node, bus, DIRECTIONS + 2 * ray + 1)


@kernel
def offset_to(thing: Record, x: float, y: float, wrap: bool, arena: Record) -> tuple[float, float]:
    """From a point to an object's centre, or to its nearest copy's."""
    dx, dy = float(thing["x"]) - x, float(thing["y"]) - y
    if wrap and thing["kind"] != EDGE:
        return wrapped(dx, float(arena["width"])), wrapped(dy, float(arena["height"]))
    return dx, dy


@kernel
def forget(node: Record, bus: Bus, rays: int) -> None:
    for place in range(node["rays"], node["rays"] + rays):
        bus.readings[place] = 0.0
        bus.distances[place] = math.inf
        bus.sensed[place] = UNSEEN


@kernel
def notice(bus: Bus, place: int, index: int, distance: float, reach: float) -> None:
    bus.readings[place] += distance / reach
    if distance < bus.distances[place]:
        bus.distances[place] = distance
        bus.sensed[place] = index


@kernel
def first_object(sees: int, percept: Percept) -> int:
    return 0 if sees & SEEN_ONLY_IF_ASKED else int(percept.arena["first_usual"])


@kernel
def scan_sector(node: Record, bus: Bus, percept: Percept) -> None:
    """Take one reading from a sector, or from a disc when the sector goes all the way round."""
    reach, sees = param(node, bus, RANGE), int(param(node, bus, SEES))
    wrap, wants_all = param(node, bus, WRAP) != 0.0, param(node, bus, MEASURE) == TOTAL
    cos_half, sin_half = param(node, bus, COS_HALF), param(node, bus, SIN_HALF)
    mount_x, mount_y = mount_of(node, bus, percept)
    axis_x, axis_y = direction_of(node, bus, 0)
    axis_x, axis_y = out_of_frame(percept.pose, axis_x, axis_y)
    forget(node, bus, 1)
    horizon = reach
    for index in range(first_object(sees, percept), len(percept.objects)):
        thing = percept.objects[index]
        if not thing["kind"] & sees:
            continue
        dx, dy = offset_to(thing, mount_x, mount_y, wrap, percept.arena)
        radius = float(thing["radius"]) + SLACK
        if dx * dx + dy * dy > (horizon + radius) * (horizon + radius):
            continue
        along, across = axis_x * dx + axis_y * dy, abs(axis_x * dy - axis_y * dx)
        if across * cos_half - along * sin_half > radius:
            continue
        x, y = into_frame(thing, -dx, -dy)
        corners = int(thing["corners"])
        distance = distance_to(percept.outlines, index, corners, x, y)
        if distance > horizon:
            continue
        if distance > 0.0 and cos_half > -1.0:
            ux, uy = into_frame(thing, axis_x, axis_y)
            if not sector_meets(
                percept.outlines, index, corners, x, y, ux, uy, reach, cos_half, sin_half
            ):
                continue
        notice(bus, int(node["rays"]), index, distance, reach)
        if not wants_all:
            horizon = distance
    measure(node, bus, percept, 1)


@kernel
def scan_rays(node: Record, bus: Bus, percept: Percept) -> None:
    """Take one reading along each ray of a fan."""
    reach, sees = param(node, bus, RANGE), int(param(node, bus, SEES))
    wrap, rays = param(node, bus, WRAP) != 0.0, int(param(node, bus, RAYS))
    mount_x, mount_y = mount_of(node, bus, percept)
    forget(node, bus, rays)
    for index in range(first_object(sees, percept), len(percept.objects)):
        thing = percept.objects[index]
        if not thing["kind"] & sees:
            continue
        dx, dy = offset_to(thing, mount_x, mount_y, wrap, percept.arena)
        radius = float(thing["radius"]) + SLACK
        if dx * dx + dy * dy > (reach + radius) * (reach + radius):
            continue
        right, ahead = into_frame(percept.pose, dx, dy)
        x, y = into_frame(thing, -dx, -dy)
        corners = int(thing["corners"])
        distance = -1.0
        for ray in range(rays):
            ux, uy = direction_of(node, bus, ray)
            if abs(ux * ahead - uy * right) > radius or ux * right + uy * ahead < -radius:
                continue
            if distance < 0.0:
                distance = distance_to(percept.outlines, index, corners, x, y)
            ux, uy = out_of_frame(percept.pose, ux, uy)
            ux, uy = into_frame(thing, ux, uy)
            if distance == 0.0 or segment_crosses(
                percept.outlines, index, corners, x, y, ux, uy, reach
            ):
                notice(bus, int(node["rays"]) + ray, index, distance, reach)
    measure(node, bus, percept, rays)


@kernel
def measure(node: Record, bus: Bus, percept: Percept, rays: int) -> None:
    """Turn what each ray found into its reading. A total is there already."""
    kind, reach = int(param(node, bus, MEASURE)), param(node, bus, RANGE)
    noise = param(node, bus, NOISE)
    for ray in range(rays):
        place = int(node["rays"]) + ray
        if bus.sensed[place] == UNSEEN:
            bus.readings[place] = 1.0 if kind == DISTANCE else 0.0
        elif kind == CLOSENESS:
            bus.readings[place] = hold(1.0 - bus.distances[place] / reach, 0.0, 1.0)
        elif kind == DISTANCE:
            bus.readings[place] = hold(bus.distances[place] / reach, 0.0, 1.0)
        elif kind != TOTAL:
            bus.readings[place] = describe_nearest(node, bus, percept, ray, kind)
        if noise > 0.0:
            seed, tick = int(percept.arena["seed"]), int(percept.arena["tick"])
            slot = int(percept.pose["slot"])
            bus.readings[place] += noise * gaussian(seed, slot, int(node["key"]), ray, tick)


@rare_kernel
def describe_nearest(node: Record, bus: Bus, percept: Percept, ray: int, kind: int) -> float:
    thing, pose = percept.objects[bus.sensed[node["rays"] + ray]], percept.pose
    if kind == SIZE:
        return hold(float(thing["radius"]) / FULL_SIZE, 0.0, 1.0)
    if kind == SPEED:
        return relative_speed(thing)
    mount_x, mount_y = mount_of(node, bus, percept)
    dx, dy = offset_to(thing, mount_x, mount_y, param(node, bus, WRAP) != 0.0, percept.arena)
    if kind == BEARING:
        right, ahead = into_frame(pose, dx, dy)
        ux, uy = direction_of(node, bus, ray)
        return math.atan2(ux * ahead - uy * right + 0.0, ux * right + uy * ahead + 0.0) / math.pi
    dx, dy = dx + mount_x - float(pose["x"]), dy + mount_y - float(pose["y"])
    apart = math.sqrt(dx * dx + dy * dy)
    if apart == 0.0:
        return 0.0
    closing = float(dx * (pose["vx"] - thing["vx"]) + dy * (pose["vy"] - thing["vy"])) / apart
    return hold(closing / FULL_SPEED, -1.0, 1.0)


@kernel
def relative_speed(mover: Record) -> float:
    vx, vy = float(mover["vx"]), float(mover["vy"])
    return hold(math.sqrt(vx * vx + vy * vy) / FULL_SPEED, 0.0, 1.0)
