"""Edits that change what is connected to what."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import product

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import WEIGHT, End, Wire
from braitenberg.vehicles.edits.basic import Add, Remove
from braitenberg.vehicles.edits.edit import new_wire, selection_title, with_wires
from braitenberg.vehicles.model.ids import FreshIds, wire_stem
from braitenberg.vehicles.model.vehicle import Vehicle, check_size


@dataclass(frozen=True)
class Reconnect:
    """The edit that gives a wire new ends."""

    id: str
    source: End
    target: End

    def title(self, vehicle: Vehicle) -> str:
        return "Move wire"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        wire = vehicle.wire_by_id[self.id]
        return with_wires(vehicle, replace(wire, source=self.source, target=self.target, bends=()))


@dataclass(frozen=True)
class CrossWires:
    """The edit that swaps the targets of two wires."""

    first: str
    second: str

    def title(self, vehicle: Vehicle) -> str:
        return "Cross wires"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        a, b = vehicle.wire_by_id[self.first], vehicle.wire_by_id[self.second]
        if a.target == b.target:
            raise InputError("these two wires end at the same port, so crossing changes nothing")
        return with_wires(
            vehicle, replace(a, target=b.target, bends=()), replace(b, target=a.target, bends=())
        )


@dataclass(frozen=True)
class Splice:
    """The edit that puts a node into a wire.

    The wire, with its weight, then runs from the node.
    """

    node: str
    wire: str

    def title(self, vehicle: Vehicle) -> str:
        return f"Insert {vehicle.node_by_id[self.node].title}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        wire, middle = vehicle.wire_by_id[self.wire], End(self.node)
        lead = new_wire(vehicle, wire.source, middle)
        return Add(wires=(lead,)).apply(with_wires(vehicle, replace(wire, source=middle, bends=())))


@dataclass(frozen=True)
class Dissolve:
    """The edit that deletes nodes, and joins what fed them to what they fed.

    The weights on the way in and on the way out are multiplied.
    """

    ids: frozenset[str]

    def title(self, vehicle: Vehicle) -> str:
        return f"Take out {selection_title(vehicle, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        wires, taken = dict(vehicle.wire_by_id), FreshIds(vehicle.taken)
        touching: dict[str, dict[str, None]] = defaultdict(dict)

        def put(wire: Wire) -> None:
            wires[wire.id] = wire
            touching[wire.source.node][wire.id] = touching[wire.target.node][wire.id] = None

        for wire in vehicle.wires:
            put(wire)
        for id_ in sorted(self.ids & vehicle.node_by_id.keys()):
            own = [wires[each] for each in touching[id_] if each in wires]
            leads = [w for w in own if w.target.node == id_ != w.source.node]
            tails = [w for w in own if w.source.node == id_ != w.target.node]
            check_size(wires=len(leads) * len(tails))
            for (at, lead), tail in product(enumerate(leads), tails):
                new_id = taken.claim(wire_stem(lead.source, tail.target)) if at else tail.id
                put(replace(_joined(lead, tail), id=new_id))
            for wire in own:
                if id_ in (wires[wire.id].source.node, wires[wire.id].target.node):
                    del wires[wire.id]
            check_size(wires=len(wires))
        return Remove(self.ids).apply(replace(vehicle, wires=tuple(wires.values())))


def _joined(lead: Wire, tail: Wire) -> Wire:
    """One wire that does the work of two in a row."""
    weight = min(max(float(f"{lead.weight * tail.weight:.15g}"), WEIGHT.low), WEIGHT.high)
    return replace(tail, source=lead.source, weight=weight, muted=lead.muted or tail.muted)
