"""A vehicle's wiring as a networkx graph, and the questions that are asked of it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

import networkx as nx

from braitenberg.nodes.declare.bodies import body_named
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.graph.elements import Node, Wire
from braitenberg.nodes.graph.nesting import gates_of, with_muting_passed_down


class Graph:
    """A vehicle's nodes and wires, indexed for questions of order, loops and reach."""

    def __init__(
        self,
        nodes: Iterable[Node],
        wires: Iterable[Wire],
        body: str,
        like: "Graph | None" = None,
        chassis: Params | None = None,
    ) -> None:
        """Index these nodes and wires.

        If `like` turns out to be connected in the same way, its networkx graphs are shared.
        """
        self.body, self.chassis = body, chassis or {}
        self.built_body = body_named(body, chassis)
        self.unpruned: Graph | None = None
        """The graph that this was pruned from, if it was."""
        self.nodes = {node.id: node for node in nodes}
        if any(node.muted and node.is_circuit for node in self.nodes.values()):
            self.nodes = with_muting_passed_down(self.nodes)
        self.wires = sorted(wires, key=attrgetter("source", "weight", "id"))
        """In the order in which an input sums them, since float addition depends on order."""
        self.wires_into: dict[str, list[Wire]] = {id_: [] for id_ in self.nodes}
        """The wires into each node."""
        for wire in self.wires:
            self.wires_into[wire.target.node].append(wire)
        self.gates = gates_of(self.nodes, self.wires_into)
        """The circuit that enables each motor or circuit, for those that have one."""
        self._shape: object = (
            body,
            self.gates,
            {id_: node.shape for id_, node in self.nodes.items()},
            {wire.id: (wire.source, wire.target) for wire in self.wires},
        )
        self.links: nx.DiGraph[str]
        self.within_tick: nx.DiGraph[str]
        """The links along which a signal travels in one tick."""
        if like and like._shape == self._shape:
            self._shape, self.links, self.within_tick = like._shape, like.links, like.within_tick
            return
        self.links = self.within_tick = self._digraph(self.wires)
        if waiting := {id_ for id_, node in self.nodes.items() if node.is_delayed}:
            self.within_tick = self._digraph(w for w in self.wires if w.target.node not in waiting)

    def is_shaped_like(self, other: "Graph") -> bool:
        """Whether the two share their networkx graphs, by way of `like`."""
        return self.links is other.links

    def _digraph(self, wires: Iterable[Wire]) -> "nx.DiGraph[str]":
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(sorted(self.nodes))
        graph.add_edges_from((wire.source.node, wire.target.node) for wire in wires)
        graph.add_edges_from((gate, id_) for id_, gate in sorted(self.gates.items()))
        return graph

    @cached_property
    def motors(self) -> list[str]:
        return sorted(id_ for id_, node in self.nodes.items() if node.part and node.part.is_motor)

    @cached_property
    def order(self) -> list[Node]:
        """The order of evaluation: each node after all that it depends on.

        There must be no illegal loop.
        """
        known = self.within_tick.graph
        if "order" not in known:
            known["order"] = list(nx.topological_sort(self.within_tick))
        return [self.nodes[id_] for id_ in known["order"]]

    def illegal_loops(self) -> Iterator[list[Wire]]:
        """One loop, as its wires in order, from each set of nodes that feed one another.

        A loop that passes through a delayed part is legal.
        """
        graph = self.within_tick
        for members in nx.strongly_connected_components(graph):
            first = min(members)
            if len(members) > 1 or graph.has_edge(first, first):
                last = min(set(graph.predecessors(first)) & members)
                path = nx.shortest_path(graph, first, last)
                yield [
                    wire
                    for source, target in zip(path, [*path[1:], first], strict=True)
                    for wire in self.wires_into[target]
                    if wire.source.node == source
                ]

    def reaching(self, ids: list[str]) -> set[str]:
        """These nodes, and all that is upstream of them."""
        return {
            id_ for layer in nx.bfs_layers(self.links.reverse(copy=False), ids) for id_ in layer
        }

    def pruned(self, watched: Iterable[str] = ()) -> "Graph":
        """The graph without the nodes that reach neither a motor nor a node that is `watched`."""
        kept = self.reaching([*self.motors, *watched])
        if len(kept) == len(self.nodes):
            return self
        wires = [wire for wire in self.wires if wire.target.node in kept]
        nodes = (self.nodes[id_] for id_ in kept)
        gated = (replace(n, inside=self.gates.get(n.id, "")) if n.inside else n for n in nodes)
        graph = Graph(gated, wires, self.body, chassis=self.chassis)
        graph.unpruned = self.unpruned or self
        return graph

    def unreached_motors(self) -> list[str]:
        return [id_ for id_ in self.motors if not self.wires_into[id_]]

    @cached_property
    def _components(self) -> "nx.DiGraph[int]":
        """The graph with each set of nodes that feed one another drawn together into one."""
        return nx.condensation(self.links)

    def in_one_loop(self, wire: Wire) -> bool:
        """Whether a wire is part of a loop, legal or not."""
        component_of = self._components.graph["mapping"]
        return bool(component_of[wire.source.node] == component_of[wire.target.node])

    def would_loop(self, source: str, target: str) -> bool:
        """Whether a new wire between these nodes would close an illegal loop."""
        return not self.nodes[target].is_delayed and nx.has_path(self.within_tick, target, source)

    def layers(self) -> list[list[str]]:
        """Nodes by their depth from the sources. The members of a loop share a layer."""
        return [
            sorted(
                id_ for component in layer for id_ in self._components.nodes[component]["members"]
            )
            for layer in nx.topological_generations(self._components)
        ]
