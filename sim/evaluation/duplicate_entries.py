"""Which entries are the same vehicle under other names."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

from braitenberg.nodes.graph.elements import Wire
from braitenberg.nodes.graph.graph import Graph
from braitenberg.sim.evaluation.entries import Entry

HASH_ROUNDS = 8


def duplicates_among(entries: Sequence[Entry]) -> list[list[int]]:
    """For each entry, the indexes of the others with the same wiring."""
    wirings = [wiring_digest(entry.program.graph) for entry in entries]
    holders = defaultdict(list)
    for index, wiring in enumerate(wirings):
        holders[wiring].append(index)
    return [[at for at in holders[wiring] if at != own] for own, wiring in enumerate(wirings)]


def wiring_digest(graph: Graph) -> str:
    """A digest that ids, labels, layout and the order in the file make no difference to.

    Each round folds into a node's digest those of the nodes that feed it.
    """
    digests = {
        id_: _digest(
            node.running_part.type, [value + 0.0 for value in node.running_part.packed(node.params)]
        )
        for id_, node in graph.nodes.items()
    }

    def carried(wire: Wire) -> tuple[str, int, str, float]:
        port = graph.nodes[wire.source.node].outputs.index(wire.source.port)
        return digests[wire.source.node], port, wire.target.port, wire.gain

    def folded(id_: str) -> str:
        inflow = sorted(carried(wire) for wire in graph.wires_into[id_] if wire.gain)
        return _digest(digests[id_], digests.get(graph.gates.get(id_, "")), inflow)

    for _ in range(HASH_ROUNDS):
        digests = {id_: folded(id_) for id_ in graph.nodes}
    return _digest(sorted(digests.values()))


def _digest(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()
