"""Constant folding: working out once whatever a vehicle would work out alike on every tick."""

from collections import defaultdict
from dataclasses import replace

from braitenberg.nodes.graph.elements import WEIGHT, End, Node, Wire
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.graph.response import VOID
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.evaluator import evaluate
from braitenberg.vehicles.model.vehicle import Vehicle

PURE_PARTS = ("constant", "inverter", "modulator", "maximum", "product", "formula", "neuron")
"""Unless one is delayed, its output follows from its present inputs alone."""


def with_constants_folded(vehicle: Vehicle) -> Vehicle:
    """The vehicle with a constant for each steady node, and one steady wire at most to an input.

    What is steady at a quick neuron goes into its bias. Nodes may be left with nothing to do.
    """
    values = _steady_values(vehicle.graph())
    nodes = dict(vehicle.node_by_id)
    for id_, value in values.items():
        if nodes[id_].type != "constant":
            nodes[id_] = replace(nodes[id_], type="constant", params={"value": value})
    steady: dict[End, list[Wire]] = defaultdict(list)
    wires = {wire.id: wire for wire in vehicle.wires if wire.target.node not in values}
    for wire in wires.values():
        if wire.source.node in values:
            steady[wire.target].append(wire)
    for end, own in steady.items():
        total, target = sum(values[each.source.node] * each.gain for each in own), nodes[end.node]
        kept = max(own, key=lambda wire: abs(values[wire.source.node]))
        weight = total / (values[kept.source.node] or 1.0)
        if abs(weight) + abs(total) + abs(target.params.get("bias", 0)) > WEIGHT.high:
            continue
        if target.type == "neuron" and _is_pure(target):
            bias = target.params["bias"] + total
            nodes[end.node] = replace(target, params={**target.params, "bias": bias})
        elif len(own) > 1:
            own.remove(kept)
            wires[kept.id] = replace(kept, weight=weight, muted=False)
        else:
            continue
        for wire in own:
            del wires[wire.id]
    return replace(vehicle, nodes=tuple(nodes.values()), wires=tuple(wires.values()))


def _is_pure(node: Node) -> bool:
    return node.type in PURE_PARTS and not (node.is_delayed or node.muted or node.bypassed)


def _steady_values(graph: Graph) -> dict[str, float]:
    """The output of each node that depends on nothing but constants."""
    steady: dict[str, Node] = {}
    for node in graph.order:
        sources = {wire.source.node for wire in graph.wires_into[node.id]}
        if _is_pure(node) and sources <= steady.keys():
            steady[node.id] = replace(node, inside="")
    wires = [wire for wire in graph.wires if wire.target.node in steady]
    program = build_program(Graph(steady.values(), wires, graph.body))
    signals = evaluate(program, VOID, program.new_bus().memory).signals
    return {id_: float(signals[program.outputs[End(id_)]]) for id_ in steady}
