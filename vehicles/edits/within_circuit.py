"""Edits that are made on the view of one circuit, and carried back to the whole vehicle."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from braitenberg.nodes.graph.elements import Node, Wire
from braitenberg.nodes.graph.nesting import inner_end
from braitenberg.vehicles.edits.edit import Edit
from braitenberg.vehicles.model.circuit_view import vehicle_fields, view_of
from braitenberg.vehicles.model.circuits import repair_circuits
from braitenberg.vehicles.model.vehicle import Note, Vehicle

Element = TypeVar("Element", bound=Node | Note | Wire)


def _merged(
    whole: Iterable[Element], before: Mapping[str, Element], after: Mapping[str, Element]
) -> list[Element]:
    """The whole's nodes, notes or wires, with the changes that were made to a view of it.

    They stay in the whole's order, with what is new at the end.
    """
    kept = (
        thing if after.get(thing.id) is before.get(thing.id) else after.get(thing.id)
        for thing in whole
    )
    return [*filter(None, kept), *(thing for id_, thing in after.items() if id_ not in before)]


def merge_view(whole: Vehicle, scope: str, before: Vehicle, after: Vehicle) -> Vehicle:
    """The whole vehicle, after its view of `scope` has been edited from `before` to `after`."""
    if before is whole:
        return repair_circuits(after) if after.has_circuits else after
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
    values: dict[str, Any] = vehicle_fields(after) | {
        "nodes": tuple(
            n if n.inside or n.id in whole.ids else replace(n, inside=scope) for n in nodes
        ),
        "notes": tuple(
            n if n.inside or n.id in whole.ids else replace(n, inside=scope) for n in notes
        ),
        "wires": whole.wires if wires == whole.wires else wires,
    }
    return repair_circuits(Vehicle(**values))


@dataclass(frozen=True)
class WithinCircuit:
    """An edit of the view of one circuit; or with no `scope` at all, of the whole at once."""

    scope: str | None
    edit: Edit

    def title(self, vehicle: Vehicle) -> str:
        return self.edit.title(vehicle if self.scope is None else view_of(vehicle, self.scope))

    def apply(self, vehicle: Vehicle) -> Vehicle:
        if self.scope is None:
            return repair_circuits(self.edit.apply(vehicle))
        view = view_of(vehicle, self.scope)
        return merge_view(vehicle, self.scope, view, self.edit.apply(view))
