"""Finding and removing the nodes that cannot matter."""

from collections.abc import Collection

from braitenberg.vehicles.edits.basic import Remove
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.model.vehicle import Vehicle


def without_ids(vehicle: Vehicle, ids: Collection[str]) -> Vehicle:
    """The vehicle without these nodes and wires, whatever circuits they are in."""
    return WithinCircuit(None, Remove(frozenset(ids))).apply(vehicle) if ids else vehicle


def idle_nodes(vehicle: Vehicle, read: Collection[str] = ()) -> frozenset[str]:
    """Motors that nothing reaches, what reaches no other motor, and circuits of only such.

    Nodes that are `read` from outside count as motors.
    """
    graph = vehicle.graph()
    useful = graph.reaching(
        [*filter(graph.wires_into.get, graph.motors), *(graph.nodes.keys() & read)]
    )
    for id_ in list(useful):
        while id_ := vehicle.node_by_id[id_].inside:
            useful.add(id_)
    return frozenset(vehicle.node_by_id.keys() - useful)
