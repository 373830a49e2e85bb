"""Where an object's outline lies in relation to points, segments and sectors.

Every function takes the outline as `outlines[index, :corners]`, and its other arguments in that
outline's own frame, so an outline never has to be turned. One corner is a point, two a segment,
and none a disc.
"""

import math

from braitenberg.nodes.runtime.kernel import Floats, Record, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import DISC

ROUGHNESS = 0.005
"""Radians."""


@kernel
def into_frame(frame: Record, x: float, y: float) -> tuple[float, float]:
    """A world vector, as seen from something turned by `frame`'s cos and sin."""
    cos, sin = float(frame["cos"]), float(frame["sin"])
    return x * cos + y * sin, y * cos - x * sin


@kernel
def out_of_frame(frame: Record, x: float, y: float) -> tuple[float, float]:
    """The world vector for one that is given in a turned frame: the inverse of `into_frame`."""
    cos, sin = float(frame["cos"]), float(frame["sin"])
    return x * cos - y * sin, x * sin + y * cos


@kernel
def wrapped(value: float, span: float) -> float:
    """The copy of `value`, in a space that repeats every `span`, that is nearest to zero."""
    if abs(value) <= 0.5 * span:
        return value
    return value - span * math.floor(value / span + 0.5)


@kernel
def rough_angle(x: float, y: float) -> float:
    """`atan2(y, x)` to within `ROUGHNESS`, at a fraction of the cost. Not for (0, 0)."""
    steep = abs(y) > abs(x)
    slope = abs(x / y) if steep else abs(y / x)
    angle = slope * (0.25 * math.pi + 0.273 * (1.0 - slope))
    if steep:
        angle = 0.5 * math.pi - angle
    if x < 0.0:
        angle = math.pi - angle
    return -angle if y < 0.0 else angle


@kernel
def corner_from(
    outlines: Floats, index: int, corner: int, x: float, y: float
) -> tuple[float, float]:
    """A corner of an outline, relative to the point (x, y)."""
    return float(outlines[index, corner, 0]) - x, float(outlines[index, corner, 1]) - y


@kernel
def nearest_on_side(ax: float, ay: float, bx: float, by: float) -> tuple[float, float]:
    """The point between a and b that is nearest to the origin."""
    dx, dy = bx - ax, by - ay
    along, length2 = -(ax * dx + ay * dy), dx * dx + dy * dy
    if along <= 0.0:
        return ax, ay
    share = 1.0 if along >= length2 else along / length2
    return ax + share * dx, ay + share * dy


@rare_kernel
def distance_to(outlines: Floats, index: int, corners: int, x: float, y: float) -> float:
    """The distance from a point to the nearest point of the outline, or 0 from inside it."""
    if corners == DISC:
        return max(math.sqrt(x * x + y * y) - float(outlines[index, 0, 0]), 0.0)
    least = math.inf
    inside = False
    ax, ay = corner_from(outlines, index, corners - 1, x, y)
    for corner in range(corners):
        bx, by = corner_from(outlines, index, corner, x, y)
        if (ay > 0.0) != (by > 0.0) and (ax * by > ay * bx) == (by > ay):
            inside = not inside
        near_x, near_y = nearest_on_side(ax, ay, bx, by)
        distance2 = near_x * near_x + near_y * near_y
        if distance2 < least:
            least = distance2
        ax, ay = bx, by
    return 0.0 if inside else math.sqrt(least)


@kernel
def disc_entry(radius: float, x: float, y: float, ux: float, uy: float) -> float:
    """How far along a ray it enters a disc about the origin: 0 from inside, or else infinity."""
    along, across = -(ux * x + uy * y), ux * y - uy * x
    if x * x + y * y <= radius * radius:
        return 0.0
    if along < 0.0 or abs(across) > radius:
        return math.inf
    return along - math.sqrt(radius * radius - across * across)


@rare_kernel
def ray_entry(
    outlines: Floats, index: int, corners: int, x: float, y: float, ux: float, uy: float
) -> float:
    """How far along a ray it first meets the outline: 0 from inside, or else infinity."""
    if corners == DISC:
        return disc_entry(float(outlines[index, 0, 0]), x, y, ux, uy)
    first, inside = math.inf, False
    ax, ay = corner_from(outlines, index, corners - 1, x, y)
    a_side = ux * ay - uy * ax
    for corner in range(corners):
        bx, by = corner_from(outlines, index, corner, x, y)
        b_side = ux * by - uy * bx
        if min(a_side, b_side) <= 0.0 <= max(a_side, b_side):
            a_along, b_along = ux * ax + uy * ay, ux * bx + uy * by
            if a_side == b_side:
                along = min(max(0.0, min(a_along, b_along)), max(a_along, b_along))
            else:
                along = a_along + (b_along - a_along) * a_side / (a_side - b_side)
            if along >= 0.0:
                first = min(first, along)
                inside = inside != ((a_side > 0.0) != (b_side > 0.0))
        ax, ay, a_side = bx, by, b_side
    return 0.0 if inside and corners > 2 else first


@rare_kernel
def segment_crosses(
    outlines: Floats,
    index: int,
    corners: int,
    x: float,
    y: float,
    ux: float,
    uy: float,
    length: float,
) -> bool:
    """Whether the segment from (x, y) to (x, y) + length × u meets the outline; u is a unit."""
    if corners == DISC:
        return disc_entry(float(outlines[index, 0, 0]), x, y, ux, uy) <= length
    ax, ay = corner_from(outlines, index, corners - 1, x, y)
    a_side = ux * ay - uy * ax
    for corner in range(corners):
        bx, by = corner_from(outlines, index, corner, x, y)
        b_side = ux * by - uy * bx
        if (a_side <= 0.0 <= b_side) or (b_side <= 0.0 <= a_side):
            a_along, b_along = ux * ax + uy * ay, ux * bx + uy * by
            if a_side == b_side:
                if max(a_along, b_along) >= 0.0 and min(a_along, b_along) <= length:
                    return True
            elif 0.0 <= a_along + (b_along - a_along) * a_side / (a_side - b_side) <= length:
                return True
        ax, ay, a_side = bx, by, b_side
    return False


@rare_kernel
def sector_meets(
    outlines: Floats,
    index: int,
    corners: int,
    x: float,
    y: float,
    ux: float,
    uy: float,
    reach: float,
    cos_half: float,
    sin_half: float,
) -> bool:
    """Whether the sector with its tip at (x, y) and its axis along u meets the outline.

    A side that crosses neither straight edge of the sector is, within reach, wholly in or wholly
    out of it, so the side's nearest point decides. A disc must be known to be within reach.
    """
    if corners == DISC and abs(ux * y - uy * x) * cos_half < -(ux * x + uy * y) * sin_half:
        return True
    ax, ay = corner_from(outlines, index, max(corners - 1, 0), x, y)
    for corner in range(corners):
        bx, by = corner_from(outlines, index, corner, x, y)
        near_x, near_y = nearest_on_side(ax, ay, bx, by)
        along, across = ux * near_x + uy * near_y, abs(ux * near_y - uy * near_x)
        if (
            across * cos_half < along * sin_half
            and near_x * near_x + near_y * near_y <= reach * reach
        ):
            return True
        ax, ay = bx, by
    for sin in (sin_half, -sin_half):
        edge_x, edge_y = ux * cos_half - uy * sin, ux * sin + uy * cos_half
        if segment_crosses(outlines, index, corners, x, y, edge_x, edge_y, reach):
            return True
    return False
