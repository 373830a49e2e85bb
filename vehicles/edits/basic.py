"""The everyday edits: add, remove and move things, and set their values and words."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from braitenberg.nodes.declare.parameters import Name
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.graph.elements import WEIGHT, End, Node, Wire
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT
from braitenberg.vehicles.edits.edit import selection_title, with_nodes, with_wires
from braitenberg.vehicles.layout.free_space import Place
from braitenberg.vehicles.model.vehicle import (
    Note,
    Vehicle,
    check_size,
    total_rays,
)

PORT_NAME = Name(name="port")


def clamp_to_canvas(place: Place) -> Place:
    """The nearest place in whole units that a file can hold."""
    x, y = (min(max(float(round(value)), -SIGNAL_LIMIT), SIGNAL_LIMIT) for value in place)
    return x, y


@dataclass(frozen=True)
class Add:
    """The edit that adds nodes, wires and notes."""

    nodes: tuple[Node, ...] = ()
    wires: tuple[Wire, ...] = ()
    notes: tuple[Note, ...] = ()
    verb: str = "Add"

    @property
    def ids(self) -> set[str]:
        """What to select afterwards."""
        things: list[Node | Note | Wire] = [*self.nodes, *self.notes]
        return {each.id for each in things or self.wires}

    def title(self, vehicle: Vehicle) -> str:
        added = Vehicle(nodes=self.nodes, wires=self.wires, notes=self.notes)
        return f"{self.verb} {selection_title(added, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        nodes = vehicle.nodes + tuple(
            replace(n, position=clamp_to_canvas(n.position)) for n in self.nodes
        )
        notes = vehicle.notes + tuple(
            replace(n, position=clamp_to_canvas(n.position)) for n in self.notes
        )
        wires = vehicle.wires + self.wires
        check_size(len(nodes), len(wires), total_rays(nodes), len(notes))
        return replace(vehicle, nodes=nodes, wires=wires, notes=notes)


def without_cards(notes: Iterable[Note], ids: frozenset[str]) -> Iterator[Note]:
    """The notes, with these cards out of their frames. A frame that is left empty goes."""
    for note in notes:
        if ids.isdisjoint(note.around):
            yield note
        elif around := tuple(id_ for id_ in note.around if id_ not in ids):
            yield replace(note, around=around)


def with_bends_shifted(wire: Wire, shift: Place) -> Wire:
    bends = tuple(clamp_to_canvas((x + shift[0], y + shift[1])) for x, y in wire.bends)
    return replace(wire, bends=bends) if bends else wire


@dataclass(frozen=True)
class Remove:
    """The edit that deletes nodes, wires and notes. Nodes go with their wires."""

    ids: frozenset[str]

    def title(self, vehicle: Vehicle) -> str:
        return f"Delete {selection_title(vehicle, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        return replace(
            vehicle,
            nodes=tuple(node for node in vehicle.nodes if node.id not in self.ids),
            notes=tuple(
                without_cards((n for n in vehicle.notes if n.id not in self.ids), self.ids)
            ),
            wires=tuple(
                wire
                for wire in vehicle.wires
                if self.ids.isdisjoint((wire.id, wire.source.node, wire.target.node))
            ),
        )


@dataclass(frozen=True)
class Move:
    """The edit that puts cards and notes in new places.

    A frame takes its cards along, and a wire's bends go along if both its ends move alike.
    """

    places: Mapping[str, Place]
    verb: str = "Move"

    def title(self, vehicle: Vehicle) -> str:
        return f"{self.verb} {selection_title(vehicle, self.places)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        to = {id_: clamp_to_canvas(place) for id_, place in self.places.items()}
        old = vehicle.places
        shifts = {i: (x - old[i][0], y - old[i][1]) for i, (x, y) in to.items() if i in old}
        for frame in (note for note in vehicle.notes if note.id in shifts):
            for id_ in (id_ for id_ in frame.around if id_ in old and id_ not in to):
                dx, dy = shifts[id_] = shifts[frame.id]
                to[id_] = clamp_to_canvas((old[id_][0] + dx, old[id_][1] + dy))
        carried = [
            with_bends_shifted(wire, shift)
            for wire in vehicle.wires
            if wire.bends
            and (shift := shifts.get(wire.source.node))
            and shift == shifts.get(wire.target.node)
        ]
        return replace(
            with_wires(vehicle, *carried) if carried else vehicle,
            nodes=tuple(replace(n, position=to[n.id]) if n.id in to else n for n in vehicle.nodes),
            notes=tuple(replace(n, position=to[n.id]) if n.id in to else n for n in vehicle.notes),
        )


@dataclass(frozen=True)
class SetParams:
    """The edit that changes some of a node's parameters.

    Wires go with any port that the change takes away.
    """

    id: str
    changes: Mapping[str, Any]

    def title(self, vehicle: Vehicle) -> str:
        part = CATALOGUE[vehicle.node_by_id[self.id].type]
        titles = [each.title.lower() for each in part.parameters if each.name in self.changes]
        names = " and ".join(titles).replace("mount x and mount y", "mount")
        return f"Change {names} of {vehicle.node_by_id[self.id].title}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        return with_params(vehicle, {self.id: self.changes})


def with_params(vehicle: Vehicle, changes: Mapping[str, Mapping[str, Any]]) -> Vehicle:
    """The vehicle with some parameters of each of these nodes changed, as by `SetParams`."""
    nodes, reshaped = [], {}
    for id_, given in changes.items():
        old = vehicle.node_by_id[id_]
        part = CATALOGUE[old.type]
        clean = {
            each.name: each.read(given[each.name]) for each in part.parameters if each.name in given
        }
        nodes.append(node := replace(old, params=part.adapt(old.params, {**old.params, **clean})))
        part.check(node.params)
        if (node.inputs, node.outputs) != (old.inputs, old.outputs):
            reshaped[id_] = node
    vehicle = with_nodes(vehicle, *nodes)
    check_size(rays=total_rays(vehicle.nodes))
    if not reshaped:
        return vehicle
    loose = frozenset(
        wire.id
        for wire in vehicle.wires
        if (
            wire.source.node in reshaped
            and wire.source.port not in reshaped[wire.source.node].outputs
        )
        or (
            wire.target.node in reshaped
            and wire.target.port not in reshaped[wire.target.node].inputs
        )
    )
    return Remove(loose).apply(vehicle)


@dataclass(frozen=True)
class SetOnAll:
    """The edit that gives one parameter of several nodes, or several wires' weights, one value."""

    ids: frozenset[str]
    name: str
    value: Any

    def title(self, vehicle: Vehicle) -> str:
        return f"Change {self.name} of {selection_title(vehicle, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        if nodes := [node.id for node in vehicle.nodes if node.id in self.ids]:
            return with_params(vehicle, {id_: {self.name: self.value} for id_ in nodes})
        weight = WEIGHT.read(self.value)
        return with_wires(
            vehicle, *(replace(w, weight=weight) for w in vehicle.wires if w.id in self.ids)
        )


