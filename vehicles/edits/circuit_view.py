"""One level of a vehicle as the canvas shows it, and edits that are made at that level.

A view is itself a vehicle, in which each circuit is a card and wires end at its ports. So any
edit works on a view, and `Within` carries the result back to the whole.
"""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, TypeVar

from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.graph.nesting import inner_end
from braitenberg.vehicles.edits.basic import Edit
from braitenberg.vehicles.layout.placement import with_tidy_places
from braitenberg.vehicles.model.circuits import SIDES, ids_round, made_whole, ports_of
from braitenberg.vehicles.model.vehicle import Note, Vehicle

Thing = TypeVar("Thing", bound=Node | Note | Wire)


class Lead(NamedTuple):
    """Where a port of the open circuit's card is joined on."""

    name: str
    side: str
    end: End


@dataclass(frozen=True)
class View(Vehicle):
    hidden: frozenset[str] = field(default=frozenset(), repr=False)
    leads: tuple[Lead, ...] = field(default=(), repr=False)

    @property
    def taken(self) -> frozenset[str]:
        return self.ids | self.hidden


_recent: deque[tuple[Vehicle, str, View]] = deque(maxlen=4)
"""A drag asks for the same views on every frame."""


def view_of(vehicle: Vehicle, scope: str) -> Vehicle:
    """`scope` is the id of the open circuit, or empty for the top."""
    if not vehicle.has_circuits:
        return vehicle
    for known in _recent:
        if known[0] is vehicle and known[1] == scope:
            _recent.remove(known)
            _recent.append(known)
            return known[2]
    _recent.append((vehicle, scope, _view(vehicle, scope)))
    return _recent[-1][2]


def _view(vehicle: Vehicle, scope: str) -> View:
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
    values: dict[str, Any] = _own_values(vehicle) | {
        "nodes": nodes,
        "wires": tuple(wires),
        "notes": notes,
    }
    view = View(**values, leads=tuple(leads))
    return replace(view, hidden=vehicle.ids - view.ids)


def _own_values(vehicle: Vehicle) -> dict[str, Any]:
    return {each.name: getattr(vehicle, each.name) for each in fields(Vehicle)}


def scope_of(vehicle: Vehicle, id_: str) -> str:
    """The level at which a node, note or wire is shown."""
    nodes = vehicle.node_by_id
    if (wire := vehicle.wire_by_id.get(id_)) is None:
        return nodes[id_].inside if id_ in nodes else vehicle.note_by_id[id_].inside
    source, target = ids_round(wire.source, nodes), ids_round(wire.target, nodes)
    return next((circuit for circuit in source if circuit in target), "")


def _merged(
    whole: Iterable[Thing], before: Mapping[str, Thing], after: Mapping[str, Thing]
) -> list[Thing]:
    """In the whole's order, with what is new at the end."""
    kept = (
        thing if after.get(thing.id) is before.get(thing.id) else after.get(thing.id)
        for thing in whole
    )
    return [*filter(None, kept), *(thing for id_, thing in after.items() if id_ not in before)]


def with_view(whole: Vehicle, scope: str, before: Vehicle, after: Vehicle) -> Vehicle:
    if before is whole:
        return made_whole(after) if after.has_circuits else after
    nodes = _merged(whole.nodes, before.node_by_id, after.node_by_id)
    notes = _merged(whole.notes, before.note_by_id, after.note_by_id)
    cards = after.node_by_id
    wires = tuple(
        wire
        if wire is whole.wire_by_id.get(wire.id)
        else replace(
            wire,
            source=inner_end(wire.source, "output", cards),
            target=inner_end(wire.target, "input", cards),
        )
        for wire in _merged(whole.wires, before.wire_by_id, after.wire_by_id)
    )
    values: dict[str, Any] = _own_values(after) | {
        "nodes": tuple(
            n if n.inside or n.id in whole.ids else replace(n, inside=scope) for n in nodes
        ),
        "notes": tuple(
            n if n.inside or n.id in whole.ids else replace(n, inside=scope) for n in notes
        ),
        "wires": whole.wires if wires == whole.wires else wires,
    }
    return made_whole(Vehicle(**values))


@dataclass(frozen=True)
class Within:
    """An edit of the view of one circuit; or with no `scope` at all, of the whole at once."""

    scope: str | None
    edit: Edit

    def title(self, vehicle: Vehicle) -> str:
        return self.edit.title(vehicle if self.scope is None else view_of(vehicle, self.scope))

    def apply(self, vehicle: Vehicle) -> Vehicle:
        if self.scope is None:
            return made_whole(self.edit.apply(vehicle))
        view = view_of(vehicle, self.scope)
        return with_view(vehicle, self.scope, view, self.edit.apply(view))


def with_places(vehicle: Vehicle, unplaced: Collection[str]) -> Vehicle:
    """Each level is laid out by itself."""
    if not vehicle.has_circuits:
        return with_tidy_places(vehicle, unplaced)
    placed: dict[str, Node] = {}
    for scope in {vehicle.node_by_id[id_].inside for id_ in unplaced}:
        view = _view(vehicle, scope)
        placed |= with_tidy_places(view, view.node_by_id.keys() & unplaced).node_by_id
    return replace(vehicle, nodes=tuple(placed.get(node.id, node) for node in vehicle.nodes))
