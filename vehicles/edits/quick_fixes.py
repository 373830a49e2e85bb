"""The edits that mend a problem at one click."""

from dataclasses import replace

from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.graph.elements import End, Wire
from braitenberg.vehicles.edits.basic import Add
from braitenberg.vehicles.edits.edit import CompoundEdit, Edit, new_node
from braitenberg.vehicles.edits.rewiring import Reconnect
from braitenberg.vehicles.layout.free_space import FreeSpace
from braitenberg.vehicles.model.ids import fresh_id, wire_stem
from braitenberg.vehicles.model.vehicle import Vehicle

FIX_TITLES = {"delay": "Insert a delay", "binary": "Insert a binary modulator"}


def quick_fix(vehicle: Vehicle, problem: Problem) -> Edit:
    """The edit that a problem's `fix` names."""
    wires = [vehicle.wire_by_id[id_] for id_ in problem.wires]
    places = vehicle.places
    # In a loop, the wire that runs furthest back up the canvas is the one that closes it.
    last = max(wires, key=lambda wire: places[wire.source.node][1] - places[wire.target.node][1])
    (ax, ay), (bx, by) = places[last.source.node], places[last.target.node]
    if problem.fix == "delay":
        node = new_node(vehicle, "delay", (0.0, 0.0))
        ends = last.source.node, last.target.node
        wires = [wire for wire in wires if (wire.source.node, wire.target.node) == ends]
    else:
        node = new_node(vehicle, "modulator", (0.0, 0.0), curve="binary")
    node = replace(node, inside=vehicle.node_by_id[last.target.node].inside)
    node = replace(
        node, position=FreeSpace(vehicle.nodes).claim(node, ((ax + bx) / 2, (ay + by) / 2))
    )
    onward = Wire(
        fresh_id(wire_stem(End(node.id), last.target), {*vehicle.taken, node.id}),
        End(node.id),
        last.target,
    )
    into = [Reconnect(wire.id, wire.source, End(node.id)) for wire in wires]
    return CompoundEdit([Add((node,), (onward,)), *into], FIX_TITLES[problem.fix])