@dataclass(frozen=True)
class RenamePort:
    """The edit that renames one of the ports that a parameter lists, keeping its wires."""

    end: End
    name: str
    parameter: str
    ports: Mapping[str, Any]

    def title(self, vehicle: Vehicle) -> str:
        return f"Rename port {self.end.port}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        name = PORT_NAME.read(self.name)
        if name != self.end.port and name in self.ports:
            raise InputError(f"there is already a port called {quoted(name)}")
        ports = {name if port == self.end.port else port: v for port, v in self.ports.items()}
        renamed = End(self.end.node, name)
        moved = (replace(wire, source=renamed) for wire in vehicle.wires if wire.source == self.end)
        return SetParams(self.end.node, {self.parameter: ports}).apply(with_wires(vehicle, *moved))


@dataclass(frozen=True)
class SetLabel:
    """The edit that changes a node's label."""

    id: str
    label: str

    def title(self, vehicle: Vehicle) -> str:
        return f"Rename {vehicle.node_by_id[self.id].title}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        return with_nodes(vehicle, replace(vehicle.node_by_id[self.id], label=self.label))


@dataclass(frozen=True)
class SetWeight:
    """The edit that changes a wire's weight."""

    id: str
    weight: float

    def title(self, vehicle: Vehicle) -> str:
        return f"Change weight of {vehicle.wire_title(vehicle.wire_by_id[self.id])}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        weight = WEIGHT.read(self.weight)
        return with_wires(vehicle, replace(vehicle.wire_by_id[self.id], weight=weight))


@dataclass(frozen=True)
class SetMetadata:
    """The edit that sets the vehicle's name, author or description."""

    key: str
    text: str

    def title(self, vehicle: Vehicle) -> str:
        return f"Change {self.key}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        changes: dict[str, Any] = {self.key: self.text}
        return replace(vehicle, **changes)


@dataclass(frozen=True)
class SetNote:
    """The edit that changes a note's text."""

    id: str
    text: str

    def title(self, vehicle: Vehicle) -> str:
        return "Edit note"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        notes = (replace(n, text=self.text) if n.id == self.id else n for n in vehicle.notes)
        return replace(vehicle, notes=tuple(notes))


@dataclass(frozen=True)
class ReplaceVehicle:
    """The edit that replaces the whole vehicle with another."""

    other: Vehicle
    name: str

    def title(self, vehicle: Vehicle) -> str:
        return self.name

    def apply(self, vehicle: Vehicle) -> Vehicle:
        return self.other
