"""What a lane is, and how its samples become a line."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from braitenberg.app.look import theme
from braitenberg.nodes.elements import Wire
from braitenberg.nodes.kernel import Floats
from braitenberg.vehicles.vehicle import Vehicle


class Lane(NamedTuple):
    id: str
    title: str
    role: str
    fires_at: float | None


def lane_of(vehicle: Vehicle, wire: Wire) -> Lane:
    role = theme.wire_role(wire, vehicle.node_by_id[wire.source.node])
    target = vehicle.node_by_id[wire.target.node].part
    return Lane(wire.id, vehicle.wire_title(wire), role, target.fires_at if target else None)


def scale_of(values: NDArray[Any]) -> tuple[float, float]:
    """0 to 1, widened in powers of two until the values fit, so that it seldom changes."""

    def rounded_up(size: float) -> float:
        return math.pow(2, max(0, math.ceil(math.log2(size)))) if size > 0 else 0.0

    low, high = rounded_up(-float(values.min(initial=0))), rounded_up(float(values.max(initial=0)))
    return -low + 0.0, high if low else max(high, 1.0)


def decimate(values: NDArray[Any], last_tick: int, columns: int) -> tuple[Floats, Floats]:
    """Ticks before the last, and values: at most two points a column, keeping every peak.

    Bins are aligned to the game's ticks, so that a peak does not shimmer as it scrolls.
    """
    ticks = np.arange(1 - len(values), 1, dtype=np.float64)
    size = math.ceil(len(values) / max(columns, 1))
    if size <= 2:
        return ticks, values.astype(np.float64)
    first_tick = last_tick + 1 - len(values)
    starts = np.union1d([0], np.arange(-first_tick % size, len(values), size))
    peaks = np.column_stack(
        [np.minimum.reduceat(values, starts), np.maximum.reduceat(values, starts)]
    )
    return np.repeat(ticks[starts], 2), peaks.ravel().astype(np.float64)
