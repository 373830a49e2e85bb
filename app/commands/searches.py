"""Commands that go through the search box, with which a vehicle can be built by keyboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF

from braitenberg.app.panels.canvas.gestures.cards import node_dropped_at
from braitenberg.app.panels.canvas.gestures.wires import add_wire
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import SearchEntry
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.graph.elements import Wire
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.edits.basic import Add
from braitenberg.vehicles.edits.edit import CompoundEdit, new_node, new_wire
from braitenberg.vehicles.edits.part_type import ChangePartType, can_change_type
from braitenberg.vehicles.edits.rewiring import Splice
from braitenberg.vehicles.layout.card_sizes import CARD_HEIGHT
from braitenberg.vehicles.layout.free_space import FreeSpace
from braitenberg.vehicles.layout.placement import ROW_PITCH, default_place
from braitenberg.vehicles.model.jacks import Jack, jacks, ordered


def ask_for_body(state: StudioState) -> None:
    """Offer a new vehicle for each world."""
    entries = [
        SearchEntry(
            world.body.rpartition(".")[2].capitalize(),
            partial(state.files.new, world.body, name),
            world.title,
        )
        for name, world in WORLDS.items()
    ]
    question = "A new ship, or a new cart?" if len(entries) == 2 else "A new vehicle of which kind?"
    state.canvas.search(question, entries)


def add_here(state: StudioState) -> None:
    ask_for_part(state, state.canvas.take_pointer(), None)


def ask_for_part(state: StudioState, point: QPointF | None, jack: Jack | None) -> None:
    """Offer the parts that can be added at a point, and wired to a jack if there is one."""
    entries = [
        _entry(part, partial(add_part, state, part.type, point, jack))
        for part in _parts(state, jack)
    ]
    state.canvas.search("Add and connect a part" if jack else "Add a part", entries, point)


def add_part(
    state: StudioState, type_: str, point: QPointF | None = None, jack: Jack | None = None
) -> None:
    """Add a part at a point or in its usual place, wired to a jack if there is one."""
    vehicle = state.vehicle
    if point is None:
        node = new_node(vehicle, type_, (0.0, 0.0))
        place = default_place(vehicle, node)
        if jack and CATALOGUE[type_].group == "signals":  # in line with what it is wired to
            x, y = vehicle.node_by_id[jack.end.node].position
            place = FreeSpace(vehicle.nodes).claim(
                node, (x, y + ROW_PITCH * (1 if jack.side == "output" else -1))
            )
        node = replace(node, position=place)
    else:
        drop = 0.0 if jack is None else CARD_HEIGHT / (2 if jack.side == "output" else -2)
        node = node_dropped_at(vehicle, type_, point + QPointF(0, drop))
        node = FreeSpace(vehicle.nodes).moved_if_covering(node)
    wires: tuple[Wire, ...] = ()
    if jack:
        fitting = [each for each in jacks(node) if each.side != jack.side]
        ends = ordered(jack, fitting[len(fitting) // 2 if node.area else 0])
        wires = (new_wire(Add((node,)).apply(vehicle), *ends),)
    if state.documents.apply(Add((node,), wires)):
        state.selection.select({node.id}, reveal=True)


def connect_selected(state: StudioState) -> None:
    """Offer wires from the selected node's outputs; or, for a motor, to its input."""
    vehicle = state.vehicle
    [id_] = state.selection.ids
    node, entries = vehicle.node_by_id[id_], []
    own = [jack for jack in jacks(node) if jack.side == "output"] or jacks(node)
    leads = {jack: f"{jack.end.port} → " if jack.end.port else "" for jack in own}
    for jack, lead in leads.items():
        for other in vehicle.nodes:
            for fitting in jacks(other):
                if fitting.side != jack.side and other is not node:
                    wire_it = partial(add_wire, state, *ordered(jack, fitting))
                    title = lead + vehicle.end_title(fitting.end)
                    entries.append(SearchEntry(title, wire_it, "", other.part))
    for jack, lead in leads.items():
        for part in _parts(state, jack):
            add_it = partial(add_part, state, part.type, None, jack)
            entries.append(SearchEntry(f"{lead}New {part.title.lower()}", add_it, part.brief, part))
    state.canvas.search(f"Wire {node.title} to", entries)


def insert_into_selected(state: StudioState) -> None:
    [id_] = state.selection.ids
    parts = [part for part in _parts(state) if part.passes_through]
    state.canvas.search("Insert a part", [_entry(p, partial(insert, state, p, id_)) for p in parts])


def insert(state: StudioState, part: Part, wire: str) -> None:
    vehicle = state.vehicle
    ends = vehicle.wire_by_id[wire].source, vehicle.wire_by_id[wire].target
    (x, y), (to_x, to_y) = (vehicle.node_by_id[end.node].position for end in ends)
    node = new_node(vehicle, part.type, ((x + to_x) / 2, (y + to_y) / 2))
    node = replace(node, position=FreeSpace(vehicle.nodes).claim(node, node.position))
    if state.documents.apply(
        CompoundEdit([Add((node,)), Splice(node.id, wire)], f"Insert {node.title}")
    ):
        state.selection.select({node.id}, reveal=True)


def change_selected(state: StudioState) -> None:
    [id_] = state.selection.ids
    node = state.vehicle.node_by_id[id_]
    entries = [
        _entry(part, partial(state.documents.apply, ChangePartType(id_, part.type)))
        for part in _parts(state)
        if can_change_type(node, part.type)
    ]
    state.canvas.search(f"Change {node.title} to", entries)


def go_to(state: StudioState) -> None:
    """Offer every node, wire and note, to select it and bring it into view."""
    vehicle = state.whole_vehicle
    things = [(n.id, n.title, n.part.title if n.part else "", n.part) for n in vehicle.nodes]
    things += [(wire.id, vehicle.wire_title(wire), "wire", None) for wire in vehicle.wires]
    things += [(note.id, note.text, "note", None) for note in vehicle.notes]
    entries = [
        SearchEntry(title, partial(state.selection.select, {id_}, reveal=True), detail, part, id_)
        for id_, title, detail, part in things
    ]
    state.canvas.search("Find a part or a wire", entries)


def _parts(state: StudioState, jack: Jack | None = None) -> list[Part]:
    """The parts that fit the body, and can be wired to the jack if there is one."""
    parts = list(filter(state.tab.allows, CATALOGUE.values()))
    return [
        p
        for p in parts
        if not jack or (p.inputs if jack.side == "output" else p.output_names(p.defaults))
    ]


def _entry(part: Part, act: Callable[[], object]) -> SearchEntry:
    return SearchEntry(part.title, act, part.brief, part, part.keywords)
