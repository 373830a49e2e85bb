"""Which objects touch a sector, a ray or a fan of rays."""

import math

from braitenberg.nodes.runtime.bus import UNSEEN, Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import (
    CART,
    EDGE,
    SEEN_ONLY_IF_ASKED,
    STRANGER,
    TEAMMATE,
    WALL,
    Percept,
)
from braitenberg.nodes.sensing.geometry import (
    ROUGHNESS,
    distance_to,
    into_frame,
    out_of_frame,
    ray_entry,
    rough_angle,
    sector_meets,
    segment_crosses,
)
from braitenberg.nodes.sensing.readings import (
    ALONG,
    COS_HALF,
    DENSITY,
    DISTANCE,
    MEASURE,
    RANGE,
    RAYS,
    SEES,
    SIN_HALF,
    TOTAL,
    WRAP,
    direction_of,
    finish_readings,
    mount_of,
    offset_to,
)

SLACK = 1e-9
"""Added to a bounding radius, so that rounding never rejects an object that just touches."""
CLEARANCE = 1.0
"""Pixels inside a sector's edges, beyond which rounding cannot put an object outside them."""


@kernel
def clear_readings(node: Record, bus: Bus, rays: int) -> None:
    """Give each ray the reading of an empty area."""
    first, blank = node["rays"], 1.0 if param(node, bus, MEASURE) == DISTANCE else 0.0
    for ray in range(rays):
        bus.readings[first + ray] = blank
        bus.distances[first + ray] = math.inf
        bus.sensed[first + ray] = UNSEEN


@kernel
def record_hit(bus: Bus, place: int, index: int, distance: float, reach: float) -> None:
    """Add an object to a ray's total, and keep it if it is that ray's nearest so far."""
    bus.readings[place] += distance / reach
    if distance < bus.distances[place]:
        bus.distances[place] = distance
        bus.sensed[place] = index


@kernel
def kinds_seen(node: Record, bus: Bus, percept: Percept) -> int:
    """The bits of the kinds that a sensor looks for. Walls are the edges, if those stop carts."""
    sees = int(param(node, bus, SEES))
    return sees | EDGE if sees & WALL and percept.arena["walled"] else sees


@kernel
def is_seen(thing: Record, sees: int, pose: Record) -> bool:
    if thing["kind"] & sees:
        return True
    side = TEAMMATE if thing["team"] == pose["team"] else STRANGER
    return bool(thing["kind"] == CART and sees & side)


@kernel
def first_entry(sees: int, percept: Percept) -> int:
    """Where in the roster a scan starts: past the edges and shots, unless it looks for them."""
    return 0 if sees & SEEN_ONLY_IF_ASKED else int(percept.arena["first_usual"])


@kernel
def scan_sector(node: Record, bus: Bus, percept: Percept) -> None:
    """Take one reading from a sector, or from a disc when the sector goes all the way round."""
    reach, sees = param(node, bus, RANGE), kinds_seen(node, bus, percept)
    wrap, wants_all = param(node, bus, WRAP) != 0.0, param(node, bus, MEASURE) == TOTAL
    cos_half, sin_half = param(node, bus, COS_HALF), param(node, bus, SIN_HALF)
    mount_x, mount_y = mount_of(node, bus, percept)
    axis_x, axis_y = direction_of(node, bus, 0)
    axis_x, axis_y = out_of_frame(percept.pose, axis_x, axis_y)
    clear_readings(node, bus, 1)
    horizon = reach
    for index in percept.roster[first_entry(sees, percept) : percept.arena["listed"]]:
        thing = percept.objects[index]
        dx, dy = offset_to(thing, mount_x, mount_y, wrap, percept.arena)
        radius = float(thing["radius"]) + SLACK
        if dx * dx + dy * dy > (horizon + radius) * (horizon + radius):
            continue
        along, across = axis_x * dx + axis_y * dy, abs(axis_x * dy - axis_y * dx)
        outside_by = across * cos_half - along * sin_half
        if outside_by > radius or not is_seen(thing, sees, percept.pose):
            continue
        x, y = into_frame(thing, -dx, -dy)
        corners = int(thing["corners"])
        distance = distance_to(percept.outlines, index, corners, x, y)
        if distance > horizon:
            continue
        well_inside = outside_by < -radius - CLEARANCE and distance < reach
        if distance > 0.0 and cos_half > -1.0 and not well_inside:
            ux, uy = into_frame(thing, axis_x, axis_y)
            if not sector_meets(
                percept.outlines, index, corners, x, y, ux, uy, reach, cos_half, sin_half
            ):
                continue
        record_hit(bus, node["rays"], index, distance, reach)
        if not wants_all:
            horizon = distance
    finish_readings(node, bus, percept, 1)


@kernel
def ray_misses_circle(ux: float, uy: float, x: float, y: float, radius: float) -> bool:
    """Whether a ray from the origin along u surely misses a circle about (x, y)."""
    return abs(ux * y - uy * x) > radius or ux * x + uy * y < -radius


@kernel
def ray_crosses(
    percept: Percept, index: int, x: float, y: float, ux: float, uy: float, reach: float
) -> bool:
    """Whether a ray of length `reach` meets an object's outline.

    The mount (x, y) is in the object's frame, and the direction u in the vehicle's.
    """
    thing = percept.objects[index]
    ux, uy = out_of_frame(percept.pose, ux, uy)
    ux, uy = into_frame(thing, ux, uy)
    return segment_crosses(percept.outlines, index, int(thing["corners"]), x, y, ux, uy, reach)


