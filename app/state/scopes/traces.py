"""What a lane of the scopes holds: a trace for each channel, with its title and colour."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from braitenberg.app import theme
from braitenberg.app.theme.number_text import signal_text
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.blackboard.tables import RUNNING
from braitenberg.vehicles.model.vehicle import Vehicle

OVERLAY_ROLES = ("motors", "signals", "inverter", "flame", "text")


class Trace(NamedTuple):
    """One channel in a lane, with its title and colour."""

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


def trace_of(
    vehicle: Vehicle, channel: str, roles: Mapping[str, str] | None = None
) -> Trace | None:
    """The trace for a channel, if the vehicle has that channel. `roles` are its nodes' colours."""
    roles = roles or {}
    kind, _, name = channel.partition(".")
    id_, _, port = name.partition(".")
    if kind == "ship":
        return Trace(channel, f"{vehicle.body.capitalize()} · {name}", "text")
    if kind == "wire" and (wire := vehicle.wire_by_id.get(name)):
        target, role = vehicle.node_by_id[wire.target.node], roles.get(wire.source.node, "text")
        level = target.part.fires_at if target.part else None
        return Trace(channel, vehicle.wire_title(wire), role, name, level)
    if kind == "node" and (node := vehicle.node_by_id.get(id_)) and port in node.signal_names:
        level = node.part.fires_at if node.part else None
        bands = node.outputs if port == RUNNING and port not in node.outputs else ()
        return Trace(
            channel,
            vehicle.full_title(End(id_, port)),
            roles.get(id_, "text"),
            id_,
            level,
            bands,
        )
    return None


def lane_of(
    vehicle: Vehicle, channels: tuple[str, ...], roles: Mapping[str, str] | None = None
) -> Lane:
    """The lane for some channels, in which each trace has a colour of its own."""
    traces: list[Trace] = []
    roles = roles or theme.node_roles(vehicle.nodes)
    for trace in filter(None, (trace_of(vehicle, channel, roles) for channel in channels)):
        free = [r for r in (trace.role, *OVERLAY_ROLES) if r not in {t.role for t in traces}]
        traces.append(trace._replace(role=free[0]) if free else trace)
    return tuple(traces)
