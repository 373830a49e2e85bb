"""Edits that make and unmake circuits and their ports. They apply to the whole vehicle."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from statistics import fmean

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.circuit import CIRCUIT, ENABLE
from braitenberg.vehicles.edits.basic import PORT_NAME, Add, Remove
from braitenberg.vehicles.edits.edit import new_node, selection_title, with_nodes
from braitenberg.vehicles.edits.fragments import pasted
from braitenberg.vehicles.layout.free_space import FreeSpace, Place
from braitenberg.vehicles.model.circuits import port_name, ports_of, with_port_map, with_ports
from braitenberg.vehicles.model.vehicle import Vehicle


def _moved_into(vehicle: Vehicle, ids: Collection[str], scope: str) -> Vehicle:
    return replace(
        vehicle,
        nodes=tuple(replace(n, inside=scope) if n.id in ids else n for n in vehicle.nodes),
        notes=tuple(replace(n, inside=scope) if n.id in ids else n for n in vehicle.notes),
    )


def _with_card_in_free_space(vehicle: Vehicle, id_: str) -> Vehicle:
    """The vehicle with a circuit's card, at its size with all its ports, moved off any other."""
    vehicle = with_ports(vehicle)
    card = vehicle.node_by_id[id_]
    room = FreeSpace(
        [node for node in vehicle.nodes if node.inside == card.inside and node is not card]
    )
    return with_nodes(vehicle, replace(card, position=room.claim(card, card.position)))


@dataclass(frozen=True)
class Group:
    """The edit that puts nodes and notes into a new circuit.

    The ids must be of one level.
    """

    ids: frozenset[str]

    def title(self, vehicle: Vehicle) -> str:
        return f"Group {selection_title(vehicle, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        members = [node for node in vehicle.nodes if node.id in self.ids]
        if not members:
            raise InputError("select the cards to group first")
        x, y = (fmean(node.position[axis] for node in members) for axis in (0, 1))
        card = replace(new_node(vehicle, CIRCUIT.type, (x, y)), inside=members[0].inside)
        return _with_card_in_free_space(
            _moved_into(Add((card,)).apply(vehicle), self.ids, card.id), card.id
        )


@dataclass(frozen=True)
class Ungroup:
    """The edit that removes a circuit, and leaves its contents at the level where it was."""

    id: str

    def title(self, vehicle: Vehicle) -> str:
        return f"Ungroup {vehicle.node_by_id[self.id].title}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        card = vehicle.node_by_id[self.id]
        if any(wire.target == End(self.id, ENABLE) for wire in vehicle.wires):
            raise InputError(f"delete the wires to {ENABLE} first; they would have nowhere to go")
        room = FreeSpace([n for n in vehicle.nodes if n.inside == card.inside and n is not card])
        members = [
            replace(room.moved_if_covering(node), muted=node.muted or card.muted)
            for node in vehicle.nodes
            if node.inside == self.id
        ]
        ids = {node.id for node in members} | {n.id for n in vehicle.notes if n.inside == self.id}
        vehicle = _moved_into(with_nodes(vehicle, *members), ids, card.inside)
        return Remove(frozenset({self.id})).apply(vehicle)


@dataclass(frozen=True)
class Embed:
    """The edit that puts a copy of another vehicle into a new circuit, as an instinct."""

    other: Vehicle
    place: Place
    scope: str = ""

    def title(self, vehicle: Vehicle) -> str:
        return f"Embed {self.other.name}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        if any(node.part and not node.part.fits(vehicle.body) for node in self.other.nodes):
            raise InputError(f"a {self.other.body} cannot be an instinct of a {vehicle.body}")
        copy = pasted(vehicle, self.other, (0.0, 0.0))
        tops = {node.id for node in copy.nodes if not node.inside}
        tops |= {note.id for note in copy.notes if not note.inside}
        vehicle = copy.apply(vehicle)
        card = new_node(vehicle, CIRCUIT.type, self.place)
        card = replace(card, label=self.other.name, inside=self.scope)
        return _with_card_in_free_space(
            _moved_into(Add((card,)).apply(vehicle), tops, card.id), card.id
        )


@dataclass(frozen=True)
class AddCircuitPort:
    """The edit that gives a circuit a port for an end inside it."""

    circuit: str
    side: str
    end: End

    def title(self, vehicle: Vehicle) -> str:
        return f"Add a port for {vehicle.end_title(self.end)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        card = vehicle.node_by_id[self.circuit]
        ports = ports_of(card, self.side)
        name = port_name(vehicle.node_by_id[self.end.node], self.end.port, ports)
        return with_nodes(vehicle, with_port_map(card, self.side, {**ports, name: self.end}))


@dataclass(frozen=True)
class RenameCircuitPort:
    """The edit that renames a circuit's port.

    With no new name, the port is taken away.
    """

    port: End
    side: str
    name: str | None

    def title(self, vehicle: Vehicle) -> str:
        return f"{'Remove' if self.name is None else 'Rename'} port {self.port.port}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        card, old = vehicle.node_by_id[self.port.node], self.port.port
        ports = ports_of(card, self.side)
        if self.name is None:
            end = ports.pop(old)
            edited = with_ports(with_nodes(vehicle, with_port_map(card, self.side, ports)))
            if end in ports_of(edited.node_by_id[card.id], self.side).values():
                raise InputError(f"port {quoted(old)} is in use; delete its wires first")
            return edited
        new = PORT_NAME.read(self.name)
        if new != old and new in (ENABLE, *ports):
            raise InputError(f"there is already a port called {quoted(new)}")
        ports = {new if name == old else name: end for name, end in ports.items()}
        return with_nodes(vehicle, with_port_map(card, self.side, ports))