@kernel
def ray_length(percept: Percept, index: int, x: float, y: float, ux: float, uy: float) -> float:
    """How far a ray goes before it meets an object. Its arguments are as for `ray_crosses`."""
    thing = percept.objects[index]
    ux, uy = out_of_frame(percept.pose, ux, uy)
    ux, uy = into_frame(thing, ux, uy)
    return ray_entry(percept.outlines, index, int(thing["corners"]), x, y, ux, uy)


@kernel
def scan_line(node: Record, bus: Bus, percept: Percept) -> None:
    """Take one reading along one ray: of the nearest object on it, or of where it ends."""
    clear_readings(node, bus, 1)
    if percept.arena["listed"]:
        follow_line(node, bus, percept)
    finish_readings(node, bus, percept, 1)


@kernel
def follow_line(node: Record, bus: Bus, percept: Percept) -> None:
    reach, sees = param(node, bus, RANGE), kinds_seen(node, bus, percept)
    wrap = param(node, bus, WRAP) != 0.0
    mount_x, mount_y = mount_of(node, bus, percept)
    ux, uy = direction_of(node, bus, 0)
    for index in percept.roster[first_entry(sees, percept) : percept.arena["listed"]]:
        thing = percept.objects[index]
        dx, dy = offset_to(thing, mount_x, mount_y, wrap, percept.arena)
        radius = float(thing["radius"]) + SLACK
        right, ahead = into_frame(percept.pose, dx, dy)
        if ray_misses_circle(ux, uy, right, ahead, radius) or not is_seen(
            thing, sees, percept.pose
        ):
            continue
        if dx * dx + dy * dy > (reach + radius) * (reach + radius):
            continue
        x, y = into_frame(thing, -dx, -dy)
        if param(node, bus, ALONG):
            length = ray_length(percept, index, x, y, ux, uy)
            if length <= reach:
                record_hit(bus, node["rays"], index, length, reach)
            continue
        distance = distance_to(percept.outlines, index, int(thing["corners"]), x, y)
        if distance == 0.0 or ray_crosses(percept, index, x, y, ux, uy, reach):
            record_hit(bus, node["rays"], index, distance, reach)


@kernel
def candidate_rays(node: Record, bus: Bus, x: float, y: float, radius: float) -> tuple[int, int]:
    """The first and the count of the rays that may touch a circle. Ray 0 follows the last ray.

    The circle's centre is relative to the mount, in the vehicle's frame. Its shadow runs from
    `start` to `stop`, which are radians anticlockwise from ray 0.
    """
    rays, density = int(param(node, bus, RAYS)), param(node, bus, DENSITY)
    tangent2 = x * x + y * y - radius * radius
    if density == 0.0 or tangent2 <= radius * radius:
        return 0, rays
    half = radius / math.sqrt(tangent2) + ROUGHNESS  # an angle is less than its tangent
    ux, uy = direction_of(node, bus, 0)
    start = rough_angle(ux * x + uy * y, ux * y - uy * x) - half
    if start <= 0.0:
        start += math.tau
    stop = start + 2.0 * half
    first = min(int(start * density) + 1, rays)
    end = min(int(stop * density) + 1, rays)
    if stop >= math.tau:
        end = rays + int((stop - math.tau) * density) + 1
    return first, min(end - first, rays)


@kernel
def scan_fan(node: Record, bus: Bus, percept: Percept) -> None:
    """Take one reading along each ray of an evenly spaced fan."""
    reach, sees = param(node, bus, RANGE), kinds_seen(node, bus, percept)
    wrap, rays = param(node, bus, WRAP) != 0.0, int(param(node, bus, RAYS))
    wants_all = param(node, bus, MEASURE) == TOTAL
    mount_x, mount_y = mount_of(node, bus, percept)
    clear_readings(node, bus, rays)
    for index in percept.roster[first_entry(sees, percept) : percept.arena["listed"]]:
        thing = percept.objects[index]
        if not is_seen(thing, sees, percept.pose):
            continue
        dx, dy = offset_to(thing, mount_x, mount_y, wrap, percept.arena)
        radius = float(thing["radius"]) + SLACK
        if dx * dx + dy * dy > (reach + radius) * (reach + radius):
            continue
        right, ahead = into_frame(percept.pose, dx, dy)
        x, y = into_frame(thing, -dx, -dy)
        distance = -1.0
        first_ray, count = candidate_rays(node, bus, right, ahead, radius)
        for turn in range(first_ray, first_ray + count):
            ray = turn if turn < rays else turn - rays
            ux, uy = direction_of(node, bus, ray)
            if ray_misses_circle(ux, uy, right, ahead, radius):
                continue
            place = int(node["rays"]) + ray
            if param(node, bus, ALONG):
                length = ray_length(percept, index, x, y, ux, uy)
                if length <= reach:
                    record_hit(bus, place, index, length, reach)
                continue
            if distance < 0.0:
                distance = distance_to(percept.outlines, index, int(thing["corners"]), x, y)
            if distance >= bus.distances[place] and not wants_all:
                continue
            if distance == 0.0 or ray_crosses(percept, index, x, y, ux, uy, reach):
                record_hit(bus, place, index, distance, reach)
    finish_readings(node, bus, percept, rays)


@kernel
def sense_sector(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the reading of a sector: the step of both the cone and the radius sensor."""
    scan_sector(node, bus, percept)
    emit(node, bus, 0, float(bus.readings[node["rays"]]))
