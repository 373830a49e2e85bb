"""Edits that change what is connected to what."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from braitenberg.nodes.declare.part import MAIN, Part
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import WEIGHT, End, Node, Wire
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.edits.basic import Add, Remove, named, new_wire, with_nodes, with_wires
from braitenberg.vehicles.model.vehicle import Vehicle, check_size, claim_id, total_rays, wire_stem


@dataclass(frozen=True)
class Reconnect:
    id: str
    source: End
    target: End

    def title(self, vehicle: Vehicle) -> str:
        return "Move wire"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        wire = vehicle.wire_by_id[self.id]
        return with_wires(vehicle, replace(wire, source=self.source, target=self.target))


@dataclass(frozen=True)
class Cross:
    first: str
    second: str

    def title(self, vehicle: Vehicle) -> str:
        return "Cross wires"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        a, b = vehicle.wire_by_id[self.first], vehicle.wire_by_id[self.second]
        if a.target == b.target:
            raise InputError("these two wires end at the same port, so crossing changes nothing")
        return with_wires(vehicle, replace(a, target=b.target), replace(b, target=a.target))


@dataclass(frozen=True)
class Splice:
    """Put a node into a wire. The wire, with its weight, then runs from the node."""

    node: str
    wire: str

    def title(self, vehicle: Vehicle) -> str:
        return f"Insert {vehicle.node_by_id[self.node].title}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        wire, middle = vehicle.wire_by_id[self.wire], End(self.node)
        lead = new_wire(vehicle, wire.source, middle)
        return Add(wires=(lead,)).apply(with_wires(vehicle, replace(wire, source=middle)))


@dataclass(frozen=True)
class Dissolve:
    """Delete nodes, joining what fed them to what they fed, with the weights multiplied."""

    ids: frozenset[str]

    def title(self, vehicle: Vehicle) -> str:
        return f"Take out {named(vehicle, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        for id_ in sorted(self.ids & vehicle.node_by_id.keys()):
            leads = [w for w in vehicle.wires if w.target.node == id_ != w.source.node]
            tails = [w for w in vehicle.wires if w.source.node == id_ != w.target.node]
            check_size(wires=len(leads) * len(tails))
            taken, extra = set(vehicle.taken), []
            for lead in leads[1:]:
                for tail in tails:
                    new_id = claim_id(wire_stem(lead.source, tail.target), taken)
                    extra.append(replace(_joined(lead, tail), id=new_id))
            vehicle = with_wires(vehicle, *(_joined(a, b) for a in leads[:1] for b in tails))
            vehicle = Add(wires=tuple(extra)).apply(Remove(frozenset({id_})).apply(vehicle))
        return Remove(self.ids).apply(vehicle)


def _joined(lead: Wire, tail: Wire) -> Wire:
    weight = min(max(float(f"{lead.weight * tail.weight:.15g}"), WEIGHT.low), WEIGHT.high)
    return replace(tail, source=lead.source, weight=weight, muted=lead.muted or tail.muted)


def can_become(node: Node, type_: str) -> bool:
    part = CATALOGUE[type_]
    ports_fit = part.input_names(part.defaults) == node.inputs and not node.is_circuit
    return node.part not in (None, part) and CATALOGUE[node.type].group == part.group and ports_fit


def _suits(part: Part, name: str, value: object) -> bool:
    parameter = part.parameter(name)
    try:
        return parameter is not None and parameter.read(value) == value
    except InputError:
        return False


@dataclass(frozen=True)
class ChangeKind:
    """The node keeps its id, its wires, and each setting of its own that the new part shares."""

    id: str
    type: str

    def title(self, vehicle: Vehicle) -> str:
        return f"Change {vehicle.node_by_id[self.id].title} to {CATALOGUE[self.type].title}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        old, part = vehicle.node_by_id[self.id], CATALOGUE[self.type]
        usual = CATALOGUE[old.type].defaults
        shared = {
            n: v for n, v in old.params.items() if v != usual.get(n, v) and _suits(part, n, v)
        }
        unknown = {n: v for n, v in old.params.items() if n not in usual and n not in part.defaults}
        node = replace(old, type=self.type, params={**part.defaults, **shared, **unknown})
        middle = node.outputs[len(node.outputs) // 2] if node.outputs else MAIN
        moved = (
            replace(wire, source=End(node.id, middle))
            for wire in vehicle.wires
            if wire.source.node == node.id and wire.source.port not in node.outputs
        )
        vehicle = with_wires(with_nodes(vehicle, node), *moved)
        check_size(rays=total_rays(vehicle.nodes))
        return vehicle


@dataclass(frozen=True)
class Mute:
    """Mute nodes and wires, or if all of them are muted, unmute them."""

    ids: Collection[str]

    def title(self, vehicle: Vehicle) -> str:
        return f"{'Mute' if self._muting(vehicle) else 'Unmute'} {named(vehicle, self.ids)}"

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
    ids: Collection[str]

    def title(self, vehicle: Vehicle) -> str:
        nodes = self._nodes(vehicle)
        verb = "Stop bypassing" if all(node.bypassed for node in nodes) else "Bypass"
        return f"{verb} {named(vehicle, [node.id for node in nodes])}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        if not (nodes := self._nodes(vehicle)):
            raise InputError("only a part with one input and one output can be bypassed; mute it")
        bypassed = not all(node.bypassed for node in nodes)
        return with_nodes(vehicle, *(replace(node, bypassed=bypassed) for node in nodes))

    def _nodes(self, vehicle: Vehicle) -> list[Node]:
        return [n for n in vehicle.nodes if n.id in self.ids and n.part and n.part.passes_through]
