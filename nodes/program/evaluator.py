"""The plain evaluator: a walk over the networkx graph that changes nothing in a run."""

from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.program.dispatch import step_part
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.percept import Percept


def evaluate(program: Program, percept: Percept, memory: Floats) -> Bus:
    """Every signal of one tick, given the memory that the tick began with."""
    graph, bus = program.graph, program.new_bus()
    bus.memory[:] = memory
    outputs: dict[End, float] = {}
    forced = {program.outputs[end]: value for end, value in program.forces.items()}

    def sum_inputs(node: Node) -> None:
        totals = dict.fromkeys(node.inputs, 0.0)
        for wire in graph.wires_into[node.id]:
            totals[wire.target.port] += outputs[wire.source] * wire.gain
        row = program.row(node.id)
        bus.signals[row["inputs"] : row["outputs"]] = list(totals.values())

    for node in graph.order:
        if not node.is_delayed:
            sum_inputs(node)
        step_part(program.row(node.id), bus, percept)
        for end in (End(node.id, port) for port in node.signal_names):
            place = program.outputs[end]
            bus.signals[place] = forced.get(place, bus.signals[place])
            outputs[end] = float(bus.signals[place])
    for node in graph.order:
        if node.is_delayed:
            sum_inputs(node)
    return bus
