"""Edits that switch nodes and wires off, or pass a signal by a node, without removing any."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import Node, Wire
from braitenberg.vehicles.edits.edit import selection_title, with_nodes, with_wires
from braitenberg.vehicles.model.vehicle import Vehicle


@dataclass(frozen=True)
class Mute:
    """The edit that mutes nodes and wires, or if all of them are muted, unmutes them."""

    ids: Collection[str]

    def title(self, vehicle: Vehicle) -> str:
        return (
            f"{'Mute' if self._muting(vehicle) else 'Unmute'} {selection_title(vehicle, self.ids)}"
        )

    def apply(self, vehicle: Vehicle) -> Vehicle:
        muted = self._muting(vehicle)
        nodes = (replace(n, muted=muted) for n in vehicle.nodes if n.id in self.ids)
        wires = (replace(w, muted=muted) for w in vehicle.wires if w.id in self.ids)
        return with_wires(with_nodes(vehicle, *nodes), *wires)

    def _muting(self, vehicle: Vehicle) -> bool:
        things: list[Node | Wire] = [*vehicle.nodes, *vehicle.wires]
        return any(not each.muted for each in things if each.id in self.ids)


@dataclass(frozen=True)
class Bypass:
    """The edit that has nodes pass their input on unchanged, or if all of them do, stop."""

    ids: Collection[str]

    def title(self, vehicle: Vehicle) -> str:
        nodes = self._nodes(vehicle)
        verb = "Stop bypassing" if all(node.bypassed for node in nodes) else "Bypass"
        return f"{verb} {selection_title(vehicle, [node.id for node in nodes])}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        if not (nodes := self._nodes(vehicle)):
            raise InputError("only a part with one input and one output can be bypassed; mute it")
        bypassed = not all(node.bypassed for node in nodes)
        return with_nodes(vehicle, *(replace(node, bypassed=bypassed) for node in nodes))

    def _nodes(self, vehicle: Vehicle) -> list[Node]:
        return [n for n in vehicle.nodes if n.id in self.ids and n.part and n.part.passes_through]
