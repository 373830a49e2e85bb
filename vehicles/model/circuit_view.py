"""One level of a vehicle, as the canvas shows it.

A view is itself a vehicle, in which each circuit is a card and wires end at its ports. So any
edit works on a view, and `edits/within_circuit.py` carries the result back to the whole.
"""

from collections import deque
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from braitenberg.nodes.graph.elements import End
from braitenberg.vehicles.model.circuits import SIDES, enclosing_circuit_ids, ports_of
from braitenberg.vehicles.model.vehicle import Vehicle


class Lead(NamedTuple):
    """A port of the open circuit as seen from inside, with the end that it is joined to."""

    name: str
    side: str
    end: End


@dataclass(frozen=True)
class CircuitView(Vehicle):
    """One level of a vehicle, in which each circuit is a card and its contents are hidden."""

    hidden: frozenset[str] = field(default=frozenset(), repr=False)
    leads: tuple[Lead, ...] = field(default=(), repr=False)

    @property
    def taken(self) -> frozenset[str]:
        return self.ids | self.hidden


_recent: deque[tuple[Vehicle, str, CircuitView]] = deque(maxlen=4)
"""A drag asks for the same views on every frame."""


def view_of(vehicle: Vehicle, scope: str) -> Vehicle:
    """One level of a vehicle, which is the vehicle itself if it has no circuits.

    `scope` is the id of the open circuit, or empty for the top.
    """
    if not vehicle.has_circuits:
        return vehicle
    for known in _recent:
        if known[0] is vehicle and known[1] == scope:
            _recent.remove(known)
            _recent.append(known)
            return known[2]
    _recent.append((vehicle, scope, build_view(vehicle, scope)))
    return _recent[-1][2]


def build_view(vehicle: Vehicle, scope: str) -> CircuitView:
    """A new view of one level. `view_of` keeps the latest few."""
    nodes = tuple(node for node in vehicle.nodes if node.inside == scope)
    here = {node.id for node in nodes}
    ports = {
        (side, end): End(node.id, name)
        for node in nodes
        if node.is_circuit
        for side in SIDES
        for name, end in ports_of(node, side).items()
    }

    def seen(end: End, side: str) -> End | None:
        return end if end.node in here else ports.get((side, end))

    wires = []
    for wire in vehicle.wires:
        source, target = seen(wire.source, "output"), seen(wire.target, "input")
        if (source, target) == (wire.source, wire.target):
            wires.append(wire)
        elif source and target and scope_of(vehicle, wire.id) == scope:
            wires.append(replace(wire, source=source, target=target))
    notes = tuple(note for note in vehicle.notes if note.inside == scope)
    leads = (
        Lead(name, side, shown)
        for side in (SIDES if scope else ())
        for name, end in ports_of(vehicle.node_by_id[scope], side).items()
        if (shown := seen(end, side))
    )
    values: dict[str, Any] = vehicle_fields(vehicle) | {
        "nodes": nodes,
        "wires": tuple(wires),
        "notes": notes,
    }
    view = CircuitView(**values, leads=tuple(leads))
    return replace(view, hidden=vehicle.ids - view.ids)


def vehicle_fields(vehicle: Vehicle) -> dict[str, Any]:
    """The values of a `Vehicle`'s own fields, without those that a view adds."""
    return {each.name: getattr(vehicle, each.name) for each in fields(Vehicle)}


def scope_of(vehicle: Vehicle, id_: str) -> str:
    """The level at which a node, note or wire is shown."""
    nodes = vehicle.node_by_id
    if (wire := vehicle.wire_by_id.get(id_)) is None:
        return nodes[id_].inside if id_ in nodes else vehicle.note_by_id[id_].inside
    source, target = (
        enclosing_circuit_ids(wire.source, nodes),
        enclosing_circuit_ids(wire.target, nodes),
    )
    return next((circuit for circuit in source if circuit in target), "")
