"""Commands that go through the search box, with which a vehicle can be built by keyboard."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF

from braitenberg.app.panels.canvas.canvas import Canvas
from braitenberg.app.panels.canvas.drawing.geometry import Jack, jacks
from braitenberg.app.panels.canvas.gestures.cards import node_dropped_at
from braitenberg.app.panels.canvas.gestures.wires import add_wire, ordered
from braitenberg.app.widgets.search_box import SearchBox, SearchEntry
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.graph.elements import Wire
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.edits.basic import Add, Several, new_node, new_wire
from braitenberg.vehicles.edits.rewiring import ChangeKind, Splice, can_become
from braitenberg.vehicles.layout.placement import CARD_HEIGHT, ROW_PITCH, Room, usual_place


class Finding:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._bench = canvas, canvas.bench
        self.box = SearchBox(canvas)

    def offer(self, prompt: str, entries: list[SearchEntry], point: QPointF | None = None) -> None:
        view = self._canvas.viewport()
        at = QPoint(view.width() // 2, 60) if point is None else self._canvas.mapFromScene(point)
        self.box.offer(prompt, entries, view.mapToGlobal(at), 440 if point is None else 330)

    def ask_for_body(self, make: Callable[[str], object]) -> None:
        entries = [
            SearchEntry(world.body.capitalize(), partial(make, world.body), world.title)
            for world in WORLDS.values()
        ]
        self.offer("A new ship, or a new cart?", entries)

    def add_here(self) -> None:
        self.ask_for_part(self._canvas.take_hover(), None)

    def ask_for_part(self, point: QPointF | None, jack: Jack | None) -> None:
        entries = [
            self._entry(part, partial(self.add_part, part.type, point, jack))
            for part in self._parts(jack)
        ]
        self.offer("Add and connect a part" if jack else "Add a part", entries, point)

    def add_part(self, type_: str, point: QPointF | None = None, jack: Jack | None = None) -> None:
        vehicle = self._bench.vehicle
        if point is None:
            node = new_node(vehicle, type_, (0.0, 0.0))
            place = usual_place(vehicle, node)
            if jack and CATALOGUE[type_].group == "signals":  # in line with what it is wired to
                x, y = vehicle.node_by_id[jack.end.node].position
                place = Room(vehicle.nodes).claim(
                    node, (x, y + ROW_PITCH * (1 if jack.side == "output" else -1))
                )
            node = replace(node, position=place)
        else:
            drop = 0.0 if jack is None else CARD_HEIGHT / (2 if jack.side == "output" else -2)
            node = node_dropped_at(vehicle, type_, point + QPointF(0, drop))
            node = Room(vehicle.nodes).moved_if_covering(node)
        wires: tuple[Wire, ...] = ()
        if jack:
            fitting = [each for each in jacks(node) if each.side != jack.side]
            ends = ordered(jack, fitting[len(fitting) // 2 if node.area else 0])
            wires = (new_wire(Add((node,)).apply(vehicle), *ends),)
        if self._bench.apply(Add((node,), wires)):
            self._bench.select({node.id}, reveal=True)

    def connect_selected(self) -> None:
        """From the selected node's outputs; or, for a motor, to its input."""
        vehicle = self._bench.vehicle
        [id_] = self._bench.selection
        node, entries = vehicle.node_by_id[id_], []
        own = [jack for jack in jacks(node) if jack.side == "output"] or jacks(node)
        leads = {jack: f"{jack.end.port} → " if jack.end.port else "" for jack in own}
        for jack, lead in leads.items():
            for other in vehicle.nodes:
                for fitting in jacks(other):
                    if fitting.side != jack.side and other is not node:
                        wire_it = partial(add_wire, self._bench, *ordered(jack, fitting))
                        title = lead + vehicle.end_title(fitting.end)
                        entries.append(SearchEntry(title, wire_it, "", other.part))
        for jack, lead in leads.items():
            for part in self._parts(jack):
                add_it = partial(self.add_part, part.type, None, jack)
                entries.append(
                    SearchEntry(f"{lead}New {part.title.lower()}", add_it, part.brief, part)
                )
        self.offer(f"Wire {node.title} to", entries)

    def insert_into_selected(self) -> None:
        [id_] = self._bench.selection
        parts = [part for part in self._parts() if part.passes_through]
        self.offer("Insert a part", [self._entry(p, partial(self.insert, p, id_)) for p in parts])

    def insert(self, part: Part, wire: str) -> None:
        vehicle = self._bench.vehicle
        middle = self._canvas.schematic.wires[wire].route.pointAtPercent(0.5)
        node = new_node(vehicle, part.type, (middle.x(), middle.y()))
        node = replace(node, position=Room(vehicle.nodes).claim(node, node.position))
        if self._bench.apply(
            Several([Add((node,)), Splice(node.id, wire)], f"Insert {node.title}")
        ):
            self._bench.select({node.id}, reveal=True)

    def change_selected(self) -> None:
        [id_] = self._bench.selection
        node = self._bench.vehicle.node_by_id[id_]
        entries = [
            self._entry(part, partial(self._bench.apply, ChangeKind(id_, part.type)))
            for part in self._parts()
            if can_become(node, part.type)
        ]
        self.offer(f"Change {node.title} to", entries)

    def go_to(self) -> None:
        vehicle = self._bench.whole
        things = [(n.id, n.title, n.part.title if n.part else "", n.part) for n in vehicle.nodes]
        things += [(wire.id, vehicle.wire_title(wire), "wire", None) for wire in vehicle.wires]
        things += [(note.id, note.text, "note", None) for note in vehicle.notes]
        entries = [
            SearchEntry(title, partial(self._bench.select, {id_}, reveal=True), detail, part, id_)
            for id_, title, detail, part in things
        ]
        self.offer("Find a part or a wire", entries)

    def select_neighbour(self, dx: int, dy: int) -> None:
        """The nearest card that way, favouring those that are straight ahead."""
        places = self._bench.vehicle.places
        x, y = next((places[id_] for id_ in sorted(self._bench.selection) if id_ in places), (0, 0))
        offsets = {id_: (px - x, py - y) for id_, (px, py) in places.items()}
        costs = {
            id_: math.hypot(ox * dx + oy * dy, 2 * (ox * dy - oy * dx))
            for id_, (ox, oy) in offsets.items()
            if ox * dx + oy * dy > 0
        }
        if costs:
            self._bench.select({min(costs, key=costs.__getitem__)}, reveal=True)

    def _parts(self, jack: Jack | None = None) -> list[Part]:
        """Those that fit the body, and can be wired to the jack if there is one."""
        parts = list(filter(self._bench.sheet.allows, CATALOGUE.values()))
        return [
            p
            for p in parts
            if not jack or (p.inputs if jack.side == "output" else p.output_names(p.defaults))
        ]

    @staticmethod
    def _entry(part: Part, act: Callable[[], object]) -> SearchEntry:
        return SearchEntry(part.title, act, part.brief, part, part.keywords)
