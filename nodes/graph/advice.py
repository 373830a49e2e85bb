"""Warnings about wiring that runs, but cannot do what it was surely meant to."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

import networkx as nx

from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.declare.spans import ANYTHING, Span, SpanQuery
from braitenberg.nodes.graph.checks import node_place
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.graph.response import response_curve
from braitenberg.nodes.parts.ergotrix import ERGOTRIX

CONTACT_GAP = 1e-7
"""A gap, as a share of a sensor's range, that is as good as contact."""


def advice(graph: Graph) -> Iterator[Problem]:
    """Warnings of motors that never fire or that cancel, and those that parts give themselves.

    The graph must have no faults.
    """
    motors: dict[str, list[Node]] = defaultdict(list)
    for node in (graph.nodes[id_] for id_ in graph.motors):
        if graph.wires_into[node.id] and not node.muted:
            motors[node.type].append(node)
    for id_ in graph.gates:  # an enable input may make anything of a level
        motors.pop(graph.nodes[id_].type, None)
    order = sources_first(graph) if motors else []
    yield from _weak_triggers(graph, order, motors)
    yield from _cancelling(graph, order, motors)
    yield from _own_advice(graph)
    yield from _echoes(graph)


def _echoes(graph: Graph) -> Iterator[Problem]:
    """A warning for each Ergotrix that could take its own recall for an experience."""
    beads = [node for node in graph.nodes.values() if node.running_part is ERGOTRIX]
    loops = nx.strongly_connected_components(graph.links) if beads else ()
    loop_of = {id_: number for number, loop in enumerate(loops) for id_ in loop}
    for node in beads:
        for wire in graph.wires_into[node.id]:
            port = wire.target.port
            if port != "recall" and wire.gain and loop_of[wire.source.node] == loop_of[node.id]:
                message = (
                    f"its own output comes back to {port}, so it can learn from what it only "
                    "recalls; wire thoughts to recall, and senses to cue and next"
                )
                yield Problem(message, node_place(node.id), "warning", nodes=(node.id,))
                break


def _own_advice(graph: Graph) -> Iterator[Problem]:
    """The warnings that parts give about their own parameters."""
    advisers = [node for node in graph.nodes.values() if node.running_part.advise]
    spans = signal_spans(graph, sources_first(graph), 0.0) if advisers else {}
    for node in advisers:
        inputs: dict[str, Span] = {}
        for wire in graph.wires_into[node.id]:
            low, high = inputs.get(wire.target.port, Span(0.0, 0.0))
            carried = spans[wire.source].times(wire.gain)
            inputs[wire.target.port] = Span(low + carried.low, high + carried.high)
        for message in (
            node.running_part.advise(node.params, inputs) if node.running_part.advise else ()
        ):
            yield Problem(message, node_place(node.id), "warning", nodes=(node.id,))


def sources_first(graph: Graph) -> list[Node]:
    """The nodes, each after those that feed it.

    Delayed parts too come after their sources, except within a loop.
    """
    if graph.within_tick is graph.links:
        return graph.order
    depth = {id_: number for number, layer in enumerate(graph.layers()) for id_ in layer}
    return sorted(graph.order, key=lambda node: depth[node.id])


def signal_spans(graph: Graph, nodes: list[Node], gap: float) -> dict[End, Span]:
    """Bounds on every signal of these nodes, which must come sources first.

    They may be too wide but never too narrow, so that a warning is never false.
    """
    spans: dict[End, Span] = {}
    for node in nodes:
        low = high = 0.0
        for wire in graph.wires_into[node.id]:
            carried = spans.get(wire.source, ANYTHING).times(wire.gain)
            low, high = low + carried.low, high + carried.high
        part = node.running_part
        for port in node.signal_names:
            if part.plotted:
                if node.is_delayed:  # it starts from nothing
                    low, high = min(low, 0.0), max(high, 0.0)
                inner = [x for x in part.knots(node.params) if low < x < high]
                just_before = [max(low, x - 1e-12) for x in (*inner, high)]  # a curve may jump
                outputs = response_curve(node, [low, high, *inner, *just_before])
                span = Span(min(outputs), max(outputs))
            else:
                span = part.span(node.params, SpanQuery(port, Span(low, high), gap))
            spans[End(node.id, port)] = span
    return spans


def _weak_triggers(
    graph: Graph, order: list[Node], motors: dict[str, list[Node]]
) -> Iterator[Problem]:
    """Warnings of motors, such as the cannon, whose input cannot reach their firing level."""
    triggers = [nodes for nodes in motors.values() if nodes[0].running_part.fires_at]
    upstream = graph.reaching([node.id for nodes in triggers for node in nodes])
    relevant = [node for node in order if node.id in upstream]
    apart = signal_spans(graph, relevant, CONTACT_GAP)
    for nodes in triggers:
        level = nodes[0].running_part.fires_at or 0.0
        wires = [wire for node in nodes for wire in graph.wires_into[node.id]]
        if sum(apart[End(node.id)].high for node in nodes) >= level or all(w.muted for w in wires):
            continue
        touching = signal_spans(graph, relevant, 0.0)
        most = sum(touching[End(node.id)].high for node in nodes)
        if most >= level:
            message = f"its input reaches {level:g} only on contact, which is too late to fire"
        else:
            message = f"its input never reaches {level:g} (at most {most:.6g}), so it never fires"
        sightings = tuple(
            wire.id
            for wire in graph.wires_into[nodes[0].id]
            if wire.gain > 0 and touching[wire.source].low <= 0 < touching[wire.source].high
        )
        yield Problem(
            f"{message}; {'put a binary modulator before it' if sightings else 'raise a weight'}",
            node_place(nodes[0].id),
            "warning",
            nodes=(nodes[0].id,),
            wires=sightings,
            fix="binary" if sightings else "",
        )


def _cancelling(
    graph: Graph, order: list[Node], motors: dict[str, list[Node]]
) -> Iterator[Problem]:
    """Warnings of opposed motors, or of the wires into one motor, that cancel exactly.

    Nodes that do the same thing to the same inputs get one number, and so do their signals.
    """
    numbers: dict[Hashable, int] = {}
    number_of: dict[str, int] = {}

    def inflow(node: Node) -> frozenset[tuple[Hashable, float]]:
        weights: dict[Hashable, float] = defaultdict(float)
        for wire in graph.wires_into[node.id]:
            source = number_of.get(wire.source.node, wire.source.node)
            weights[source, wire.source.port, wire.target.port] += wire.gain
        return frozenset((source, weight) for source, weight in weights.items() if weight)

    for node in order:
        own = node.id if node.params.get("noise") else None
        key = (node.running_part.type, repr(node.params), own, inflow(node))
        number_of[node.id] = numbers.setdefault(key, len(numbers))
    for nodes in motors.values():
        rivals = motors.get(nodes[0].running_part.opposes, [])
        pushes, pulls = (Counter(filter(None, map(inflow, side))) for side in (nodes, rivals))
        if pushes and pushes == pulls:
            message = (
                f"it and {rivals[0].running_part.title} always get the same level, so they cancel "
                "exactly; change a weight, or drive them from different sensors"
            )
            ids = tuple(node.id for node in (*nodes, *rivals))
            yield Problem(message, node_place(ids[0]), "warning", nodes=ids)
        for node in nodes:
            if not inflow(node) and any(wire.gain for wire in graph.wires_into[node.id]):
                message = "its wires cancel exactly, so it stays off; change a weight"
                yield Problem(message, node_place(node.id), "warning", nodes=(node.id,))
