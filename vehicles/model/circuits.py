"""The rules of circuits: what is in each, and a named port wherever a wire crosses a border."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import did_you_mean, quoted
from braitenberg.nodes.graph.checks import node_place
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.graph.nesting import enclosing_circuits, inner_end
from braitenberg.nodes.parts.circuit import ENABLE, MAX_NESTING
from braitenberg.vehicles.model.ids import fresh_id
from braitenberg.vehicles.model.vehicle import Note, Vehicle, check_size, total_rays

SIDES = ("input", "output")
LONGEST_PORT_NAME = 10
TOO_DEEP = f"circuits nest at most {MAX_NESTING} deep"


def ports_of(circuit: Node, side: str) -> dict[str, End]:
    """Each port's name, with the end inside that it stands for."""
    own = {circuit.id: circuit}
    return {
        name: inner_end(End(circuit.id, name), side, own) for name in circuit.params[f"{side}s"]
    }


def with_port_map(circuit: Node, side: str, ports: Mapping[str, End]) -> Node:
    """The circuit with these as its input ports, or as its output ports."""
    spelt = {name: str(end) for name, end in ports.items()}
    if list(spelt.items()) == list(circuit.params[f"{side}s"].items()):
        return circuit
    return replace(circuit, params={**circuit.params, f"{side}s": spelt})


def renamed_ports(node: Node, new_ids: Mapping[str, str]) -> Node:
    """The node, with a circuit's ports pointed at the new ids of the nodes inside it."""
    for side in SIDES if node.is_circuit else ():
        ports = {name: e._replace(node=new_ids[e.node]) for name, e in ports_of(node, side).items()}
        node = with_port_map(node, side, ports)
    return node


def with_contents(vehicle: Vehicle, ids: Collection[str]) -> set[str]:
    """These ids, and those of the nodes and notes inside them at any depth."""
    found, nodes = set(ids), vehicle.node_by_id
    if vehicle.has_circuits:
        found |= {
            n.id for n in vehicle.nodes if any(c.id in ids for c in enclosing_circuits(n, nodes))
        }
    return found | {note.id for note in vehicle.notes if note.inside in found}


def has_end(nodes: Mapping[str, Node], end: End, side: str) -> bool:
    """Whether a wire can really end there, as it cannot at a port that stands for another."""
    node = nodes.get(end.node)
    if node is None or inner_end(end, side, nodes) != end:
        return False
    return node.part is None or end.port in (node.inputs if side == "input" else node.outputs)


def nesting_faults(nodes: Mapping[str, Node], notes: Iterable[Note]) -> Iterator[Problem]:
    """The errors in how things are put inside circuits, and in the circuits' ports."""
    circuits = {id_: node for id_, node in nodes.items() if node.is_circuit}
    things: list[Node | Note] = [*nodes.values(), *notes]
    for thing in things:
        if thing.inside and thing.inside not in circuits:
            hint = did_you_mean(thing.inside, circuits)
            place = f"{'node' if thing.id in nodes else 'note'} {quoted(thing.id)}"
            yield Problem(
                f'"inside" names {quoted(thing.inside)}, which is no circuit{hint}', place
            )
    for id_, circuit in circuits.items():
        if len(outer := [each.id for each in enclosing_circuits(circuit, nodes)]) >= MAX_NESTING:
            ring = " in ".join([id_, *outer[: outer.index(id_) + 1]]) if id_ in outer else ""
            yield Problem(f"it is inside itself: {ring}" if ring else TOO_DEEP, node_place(id_))
            return
        if ENABLE in circuit.params["inputs"]:
            yield Problem(f"every circuit has an input {quoted(ENABLE)} already", node_place(id_))
        for side in SIDES:
            for name, end in ports_of(circuit, side).items():
                if not _has_end_inside(nodes, end, side, id_):
                    message = (
                        f"port {quoted(name)}: there is no {side} {quoted(str(end))} inside it"
                    )
                    yield Problem(message, node_place(id_))


def _has_end_inside(nodes: Mapping[str, Node], end: End, side: str, circuit: str) -> bool:
    return has_end(nodes, end, side) and circuit in enclosing_circuit_ids(end, nodes)


