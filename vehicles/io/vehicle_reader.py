"""The reader that turns JSON data into a vehicle, finding every fault on the way."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from braitenberg.nodes.declare.bodies import CHASSIS, body_named
from braitenberg.nodes.declare.parameters import keyword
from braitenberg.nodes.declare.part import MAIN
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import did_you_mean, quoted
from braitenberg.nodes.graph.checks import faults, node_place, wire_place
from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.graph.nesting import inner_end
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.io.file_header import with_header
from braitenberg.vehicles.io.migrations import migrate
from braitenberg.vehicles.io.schema import lookup
from braitenberg.vehicles.io.vehicle_schema import (
    MEASUREMENTS,
    NODE,
    NOTE,
    PARAMS,
    VEHICLE,
    VERSION,
    WIRE,
)
from braitenberg.vehicles.layout.placement import with_missing_places
from braitenberg.vehicles.model.circuits import nesting_faults, with_ports
from braitenberg.vehicles.model.ids import wire_stem
from braitenberg.vehicles.model.vehicle import Note, Vehicle, check_size, total_rays

MOST_HINTS = 20
"""Searching for a near id is slow in a large file, so only its first faults get one."""


def vehicle_from_data(data: Any, default_name: str = "Untitled") -> Vehicle:
    """The vehicle that a file's JSON data describes.

    Raises `InputError` unless the vehicle can be opened. Its graph may still have faults.
    """
    data = migrate(data, "vehicle")
    reader = _Reader()
    values = VEHICLE.read(data, "", reader.problems)
    check_size(**{key: len(values.get(key, ())) for key in ("nodes", "wires", "notes")})
    for number, item in enumerate(values.get("nodes", ()), 1):
        reader.read_node(item, number)
    nodes = tuple(reader.nodes.values())
    check_size(rays=total_rays(nodes))
    for number, item in enumerate(values.get("notes", ()), 1):
        reader.read_note(item, number)
    if not reader.problems and (misnested := list(nesting_faults(reader.nodes, reader.notes))):
        raise InputError(misnested)
    for number, item in enumerate(values.get("wires", ()), 1):
        reader.read_wire(item, number)
    vehicle = Vehicle(
        name=values.get("name", default_name),
        author=values.get("author", ""),
        description=values.get("description", ""),
        body=values.get("body", "ship"),
        nodes=nodes,
        wires=reader.named_wires(),
        notes=tuple(reader.notes),
        scene=values.get("scene"),
        extra=VEHICLE.extra(values),
        chassis=_read_chassis(values, reader.problems),
    )
    if reader.problems:
        raise InputError([*reader.problems, *faults(vehicle.graph()), *unknown_keys(vehicle)])
    return with_missing_places(with_ports(vehicle), reader.unplaced)


def _read_chassis(values: Mapping[str, Any], problems: list[Problem]) -> dict[str, Any]:
    given = MEASUREMENTS.read(values.get("chassis", {}), "chassis", problems)
    if given and not body_named(body := values.get("body", "ship")).adjustable:
        problems.append(Problem(f"a {body} has its own measurements; remove these", "chassis"))
    for key in given.keys() - MEASUREMENTS.parameters.keys():
        hint = (
            did_you_mean(key, MEASUREMENTS.parameters)
            or '; use "size", "wheel_base" or "top_speed"'
        )
        problems.append(Problem(f"there is no measurement {quoted(key)}{hint}", "chassis"))
    return {k.name: given[k.name] for k in CHASSIS if given.get(k.name, k.default) != k.default}


def embedded_vehicle(data: Mapping[str, Any]) -> Vehicle:
    """Read a vehicle that is inside something else, so may lack `format` and `version`."""
    return vehicle_from_data(with_header(data, "vehicle", VERSION))


def unknown_keys(vehicle: Vehicle) -> Iterator[Problem]:
    """A warning for each key from the vehicle's file that has no effect."""
    yield from VEHICLE.warnings(vehicle.extra, "")
    for node in vehicle.nodes:
        if node.extra:
            yield from NODE.warnings(node.extra, node_place(node.id), nodes=(node.id,))
        if node.part and len(node.params) > len(node.part.parameters):
            yield from PARAMS[node.type].warnings(
                node.params, node_place(node.id), nodes=(node.id,)
            )
    for wire in vehicle.wires:
        if wire.extra:
            yield from WIRE.warnings(wire.extra, wire_place(wire.id), wires=(wire.id,))
    for note in vehicle.notes:
        yield from NOTE.warnings(note.extra, f"note {quoted(note.id)}")


