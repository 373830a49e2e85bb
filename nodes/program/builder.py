"""The one pass that turns a graph into a `Program`, and quick ways to alter a built one."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.checks import faults
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.graph.nesting import inner_end
from braitenberg.nodes.parts.registry import PART_NUMBERS
from braitenberg.nodes.program.program import MOTOR, WIRE, Code, Program
from braitenberg.nodes.runtime.bus import NODE, UNGATED
from braitenberg.nodes.runtime.kernel import Table


def build_program(graph: Graph) -> Program:
    """The program that runs a graph. Raises `InputError` if the graph has a fault."""
    _refuse_faults(graph)
    return _assemble(graph)


def _refuse_faults(graph: Graph) -> None:
    if problems := list(faults(graph)):
        raise InputError(problems)


def _assemble(graph: Graph) -> Program:
    inputs: dict[End, int] = {}
    outputs: dict[End, int] = {}
    params: list[float] = []
    rows = []
    memory = rays = wires = 0
    for node in graph.order:
        part = node.running_part
        first_input = len(inputs) + len(outputs)
        first_output = _allot(inputs, node, node.inputs, first_input)
        end = _allot(outputs, node, node.signal_names, first_output)
        size, feeds = part.memory(node.params), len(graph.wires_into[node.id])
        row = {
            "part": PART_NUMBERS[part.type],
            "key": zlib.crc32(node.id.encode()),
            "delayed": node.is_delayed,
            "params": len(params),
            "inputs": first_input,
            "outputs": first_output,
            "end": end,
            "memory": memory,
            "memory_size": size,
            "lasting": part.lasting(node.params),
            "gate": outputs[End(graph.gates[node.id])] if node.id in graph.gates else UNGATED,
            "rays": rays,
            "wires": wires,
            "wires_end": wires + feeds,
        }
        rows.append(tuple(row[name] for name in NODE.names or ()))
        params += part.packed(node.params)
        memory, rays, wires = memory + size, rays + node.ray_count, wires + feeds
    outputs |= {
        end: outputs.get(inner_end(end, "output", graph.nodes), place)
        for end, place in outputs.items()
        if graph.nodes[end.node].is_circuit
    }
    wire_ids, wire_table = _wire_table(graph, inputs, outputs)
    channels = BODIES[graph.body].motors
    places = {node.id: row for row, node in enumerate(graph.order)}
    motors = [
        (outputs[End(id_)], channels.index(graph.nodes[id_].type), places[id_])
        for id_ in graph.motors
    ]
    remembering = [row for row, node in enumerate(graph.order) if node.running_part.commit]
    code = Code(
        nodes=_frozen(rows, NODE),
        wires=wire_table,
        motors=_frozen(motors, MOTOR),
        remembering=_frozen(remembering, np.int64),
        params=_frozen(params, np.float64),
        held=_frozen([], np.float64),
    )
    return Program(
        graph=graph,
        code=code,
        rows=places,
        inputs=inputs,
        outputs=outputs,
        wire_ids=wire_ids,
        signal_count=len(inputs) + len(outputs),
        memory_size=memory,
        ray_count=rays,
        parts=frozenset(node.running_part.type for node in graph.order),
    )


def build_pruned_program(graph: Graph) -> Program:
    """A program of only the nodes that reach a motor, for games that nobody watches.

    A fault anywhere in the graph still raises `InputError`.
    """
    _refuse_faults(graph)
    return _assemble(graph.pruned())


def update_program(old: Program, graph: Graph) -> Program:
    """What `build_program` would give, but quickly when only numbers differ from `old`'s."""
    if not graph.is_shaped_like(old.graph):
        return build_program(graph)
    params = old.code.params.copy()
    for id_, node in graph.nodes.items():
        if node.params is not (was := old.graph.nodes[id_]).params:
            packed = node.running_part.packed(node.params)
            if node.is_circuit or _array_sizes(node) != _array_sizes(was):
                return build_program(graph)
            params[old.row(id_)["params"] :][: len(packed)] = packed
    wire_ids, wire_table = old.wire_ids, old.code.wires
    if graph.wires != old.graph.wires:
        wire_ids, wire_table = _wire_table(graph, old.inputs, old.outputs)
    code = old.code._replace(params=_frozen(params, np.float64), wires=wire_table)
    return replace(old, graph=graph, code=code, wire_ids=wire_ids)


def _array_sizes(node: Node) -> tuple[int, ...]:
    """How much of each array a node needs."""
    part, params = node.running_part, node.params
    return len(part.packed(params)), part.memory(params), part.lasting(params), node.ray_count


def with_forced_outputs(program: Program, forces: Mapping[End, float]) -> Program:
    """The program with these outputs held at these values."""
    forces = {end: value for end, value in forces.items() if end in program.outputs}
    if not forces:
        return program
    held = np.full(program.signal_count, np.nan)
    held[[program.outputs[end] for end in forces]] = list(forces.values())
    return replace(
        program, code=program.code._replace(held=_frozen(held, np.float64)), forces=forces
    )


def _wire_table(
    graph: Graph, inputs: Mapping[End, int], outputs: Mapping[End, int]
) -> tuple[tuple[str, ...], Table]:
    """The wires' ids and their records, in the order in which they are summed."""
    wires = [wire for node in graph.order for wire in graph.wires_into[node.id]]
    rows = [(wire.gain, outputs[wire.source], inputs[wire.target]) for wire in wires]
    return tuple(wire.id for wire in wires), _frozen(rows, WIRE)


def empty_program(body: str) -> Program:
    """The program of a body with no parts."""
    return build_program(Graph([], [], body))


def _allot(places: dict[End, int], node: Node, ports: tuple[str, ...], first: int) -> int:
    """Give a node's ports the signals from `first` on, and return the next free one."""
    for place, port in enumerate(ports, first):
        places[End(node.id, port)] = place
    return first + len(ports)


def _frozen(rows: Any, dtype: Any) -> Table:
    array = np.array(rows, dtype)
    array.flags.writeable = False
    return array
