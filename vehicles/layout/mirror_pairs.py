"""Which nodes face each other across the centre line, judged by the wiring and not by places."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from braitenberg.nodes.graph.elements import Node, Wire
from braitenberg.nodes.graph.graph import Graph
from braitenberg.vehicles.model.twins import has_a_side, mirror_image, signature

MOST_ROUNDS = 6
Colours = dict[tuple[str, bool], int]
"""A number for each node as it is, and as it is in the mirror. Equal numbers look alike."""


def mirror_pairs(graph: Graph) -> dict[str, str]:
    """Each node's counterpart, which is itself if it looks the same in a mirror.

    The closest likenesses are paired first, so a vehicle that is nearly symmetric still has most.
    """
    pairs: dict[str, str] = {}
    exact, loose = list(_refined(graph, True)), list(_refined(graph, False))
    sided = [id_ for id_, node in graph.nodes.items() if has_a_side(node)]
    rounds = [(exact[-1], list(graph.nodes)), *((each, list(graph.nodes)) for each in loose[:0:-1])]
    for colours, ids in (*rounds, (loose[0], sided)):
        free: dict[int, list[str]] = defaultdict(list)
        for id_ in sorted(set(ids) - pairs.keys()):
            free[colours[id_, False]].append(id_)
        for members in free.values():
            for ours, theirs in zip(members, free.get(colours[members[0], True], ()), strict=False):
                pairs[ours], pairs[theirs] = theirs, ours
    return pairs


def _refined(graph: Graph, exact: bool) -> Iterator[Colours]:
    """Colours by the node alone, and then by ever more distant neighbours.

    Unless `exact`, weights and the settings of parts with no side are left out.
    """
    looks: dict[tuple[str, bool], Hashable] = {
        (id_, flipped): signature(mirror_image(node) if flipped else node)
        if exact or has_a_side(node)
        else node.type
        for id_, node in graph.nodes.items()
        for flipped in (False, True)
    }
    links: dict[tuple[str, bool], list[tuple[str, str]]] = defaultdict(list)
    for wire in (wire for wires in graph.wires_into.values() for wire in wires):
        for flipped in (False, True):
            kind = _kind_of(wire, graph.nodes[wire.source.node], flipped, exact)
            links[wire.source.node, flipped].append((f"to {kind}", wire.target.node))
            links[wire.target.node, flipped].append((f"from {kind}", wire.source.node))
    for _ in range(MOST_ROUNDS):
        numbers: dict[Hashable, int] = {}
        colours = {key: numbers.setdefault(look, len(numbers)) for key, look in looks.items()}
        yield colours
        looks = {
            key: (colour, *sorted((kind, colours[other, key[1]]) for kind, other in links[key]))
            for key, colour in colours.items()
        }


def _kind_of(wire: Wire, source: Node, flipped: bool, exact: bool) -> str:
    port, part = wire.source.port, source.part
    if flipped and part and port:
        image = part.mirror(source.params) if has_a_side(source) else source.params
        port = part.mirror_port(source.params, image, port) or port
    return f"{port} {wire.target.port} {abs(wire.weight) * exact}"
