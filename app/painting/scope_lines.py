"""Turning a channel's recorded samples into a line that fits its lane."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.runs.recorder import Recorder


def scale_of(values: NDArray[Any]) -> tuple[float, float]:
    """The ends of a lane's scale: 0 to 1, widened until the values fit.

    It widens in powers of two, so that it seldom changes.
    """

    def rounded_up(size: float) -> float:
        return math.pow(2, max(0, math.ceil(math.log2(size)))) if size > 0 else 0.0

    low, high = rounded_up(-float(values.min(initial=0))), rounded_up(float(values.max(initial=0)))
    return -low + 0.0, high if low else max(high, 1.0)


def decimate(values: NDArray[Any], last_tick: int, columns: int) -> tuple[Floats, Floats]:
    """Thin out samples to at most two points a column, keeping every peak.

    Returns ticks before the last, and values. Bins are aligned to the game's ticks, so that a peak
    does not shimmer as it scrolls.
    """
    size, first = math.ceil(len(values) / max(columns, 1)), 1 - len(values)
    if size <= 2:
        return np.arange(first, 1, dtype=np.float64), values.astype(np.float64)
    starts = np.union1d([0], np.arange(-(last_tick + first) % size, len(values), size))
    peaks = np.column_stack([np.fmin.reduceat(values, starts), np.fmax.reduceat(values, starts)])
    return np.repeat(first + starts, 2).astype(np.float64), peaks.ravel().astype(np.float64)


def line_of(
    record: Recorder, channel: str, right: int, span: int, columns: int
) -> tuple[Floats, Floats]:
    """A channel's line, as ticks before `right` and values.

    Where a wire was deleted for a while, it carried 0.
    """
    ticks, values = decimate(record.read(channel, right - span, right), right, columns)
    known = np.flatnonzero(~np.isnan(values))
    kept = slice(known[0], known[-1] + 1) if len(known) else slice(0)
    values = values[kept]
    return ticks[kept], values if len(values) == len(known) else np.nan_to_num(values)
