"""What an edit is, and the pieces that edits are written with.

An edit makes a new vehicle from an old one. One that would make a file that cannot be opened
raises `InputError` instead.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.layout.free_space import Place
from braitenberg.vehicles.model.ids import fresh_id, wire_stem
from braitenberg.vehicles.model.vehicle import Vehicle


class Edit(Protocol):
    """An undoable change: something with a title, that makes a new vehicle from an old one."""

    def title(self, vehicle: Vehicle) -> str:
        """What the Undo menu calls this edit of that vehicle."""

    def apply(self, vehicle: Vehicle) -> Vehicle: ...


def new_node(vehicle: Vehicle, type_: str, position: Place, **params: Any) -> Node:
    """A node with an id that is free in this vehicle. It is not added yet."""
    id_ = fresh_id(CATALOGUE[type_].stem, vehicle.taken)
    return Node(id_, type_, {**CATALOGUE[type_].defaults, **params}, position=position)


def new_wire(vehicle: Vehicle, source: End, target: End, weight: float = 1.0) -> Wire:
    """A wire with an id that is free in this vehicle. It is not added yet."""
    return Wire(fresh_id(wire_stem(source, target), vehicle.taken), source, target, weight)


def with_nodes(vehicle: Vehicle, *changed: Node) -> Vehicle:
    """The vehicle with these nodes in place of those that have the same ids."""
    by_id = {node.id: node for node in changed}
    return replace(vehicle, nodes=tuple(by_id.get(node.id, node) for node in vehicle.nodes))


def with_wires(vehicle: Vehicle, *changed: Wire) -> Vehicle:
    """The vehicle with these wires in place of those that have the same ids."""
    by_id = {wire.id: wire for wire in changed}
    return replace(vehicle, wires=tuple(by_id.get(wire.id, wire) for wire in vehicle.wires))


def selection_title(vehicle: Vehicle, ids: Collection[str]) -> str:
    """A word or two for some nodes, wires or notes, to use in an edit's title."""
    nodes = [vehicle.node_by_id[id_] for id_ in ids if id_ in vehicle.node_by_id]
    nodes = [node for node in nodes if node.inside not in ids]
    if len(nodes) == 1:
        return nodes[0].title
    if nodes:
        return counted(len(nodes), "part")
    noun = "wire" if any(id_ in vehicle.wire_by_id for id_ in ids) else "note"
    if any(note.around for note in vehicle.notes if note.id in ids):
        noun = "frame"
    return noun if len(ids) == 1 else counted(len(ids), noun)


@dataclass(frozen=True)
class CompoundEdit:
    """An edit made of several in turn. With no name of its own, it takes the first one's."""

    edits: Sequence[Edit]
    name: str = ""

    def title(self, vehicle: Vehicle) -> str:
        return self.name or self.edits[0].title(vehicle)

    def apply(self, vehicle: Vehicle) -> Vehicle:
        for edit in self.edits:
            vehicle = edit.apply(vehicle)
        return vehicle
