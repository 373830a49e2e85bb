"""The kernels that run a program for one tick."""

import math

from braitenberg.nodes.program.dispatch import commit_part, step_part
from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import UNSEEN, Bus
from braitenberg.nodes.runtime.kernel import Floats, Record, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def sum_wires(node: Record, code: Code, bus: Bus) -> None:
    """Add each of a node's wires to its input, which must start at zero."""
    for index in range(node["wires"], node["wires_end"]):
        wire = code.wires[index]
        bus.signals[wire["target"]] += bus.signals[wire["source"]] * wire["weight"]


@kernel
def run_program(code: Code, bus: Bus, percept: Percept, levels: Floats) -> None:
    """Settle the graph, update its memories, and sum each type of motor into `levels`."""
    clear(bus.signals)
    for index in range(len(code.nodes)):
        node = code.nodes[index]
        if not node["delayed"]:
            sum_wires(node, code, bus)
        step_part(node, bus, percept)
        if len(code.held):
            for place in range(node["outputs"], node["end"]):
                if not math.isnan(code.held[place]):
                    bus.signals[place] = code.held[place]
    for index in range(len(code.remembering)):
        node = code.nodes[code.remembering[index]]
        if node["delayed"]:
            sum_wires(node, code, bus)
        commit_part(node, bus, percept)
    clear(levels)
    for index in range(len(code.motors)):
        motor = code.motors[index]
        levels[motor["channel"]] += bus.signals[motor["signal"]]


@kernel
def clear(values: Floats) -> None:
    for index in range(len(values)):
        values[index] = 0.0


@rare_kernel
def switch_off(code: Code, bus: Bus) -> None:
    """Silence a destroyed vehicle, and wipe all but its lasting memories."""
    clear(bus.signals)
    for index in range(len(code.remembering)):
        node = code.nodes[code.remembering[index]]
        for cell in range(node["lasting"], node["memory_size"]):
            bus.memory[node["memory"] + cell] = 0.0
    clear(bus.readings)
    for index in range(len(bus.sensed)):
        bus.sensed[index] = UNSEEN
        bus.distances[index] = math.inf
