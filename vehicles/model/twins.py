"""Twins: the nodes and wires that mirror each other. They are worked out, and never stored."""

import copy
from collections import defaultdict
from collections.abc import Container
from dataclasses import replace
from functools import cached_property

import numpy as np

from braitenberg.nodes.declare.sides import other_side
from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.maths import distance, lengths
from braitenberg.vehicles.model.vehicle import Vehicle

NEAR = 40.0
"""How far a card may be from the centre line, or from a mirrored place, and still be on it."""


def mirror_image(node: Node) -> Node:
    """The node as it would be on the other side of the vehicle, under the same id."""
    part, (x, y) = node.part, node.position
    return replace(
        node,
        type=(part.mirror_type if part else "") or node.type,
        params=part.mirror(node.params) if part else node.params,
        label=other_side(node.label),
        position=(0.0 - x, y),
    )


def signature(node: Node) -> str:
    """A key for what a node does, leaving out its ports, which are matched one by one."""
    names = node.part.defaults if node.part else ()
    settings = [node.params[name] for name in names if name != "outputs"]
    return repr((node.type, [value + 0.0 if type(value) is float else value for value in settings]))


def has_a_side(node: Node) -> bool:
    """Whether its mirror image would do something else, as a left sensor's or wheel's does."""
    return signature(node) != signature(mirror_image(node))


def serves_both_sides(node: Node) -> bool:
    """Whether a copy on the other side would add nothing."""
    is_motor = node.part is not None and node.part.is_motor
    return node.is_circuit or (not has_a_side(node) and (is_motor or abs(node.position[0]) <= NEAR))


class Twins:
    """The pairs of nodes and of wires in a vehicle that are each other's mirror images.

    A node that is the same from both sides, like thrust, is its own twin.
    """

    def __init__(self, vehicle: Vehicle) -> None:
        self.nodes: dict[str, str] = {}
        self.wires: dict[str, str] = {}
        graph = vehicle.graph()
        self._pair_nodes(graph)
        self._pair_wires(vehicle)

    def copy(self) -> "Twins":
        other = copy.copy(self)
        other.nodes, other.wires = dict(self.nodes), dict(self.wires)
        return other

    def of(self, id_: str) -> str | None:
        """The twin, if it is another node or wire."""
        twin = self.nodes.get(id_) or self.wires.get(id_)
        return None if twin == id_ else twin

    def pair(self, a: str, b: str) -> None:
        self.nodes[a], self.nodes[b] = b, a

    def image_of(self, wire: Wire, vehicle: Vehicle) -> Wire | None:
        """The wire between the twins of its ends, if they both have one."""
        nodes = vehicle.node_by_id
        source = nodes[wire.source.node]
        twin = nodes.get(self.nodes.get(source.id, ""))
        target = self.nodes.get(wire.target.node, "")
        if twin is None or target not in nodes:
            return None
        port, weight = wire.source.port, wire.weight
        if source.part:
            mirrored = source.part.mirror_port(source.params, twin.params, port)
            if mirrored is None or mirrored not in twin.outputs:
                return None
            port, weight = mirrored, weight * source.part.mirror_sign(source.params, port) + 0.0
        start, stop = End(twin.id, port), End(target, wire.target.port)
        bends = tuple((0.0 - x, y) for x, y in wire.bends)
        return replace(wire, source=start, target=stop, weight=weight, bends=bends)

    def _pair_nodes(self, graph: Graph) -> None:
        """Pair each node with the nearest free one that does the mirror image of what it does.

        A node with no side of its own must also be fed by the mirror images of its inputs.
        """
        sided = {node.id for node in graph.nodes.values() if has_a_side(node)}
        alike: dict[object, _Crowd] = defaultdict(_Crowd)
        for node in graph.nodes.values():
            alike[signature(node), node.id in sided or _sources(graph, node)].nodes.append(node)
        for node in (graph.nodes[id_] for layer in graph.layers() for id_ in layer):
            if node.id in self.nodes:
                continue
            image, is_sided = mirror_image(node), node.id in sided
            fed_by = is_sided or self._mirrored_sources(graph, node)
            twin = alike[signature(image), fed_by].nearest(image.position, node, self.nodes)
            if not is_sided:
                twin = _plain_twin(node, twin, fed_alike=fed_by == _sources(graph, node))
            if twin:
                self.pair(node.id, twin.id)

    def _mirrored_sources(self, graph: Graph, node: Node) -> frozenset[End | None]:
        ends: set[End | None] = set()
        for end in _sources(graph, node):
            source, twin = graph.nodes[end.node], graph.nodes.get(self.nodes.get(end.node, ""))
            port = (
                source.part.mirror_port(source.params, twin.params, end.port)
                if twin and source.part
                else None
            )
            ends.add(End(twin.id, port) if twin and port is not None else None)
        return frozenset(ends)

    def _pair_wires(self, vehicle: Vehicle) -> None:
        between: dict[tuple[End, End], list[Wire]] = defaultdict(list)
        for wire in vehicle.wires:
            between[wire.source, wire.target].append(wire)
        for wire in vehicle.wires:
            if wire.id not in self.wires and (image := self.image_of(wire, vehicle)):
                free = [w for w in between[image.source, image.target] if w.id not in self.wires]
                if free:
                    weight = image.weight
                    twin = min(free, key=lambda w: (w is not wire, abs(w.weight - weight)))
                    self.wires[wire.id], self.wires[twin.id] = twin.id, wire.id


class _Crowd:
    """Nodes that are alike, among which a twin is sought by its place."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []

    @cached_property
    def _places(self) -> Floats:
        return np.array([node.position for node in self.nodes]).reshape(-1, 2).T.copy()

    def nearest(self, place: tuple[float, float], but: Node, paired: Container[str]) -> Node | None:
        """The nearest that is not paired yet. Those that are found to be are struck off."""
        xs, ys = self._places
        gaps = lengths(xs - place[0], ys - place[1])
        while len(gaps) and gaps[at := gaps.argmin()] < np.inf:
            if self.nodes[at].id in paired:
                xs[at] = np.inf
            elif self.nodes[at] is not but:
                return self.nodes[at]
            gaps[at] = np.inf
        return None


def _plain_twin(node: Node, nearest: Node | None, fed_alike: bool) -> Node | None:
    """The twin of a node with no side. If both have the same inputs, their places must say so."""
    opposite = (0.0 - node.position[0], node.position[1])
    facing = nearest and distance(nearest.position, opposite) <= NEAR < abs(opposite[0])
    if nearest and (facing or not fed_alike):
        return nearest
    return node if fed_alike or serves_both_sides(node) else None


def _sources(graph: Graph, node: Node) -> frozenset[End]:
    """The outputs that feed a node, leaving out feedback, whose twins cannot be known yet."""
    return frozenset(w.source for w in graph.wires_into[node.id] if not graph.in_one_loop(w))


_last: list[tuple[Vehicle, Twins]] = []


def twins_of(vehicle: Vehicle) -> Twins:
    """A vehicle's twins, as a copy that the caller may change.

    A drag asks about the same vehicle on every frame, so the last answer is kept.
    """
    if not _last or _last[0][0] is not vehicle:
        _last[:] = [(vehicle, Twins(vehicle))]
    return _last[0][1].copy()