def enclosing_circuit_ids(end: End, nodes: Mapping[str, Node]) -> list[str]:
    """The ids of the circuits that an end is in, from the innermost out."""
    return [circuit.id for circuit in enclosing_circuits(nodes[end.node], nodes)]


def port_name(node: Node, port: str, taken: Collection[str]) -> str:
    """A short, free name for the circuit's port that will stand for this port of this node."""
    words = port if port and port != ENABLE else node.title
    stem = re.sub(r"\W+", "-", words.lower()).strip("-") or "port"
    if len(stem) > LONGEST_PORT_NAME:
        stem = stem[: LONGEST_PORT_NAME + 1].rpartition("-")[0] or stem[:LONGEST_PORT_NAME]
    return fresh_id(stem, {ENABLE, *taken})


def with_ports(vehicle: Vehicle) -> Vehicle:
    """The vehicle with circuit ports added where wires need them.

    Ports that stand for nothing are dropped.
    """
    if not vehicle.has_circuits:
        return vehicle
    nodes = vehicle.node_by_id
    changed = {id_: node for id_, node in nodes.items() if node.is_circuit}
    for side in SIDES:
        maps = {
            id_: {
                name: end
                for name, end in ports_of(circuit, side).items()
                if _has_end_inside(nodes, end, side, id_)
            }
            for id_, circuit in changed.items()
        }
        named = {(id_, end) for id_, ports in maps.items() for end in ports.values()}
        wanted = _crossings(vehicle, side, named) - named
        for id_, end in sorted(wanted, key=lambda each: (nodes[each[1].node].position, each)):
            maps[id_][port_name(nodes[end.node], end.port, maps[id_])] = end
        changed = {id_: with_port_map(circuit, side, maps[id_]) for id_, circuit in changed.items()}
    if all(circuit is nodes[id_] for id_, circuit in changed.items()):
        return vehicle
    return replace(vehicle, nodes=tuple(changed.get(node.id, node) for node in vehicle.nodes))


def _crossings(vehicle: Vehicle, side: str, named: set[tuple[str, End]]) -> set[tuple[str, End]]:
    """Each circuit with an end that must show on it, for a wire or for a port further out."""
    nodes, found = vehicle.node_by_id, set()
    for wire in vehicle.wires:
        end, other = (wire.target, wire.source) if side == "input" else (wire.source, wire.target)
        if nodes[end.node].inside != nodes[other.node].inside:
            found |= {
                (id_, end)
                for id_ in set(enclosing_circuit_ids(end, nodes))
                - set(enclosing_circuit_ids(other, nodes))
            }
    for outer, end in named:
        chain = enclosing_circuit_ids(end, nodes)
        found |= {(id_, end) for id_ in chain[: chain.index(outer)]}
    return found


def repair_circuits(vehicle: Vehicle) -> Vehicle:
    """An edited vehicle without what was in a circuit that is gone, and with its ports in order.

    Raises `InputError` if it is over a limit.
    """
    nodes = dict(vehicle.node_by_id)
    while orphans := [
        id_ for id_, node in nodes.items() if node.inside and node.inside not in nodes
    ]:
        for id_ in orphans:
            del nodes[id_]
    kept: dict[str, tuple[Any, ...]] = {
        "nodes": tuple(nodes.values()),
        "notes": tuple(note for note in vehicle.notes if not note.inside or note.inside in nodes),
        "wires": tuple(
            wire
            for wire in vehicle.wires
            if has_end(nodes, wire.source, "output") and has_end(nodes, wire.target, "input")
        ),
    }
    fewer: dict[str, Any] = {k: v for k, v in kept.items() if len(v) < len(getattr(vehicle, k))}
    vehicle = replace(vehicle, **fewer) if fewer else vehicle
    check_size(len(nodes), len(vehicle.wires), total_rays(vehicle.nodes), len(vehicle.notes))
    if any(
        n.is_circuit and len(list(enclosing_circuits(n, nodes))) >= MAX_NESTING
        for n in nodes.values()
    ):
        raise InputError(TOO_DEEP)
    return with_ports(vehicle)
