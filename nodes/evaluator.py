"""The plain evaluator: a walk over the networkx graph that changes nothing in a run."""

from collections.abc import Iterable

import numpy as np

from braitenberg.nodes.bus import Bus
from braitenberg.nodes.catalogue import CATALOGUE
from braitenberg.nodes.elements import End, Node
from braitenberg.nodes.kernel import Floats
from braitenberg.nodes.percept import ARENA, MAX_CORNERS, OBJECT, POSE, Percept
from braitenberg.nodes.program import Program

_VOID = Percept(
    pose=np.zeros(1, POSE)[0],
    arena=np.zeros(1, ARENA)[0],
    objects=np.zeros(0, OBJECT),
    outlines=np.zeros((0, MAX_CORNERS, 2)),
    roster=np.zeros(0, np.uint32),
)


def evaluate(program: Program, percept: Percept, memory: Floats) -> Bus:
    """Every signal of one tick, given the memory that the tick began with."""
    graph, bus = program.graph, program.new_bus()
    bus.memory[:] = memory
    outputs: dict[End, float] = {}
    forced = {program.outputs[end]: value for end, value in program.forces.items()}

    def sum_inputs(node: Node) -> None:
        totals = dict.fromkeys(node.inputs, 0.0)
        for wire in graph.feeds[node.id]:
            totals[wire.target.port] += outputs[wire.source] * wire.gain
        row = program.row(node.id)
        bus.signals[row["inputs"] : row["outputs"]] = list(totals.values())

    for node in graph.order:
        part = node.acting
        if not part.delayed:
            sum_inputs(node)
        part.step(program.row(node.id), bus, percept)
        for end in (End(node.id, port) for port in node.shown):
            place = program.outputs[end]
            bus.signals[place] = forced.get(place, bus.signals[place])
            outputs[end] = float(bus.signals[place])
    for node in graph.order:
        if node.acting.delayed:
            sum_inputs(node)
    return bus


def response(node: Node, inputs: Iterable[float]) -> list[float]:
    """What a node with one input, one output and no memory gives for each of these inputs."""
    part = CATALOGUE[node.type]
    row, none = {"params": 0, "inputs": 0, "outputs": 1}, np.zeros(0)
    params = np.array(part.packed(node.params), np.float64)
    bus = Bus(params, np.zeros(2), none, none, none, none.astype(np.int64))
    outputs = []
    for value in inputs:
        bus.signals[row["inputs"]] = value
        part.step(row, bus, _VOID)
        outputs.append(float(bus.signals[row["outputs"]]))
    return outputs
