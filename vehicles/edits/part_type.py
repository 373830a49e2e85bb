"""The edit that turns a node into another type of part."""

from dataclasses import dataclass, replace

from braitenberg.nodes.declare.part import MAIN, Part
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.edits.edit import with_nodes, with_wires
from braitenberg.vehicles.model.vehicle import Vehicle, check_size, total_rays


def can_change_type(node: Node, type_: str) -> bool:
    """Whether a node can change to this type: another of its group, with the same inputs."""
    part = CATALOGUE[type_]
    ports_fit = part.input_names(part.defaults) == node.inputs and not node.is_circuit
    return node.part not in (None, part) and CATALOGUE[node.type].group == part.group and ports_fit


def _suits(part: Part, name: str, value: object) -> bool:
    """Whether a part has a parameter of this name that takes this value as it is."""
    parameter = part.parameter(name)
    try:
        return parameter is not None and parameter.read(value) == value
    except InputError:
        return False


@dataclass(frozen=True)
class ChangePartType:
    """The edit that changes a node's type.

    The node keeps its id, its wires, and each setting of its own that the new part shares.
    """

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
