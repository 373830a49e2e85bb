"""How a vehicle differs from the one that it came from."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from braitenberg.nodes.declare.parameters import Parameter
from braitenberg.nodes.graph.elements import WEIGHT, Node, Wire
from braitenberg.vehicles.edits.settings import value_text
from braitenberg.vehicles.model.vehicle import Vehicle


class Change(NamedTuple):
    """One node or wire that is new, changed or removed, and the words to show for it."""

    id: str
    kind: Literal["new", "changed", "removed"]
    title: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.title}: {self.detail or self.kind}"


def changes_between(parent: Vehicle, child: Vehicle) -> list[Change]:
    """The changes from a parent to a child in what it does.

    Moving or renaming a card is no change.
    """
    before: dict[str, Node | Wire] = {**parent.node_by_id, **parent.wire_by_id}
    after: dict[str, Node | Wire] = {**child.node_by_id, **child.wire_by_id}
    changes = []
    for id_, thing in after.items():
        if type(before.get(id_)) is not type(thing):
            changes.append(Change(id_, "new", _title(child, thing)))
        elif details := ", ".join(_details(parent, before[id_], thing)):
            changes.append(Change(id_, "changed", _title(child, thing), details))
    gone = (thing for id_, thing in before.items() if id_ not in after)
    return changes + [Change(thing.id, "removed", _title(parent, thing)) for thing in gone]


def _title(vehicle: Vehicle, thing: Node | Wire) -> str:
    return thing.title if isinstance(thing, Node) else vehicle.wire_title(thing)


def _details(parent: Vehicle, old: Node | Wire, new: Node | Wire) -> Iterator[str]:
    if old.muted != new.muted:
        yield "muted" if new.muted else "unmuted"
    if isinstance(old, Wire) and isinstance(new, Wire):
        if (old.source, old.target) != (new.source, new.target):
            yield f"was {parent.wire_title(old)}"
        yield from _of_value(WEIGHT, old.weight, new.weight)
    elif isinstance(old, Node) and isinstance(new, Node) and old.part:
        if old.bypassed != new.bypassed:
            yield "bypassed" if new.bypassed else "no longer bypassed"
        if old.type != new.type:
            yield f"was a {old.part.title.lower()}, now a {(new.part or old.part).title.lower()}"
        for each in (each for each in old.part.parameters if each.name in new.params):
            yield from _of_value(each, old.params[each.name], new.params[each.name])


def _of_value(parameter: Parameter, old: object, new: object) -> Iterator[str]:
    if old != new:
        name = (parameter.title or parameter.name).lower()
        simple = all(isinstance(value, str | float | int) for value in (old, new))
        yield f"{name} {value_text(old)} → {value_text(new)}" if simple else f"{name} changed"
