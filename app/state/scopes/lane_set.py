"""Which lanes a vehicle's scopes have, and in what order. Channels are the recorder's."""

from dataclasses import dataclass, field
from typing import TypeAlias

from braitenberg.app.state.scopes.traces import trace_of
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.blackboard.tables import RUNNING
from braitenberg.sim.runs.signals_file import node_channel, wire_channel
from braitenberg.vehicles.model.vehicle import Vehicle

Group: TypeAlias = tuple[str, ...]
"""The channels of one lane: its own, then any that are laid over it."""


@dataclass
class LaneSet:
    """One tab's choice of lanes: those added, pinned, reordered, overlaid and filtered."""

    filter: str = ""
    extras: list[str] = field(default_factory=list)
    """Node outputs and ship values. Wires, strengths and decisions have lanes anyway."""
    pinned: set[str] = field(default_factory=set)
    order: list[str] = field(default_factory=list)
    hosts: dict[str, str] = field(default_factory=dict)
    """For each overlaid channel, the one that it lies over."""
    plotted: set[str] = field(default_factory=set)
    """Hosts that are plotted against what lies over them."""
    heights: dict[str, int] = field(default_factory=dict)

    def channels(self, vehicle: Vehicle) -> list[str]:
        present = [name for name in self.extras if trace_of(vehicle, name)]
        own = (
            node_channel(End(node.id, port))
            for node in vehicle.nodes
            for port in node.signal_names
            if port and node.part and port in (node.part.learns, RUNNING)
        )
        present += [name for name in own if name not in self.extras]
        present += [wire_channel(wire.id) for wire in vehicle.wires]
        ranks = {name: rank for rank, name in enumerate(self.order)}
        return sorted(present, key=lambda name: ranks.get(name, len(ranks))) if ranks else present

    def arranged(self, vehicle: Vehicle) -> tuple[list[Group], list[Group]]:
        """The pinned lanes, which the filter leaves alone, and the others."""
        channels = self.channels(vehicle)
        groups = {name: [name] for name in channels}
        for name in channels:
            if self.hosts.get(name) in groups:
                groups[self.hosts[name]] += groups.pop(name)
        lanes = [tuple(group) for group in groups.values()]
        return (
            [lane for lane in lanes if lane[0] in self.pinned],
            [lane for lane in lanes if lane[0] not in self.pinned and self._passes(vehicle, lane)],
        )

    def add(self, channel: str, vehicle: Vehicle) -> None:
        """Add a lane at the top, where it is seen."""
        if channel not in self.extras:
            self.extras.append(channel)
        self.order = [channel, *(name for name in self.channels(vehicle) if name != channel)]

    def remove(self, channel: str) -> None:
        self.extras.remove(channel)

    def toggle_pin(self, channel: str) -> None:
        self.pinned ^= {channel}

    def set_filter(self, text: str) -> None:
        self.filter = text

    def move(self, channel: str, to: str, vehicle: Vehicle) -> None:
        self.order = self.channels(vehicle)
        place = self.order.index(to)
        self.order.remove(channel)
        self.order.insert(place, channel)

    def overlay(self, group: Group, host: str, plotted: bool) -> None:
        """Lay channels over a host. A plot is of two, so whatever else lay there is set free."""
        if plotted:
            self.hosts = {c: h for c, h in self.hosts.items() if h != host and c not in group}
            group = group[:1]
        self.hosts |= dict.fromkeys(group, host)
        self.plotted = self.plotted - set(group) | ({host} if plotted else set())

    def toggle_plot(self, channel: str) -> None:
        self.plotted ^= {channel}

    def resize(self, channel: str, height: int) -> None:
        self.heights[channel] = height

    def separate(self, group: Group) -> None:
        self.hosts = {name: host for name, host in self.hosts.items() if name not in group}
        self.plotted -= set(group)

    def _passes(self, vehicle: Vehicle, lane: Group) -> bool:
        if not (words := self.filter.lower().split()):
            return True
        titles = [trace.title.lower() for name in lane if (trace := trace_of(vehicle, name))]
        return any(all(word in title for word in words) for title in titles)
