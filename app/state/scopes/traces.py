"""What a lane is, and how its samples become a line."""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from braitenberg.app import theme
from braitenberg.app.theme.number_text import signal_text
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.blackboard.tables import RUNNING
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.runs.recorder import Recorder
from braitenberg.vehicles.model.vehicle import Vehicle

OVERLAY_ROLES = ("motors", "signals", "inverter", "flame", "text")


class Trace(NamedTuple):
    channel: str
    title: str
    role: str
    id: str = ""
    """Of its wire or node."""
    fires_at: float | None = None
    bands: tuple[str, ...] = ()
    """If its values count off these names from 1, it is drawn as a band of their colours."""

    def text_of(self, value: float | None) -> str:
        if not self.bands:
            return signal_text(value)
        number = int(value or 0)
        return self.bands[number - 1] if 0 < number <= len(self.bands) else signal_text(None)


Lane: TypeAlias = tuple[Trace, ...]


def trace_of(vehicle: Vehicle, channel: str) -> Trace | None:
    kind, _, name = channel.partition(".")
    id_, _, port = name.partition(".")
    if kind == "ship":
        return Trace(channel, f"{vehicle.body.capitalize()} · {name}", "text")
    if kind == "wire" and (wire := vehicle.wire_by_id.get(name)):
        source, target = (vehicle.node_by_id[end.node] for end in (wire.source, wire.target))
        level = target.part.fires_at if target.part else None
        return Trace(channel, vehicle.wire_title(wire), theme.wire_role(wire, source), name, level)
    if kind == "node" and (node := vehicle.node_by_id.get(id_)) and port in node.shown:
        level = node.part.fires_at if node.part else None
        bands = node.outputs if port == RUNNING and port not in node.outputs else ()
        return Trace(
            channel,
            vehicle.full_title(End(id_, port)),
            theme.part_role(node.part),
            id_,
            level,
            bands,
        )
    return None


def lane_of(vehicle: Vehicle, channels: tuple[str, ...]) -> Lane:
    """Each trace in a lane gets a colour of its own."""
    traces: list[Trace] = []
    for trace in filter(None, (trace_of(vehicle, channel) for channel in channels)):
        free = [r for r in (trace.role, *OVERLAY_ROLES) if r not in {t.role for t in traces}]
        traces.append(trace._replace(role=free[0]) if free else trace)
    return tuple(traces)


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
    size, first = math.ceil(len(values) / max(columns, 1)), 1 - len(values)
    if size <= 2:
        return np.arange(first, 1, dtype=np.float64), values.astype(np.float64)
    starts = np.union1d([0], np.arange(-(last_tick + first) % size, len(values), size))
    peaks = np.column_stack([np.fmin.reduceat(values, starts), np.fmax.reduceat(values, starts)])
    return np.repeat(first + starts, 2).astype(np.float64), peaks.ravel().astype(np.float64)


def line_of(
    record: Recorder, channel: str, right: int, span: int, columns: int
) -> tuple[Floats, Floats]:
    """Ticks before `right`, and values. Where a wire was deleted for a while, it carried 0."""
    ticks, values = decimate(record.read(channel, right - span, right), right, columns)
    known = np.flatnonzero(~np.isnan(values))
    kept = slice(known[0], known[-1] + 1) if len(known) else slice(0)
    values = values[kept]
    return ticks[kept], values if len(values) == len(known) else np.nan_to_num(values)
