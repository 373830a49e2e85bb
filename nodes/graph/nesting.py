"""Which nodes are inside which circuits."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.parts.circuit import MAX_NESTING


def enclosing_circuits(node: Node, nodes: Mapping[str, Node]) -> Iterator[Node]:
    """The circuits that a node is in, from the innermost out.

    It stops one beyond the deepest that is allowed.
    """
    for _ in range(MAX_NESTING + 1):
        if node.inside not in nodes:
            return
        node = nodes[node.inside]
        yield node


def inner_end(end: End, side: str, nodes: Mapping[str, Node]) -> End:
    """What a circuit's port stands for. Any other end stands for itself."""
    node = nodes.get(end.node)
    if node and node.is_circuit and end.port in node.params[f"{side}s"]:
        return End(*node.params[f"{side}s"][end.port].split(":"))
    return end


def with_muting_passed_down(nodes: Mapping[str, Node]) -> dict[str, Node]:
    """The nodes, with all that is inside a muted circuit muted too."""
    passed_down = dict(nodes)
    for id_, node in nodes.items():
        if not node.muted and any(each.muted for each in enclosing_circuits(node, nodes)):
            passed_down[id_] = replace(node, muted=True)
    return passed_down


def gates_of(nodes: Mapping[str, Node], feeds: Mapping[str, list[Wire]]) -> dict[str, str]:
    """For each motor and circuit, the nearest circuit round it whose `enable` is wired."""
    gates = {}
    for id_, node in nodes.items():
        if node.inside and (node.is_circuit or (node.part and node.part.is_motor)):
            wired = (each.id for each in enclosing_circuits(node, nodes) if feeds[each.id])
            if gate := next(wired, None):
                gates[id_] = gate
    return gates