class _Reader:
    """The nodes, wires and notes of a file as they are read, and the problems found so far."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.nodes: dict[str, Node] = {}
        self.wires: list[Wire] = []
        self.notes: list[Note] = []
        self.ids: set[str] = set()
        self.unplaced: set[str] = set()
        self.faulty: set[str] = set()
        """Nodes already reported, whose wires would only repeat the complaint."""

    def claim(self, id_: str, place: str) -> bool:
        """Take an id and return True, or report that it is repeated."""
        if id_ in self.ids:
            self.problems.append(Problem("this id is repeated; give each its own", place))
            return False
        self.ids.add(id_)
        return True

    def read_node(self, item: Any, number: int) -> None:
        given = lookup(item, "id")
        place = node_place(given) if isinstance(given, str) else f"node number {number}"
        values = NODE.read(item, place, self.problems)
        id_, type_ = values.get("id", str(given)), values.get("type", "")
        params = values.get("params", {})
        if part := CATALOGUE.get(keyword(type_)):
            known = len(self.problems)
            type_ = part.type
            params = {**part.defaults, **PARAMS[type_].read(params, place, self.problems)}
            if len(self.problems) == known:
                try:
                    part.check(params)
                except InputError as error:
                    self.problems.append(Problem(str(error), place))
            if len(self.problems) > known:
                self.faulty.add(id_)
        if "id" not in values or "type" not in values:
            self.faulty.add(id_)
        elif self.claim(id_, place):
            self.nodes[id_] = node = Node(
                id_,
                type_,
                params,
                label=values.get("label", ""),
                position=values.get("position") or (0.0, 0.0),
                extra=NODE.extra(values),
                muted=values.get("muted", False),
                bypassed=values.get("bypassed", False),
                inside=values.get("inside", ""),
            )
            if node.bypassed and part and not part.passes_through:
                message = 'only a part with one input and one output can be "bypassed"; try "muted"'
                self.problems.append(Problem(message, place))
            if values.get("position") is None:
                self.unplaced.add(id_)

    def read_wire(self, item: Any, number: int) -> None:
        given = lookup(item, "id")
        place = wire_place(given) if isinstance(given, str) else f"wire number {number}"
        values = WIRE.read(item, place, self.problems)
        source, target = self.read_end(values, "from", place), self.read_end(values, "to", place)
        if ("id" not in values or self.claim(values["id"], place)) and source and target:
            id_, weight = values.get("id", ""), values.get("weight", 1.0)
            muted, bends = values.get("muted", False), values.get("bends", ())
            self.wires.append(Wire(id_, source, target, weight, WIRE.extra(values), muted, bends))

    def read_note(self, item: Any, number: int) -> None:
        place = f"note number {number}"
        values = NOTE.read(item, place, self.problems)
        if "id" in values and self.claim(values["id"], place):
            text, position = values.get("text", ""), values.get("position", (0.0, 0.0))
            inside, around = values.get("inside", ""), tuple(values.get("around", ()))
            self.notes.append(
                Note(values["id"], text, position, NOTE.extra(values), inside, around)
            )

    def read_end(self, values: Mapping[str, Any], key: str, place: str) -> End | None:
        """A wire's "from" or "to" end, or None if it is faulty."""
        if key not in values:
            return None
        id_, _, port = (word.strip() for word in values[key].partition(":"))
        node = self.nodes.get(id_)
        if id_ in self.faulty:
            return None
        if node is None:
            hint = did_you_mean(id_, self.nodes) if len(self.problems) < MOST_HINTS else ""
            self.problems.append(
                Problem(f'"{key}" names a missing node {quoted(id_)}{hint}', place)
            )
            return None
        side, ports = ("output", node.outputs) if key == "from" else ("input", node.inputs)
        if node.part is None or port in ports:
            return self.through_port(End(id_, port), side, place)
        alike = [name for name in ports if keyword(name) == keyword(port)]
        if len(alike) == 1:
            return self.through_port(End(id_, alike[0]), side, place)
        if MAIN in ports and keyword(port) == side.removesuffix("put"):
            return End(id_)
        self.problems.append(Problem(_missing_port(node, port, side, ports), place))
        return None

    def through_port(self, end: End, side: str, place: str) -> End | None:
        """The end inside a circuit that its port stands for. Any other end is unchanged."""
        inner = inner_end(end, side, self.nodes)
        if inner.node in self.nodes:
            return inner
        self.problems.append(Problem(f"{quoted(str(end))} stands for a missing node", place))
        return None

    def named_wires(self) -> tuple[Wire, ...]:
        """The wires, with an id for each that had none.

        Ids are given out in sorted order, so that they do not depend on the file's order.
        """
        wires = list(self.wires)
        unnamed = [index for index, wire in enumerate(wires) if not wire.id]
        unnamed.sort(key=lambda at: (wires[at].source, wires[at].target, wires[at].gain))
        last_number: dict[str, int] = {}
        for index in unnamed:
            id_ = stem = wire_stem(wires[index].source, wires[index].target)
            while id_ in self.ids:
                last_number[stem] = last_number.get(stem, 1) + 1
                id_ = f"{stem}-{last_number[stem]}"
            self.ids.add(id_)
            wires[index] = replace(wires[index], id=id_)
        return tuple(wires)


def _missing_port(node: Node, port: str, side: str, ports: tuple[str, ...]) -> str:
    """The message for a wire that names a port which its node lacks."""
    subject = f"{node_place(node.id)} ({node.type})"
    if not ports:
        return f"{subject} has no {side} port; a wire runs from an output to an input"
    choices = ", ".join(quoted(str(End(node.id, name))) for name in ports[:8])
    if not port:
        return f"a wire must name a port of {subject}; use one of {choices}"
    return f"{subject} has no {side} port {quoted(port)}; use {choices}"
