"""The kernels that area sensors share: where one is, and what it reads from the objects found."""

import math

from braitenberg.nodes.runtime.bus import UNSEEN, Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.maths import atan2
from braitenberg.nodes.runtime.percept import EDGE, FULL_SPEED, Percept
from braitenberg.nodes.runtime.rng import gaussian
from braitenberg.nodes.sensing.geometry import into_frame, out_of_frame, wrapped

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

# An area sensor's packed parameters. From DIRECTIONS on come x and y of each ray's direction.
# DENSITY is a fan's rays to the radian. ALONG is 1 if distances are measured along the rays.
X, Y, RANGE, MEASURE, SEES, WRAP, NOISE, COS_HALF, SIN_HALF, RAYS, DENSITY, ALONG = range(12)
DIRECTIONS = ALONG + 1


@kernel
def mount_of(node: Record, bus: Bus, percept: Percept) -> tuple[float, float]:
    """Where a sensor is in the world."""
    x, y = out_of_frame(percept.pose, param(node, bus, X), param(node, bus, Y))
    return float(percept.pose["x"]) + x, float(percept.pose["y"]) + y


@kernel
def direction_of(node: Record, bus: Bus, ray: int) -> tuple[float, float]:
    """The unit vector of one of a sensor's rays, in the vehicle's frame."""
    return param(node, bus, DIRECTIONS + 2 * ray), param(node, bus, DIRECTIONS + 2 * ray + 1)


@kernel
def offset_to(thing: Record, x: float, y: float, wrap: bool, arena: Record) -> tuple[float, float]:
    """The vector from a point to an object's centre, or with `wrap` to its nearest copy's."""
    dx, dy = float(thing["x"]) - x, float(thing["y"]) - y
    if wrap and thing["kind"] != EDGE:
        return wrapped(dx, float(arena["width"])), wrapped(dy, float(arena["height"]))
    return dx, dy


@kernel
def finish_readings(node: Record, bus: Bus, percept: Percept, rays: int) -> None:
    """Turn what each ray found into its reading. A total is there already."""
    kind, reach = int(param(node, bus, MEASURE)), param(node, bus, RANGE)
    first = node["rays"]
    for ray in range(rays):
        place = first + ray
        if bus.sensed[place] == UNSEEN:
            continue
        if kind == CLOSENESS:
            bus.readings[place] = clamp(1.0 - bus.distances[place] / reach, 0.0, 1.0)
        elif kind == DISTANCE:
            bus.readings[place] = clamp(bus.distances[place] / reach, 0.0, 1.0)
        elif kind != TOTAL:
            bus.readings[place] = measure_nearest(node, bus, percept, ray, kind)
    if param(node, bus, NOISE) > 0.0:
        add_noise(node, bus, percept, rays)


@kernel
def emit_reading(node: Record, bus: Bus, percept: Percept, value: float) -> None:
    """Output a sensor's one reading, with any noise."""
    bus.readings[node["rays"]] = value
    if param(node, bus, NOISE) > 0.0:
        add_noise(node, bus, percept, 1)
    emit(node, bus, 0, float(bus.readings[node["rays"]]))


@rare_kernel
def add_noise(node: Record, bus: Bus, percept: Percept, rays: int) -> None:
    """Add seeded Gaussian noise to each ray's reading."""
    seed, tick = int(percept.arena["seed"]), int(percept.arena["tick"])
    slot, key, noise = int(percept.pose["slot"]), int(node["key"]), param(node, bus, NOISE)
    for ray in range(rays):
        bus.readings[node["rays"] + ray] += noise * gaussian(seed, slot, key, ray, tick)


@rare_kernel
def measure_nearest(node: Record, bus: Bus, percept: Percept, ray: int, kind: int) -> float:
    """The size, speed, bearing or approach of the nearest object that a ray found."""
    thing, pose = percept.objects[bus.sensed[node["rays"] + ray]], percept.pose
    if kind == SIZE:
        return clamp(float(thing["radius"]) / FULL_SIZE, 0.0, 1.0)
    if kind == SPEED:
        return speed_reading(thing)
    mount_x, mount_y = mount_of(node, bus, percept)
    dx, dy = offset_to(thing, mount_x, mount_y, param(node, bus, WRAP) != 0.0, percept.arena)
    if kind == BEARING:
        right, ahead = into_frame(pose, dx, dy)
        ux, uy = direction_of(node, bus, ray)
        return atan2(ux * ahead - uy * right + 0.0, ux * right + uy * ahead + 0.0) / math.pi
    dx, dy = dx + mount_x - float(pose["x"]), dy + mount_y - float(pose["y"])
    apart = math.sqrt(dx * dx + dy * dy)
    if apart == 0.0:
        return 0.0
    closing = float(dx * (pose["vx"] - thing["vx"]) + dy * (pose["vy"] - thing["vy"])) / apart
    return clamp(closing / FULL_SPEED, -1.0, 1.0)


@kernel
def speed_reading(mover: Record) -> float:
    """The speed of a vehicle or an object as a share of `FULL_SPEED`, at most 1."""
    vx, vy = float(mover["vx"]), float(mover["vy"])
    return clamp(math.sqrt(vx * vx + vy * vy) / FULL_SPEED, 0.0, 1.0)
