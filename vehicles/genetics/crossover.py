"""A child of two parents: one of them, with some motors driven as they are in the other."""

from dataclasses import replace
from random import Random

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import Node
from braitenberg.vehicles.edits.fragments import fragment_of, pasted
from braitenberg.vehicles.genetics.pruning import idle_nodes, without_ids
from braitenberg.vehicles.model.vehicle import Vehicle


def cross_parents(mother: Vehicle, father: Vehicle, rng: Random) -> Vehicle:
    """The mother, with one motor and all that drives it taken from the father.

    A motor goes with its twin. Raises `InputError` if the father has none to give.
    """
    motors = [node.part for node in father.nodes if node.part and node.part.is_motor]
    if not motors:
        raise InputError("the father has no motor")
    motor = rng.choice(motors)
    types = (motor.type, motor.mirror_type)
    given = father.graph().reaching([node.id for node in father.nodes if node.type in types])
    if any(father.node_by_id[id_].inside for id_ in given):
        raise InputError("a circuit cannot be given in part")
    child = without_ids(mother, [node.id for node in mother.nodes if node.type in types])
    child = without_ids(child, idle_nodes(child))
    fragment = fragment_of(father, given)
    paste = pasted(child, fragment, (0.0, 0.0))
    shared = {
        copy.id: node.id
        for node, copy in zip(fragment.nodes, paste.nodes, strict=True)
        if _is_the_same_sensor(node, child.node_by_id.get(node.id))
    }
    wires = (
        replace(wire, source=wire.source._replace(node=shared[wire.source.node]))
        if wire.source.node in shared
        else wire
        for wire in paste.wires
    )
    nodes = tuple(node for node in paste.nodes if node.id not in shared)
    return replace(paste, nodes=nodes, wires=tuple(wires)).apply(child)


def _is_the_same_sensor(ours: Node, theirs: Node | None) -> bool:
    """Whether both parents have a sensor from one ancestor, though its numbers may differ."""
    if theirs is None or ours.part is None or ours.inputs or theirs.inside:
        return False
    words = [each.name for each in ours.part.parameters if not isinstance(each, Number)]
    return (ours.type, ours.outputs) == (theirs.type, theirs.outputs) and all(
        ours.params[name] == theirs.params[name] for name in words
    )
