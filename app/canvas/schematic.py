"""The drawing of a vehicle. It only ever follows the document, so it cannot go stale."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from braitenberg.app.canvas import geometry
from braitenberg.app.canvas.card_item import CardItem
from braitenberg.app.canvas.mount_item import HandlesItem, Mount
from braitenberg.app.canvas.note_item import NoteItem
from braitenberg.app.canvas.wire_item import TagItem, WireItem
from braitenberg.app.look import theme
from braitenberg.nodes.elements import End, Node, Wire
from braitenberg.nodes.problems import Problem
from braitenberg.vehicles.vehicle import Vehicle

MANY_WIRES = 80
"""Beyond this, wires are hairlines and their tags are not moved out of the way."""
MANY_MOUNTS = 24
TAG_PLACES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78)


class Schematic(QGraphicsScene):
    def __init__(self, parent: QObject | None = None, live: bool = True) -> None:
        super().__init__(parent)
        self._live = live
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.vehicle = Vehicle()
        self.cards: dict[str, CardItem] = {}
        self.mounts: dict[str, Mount] = {}
        self.wires: dict[str, WireItem] = {}
        self.tags: dict[str, TagItem] = {}
        self.notes: dict[str, NoteItem] = {}
        self.twinned: frozenset[str] = frozenset()
        self.handles = HandlesItem()
        self.addItem(self.handles)
        self.selection: frozenset[str] = frozenset()
        self.axis_shown = False
        self.plain = False
        """Seen from far away: no words, meters or tags."""
        self.edition = 0
        """Goes up whenever a card or a wire is made or dropped."""
        self._faults: dict[str, str] = {}

    @property
    def crowded(self) -> bool:
        return len(self.vehicle.wires) > MANY_WIRES

    def show(
        self, vehicle: Vehicle, selection: frozenset[str], problems: Iterable[Problem]
    ) -> None:
        self.vehicle, self.selection = vehicle, selection
        self._faults = {}
        for problem in problems:
            for id_ in (*problem.nodes, *problem.wires):
                if self._faults.get(id_) != "error":
                    self._faults[id_] = problem.severity
        self._lay_wires(self._lay_cards())
        self._lay_notes()
        self._restyle()

    def set_plain(self, plain: bool) -> None:
        if plain != self.plain:
            self.plain = plain
            self.edition += 1
            self._restyle()

    def wipe(self) -> None:
        self.show(Vehicle(body=self.vehicle.body), frozenset(), ())

    def extent(self, ids: Iterable[str] | None = None) -> QRectF:
        """The box round these nodes and wires, or round everything."""
        box = QRectF()
        if ids is None:
            box = geometry.hull_outline(self.vehicle.body).boundingRect()
        for id_ in self.vehicle.ids if ids is None else ids:
            if id_ in self.cards:
                node = self.cards[id_].node
                box |= geometry.card_rect(node)
                if node.area and ids is None:
                    box |= geometry.field_path(node.area).boundingRect()
            elif id_ in self.notes:
                box |= self.notes[id_].sceneBoundingRect()
            elif id_ in self.wires:
                box |= self.wires[id_].route.boundingRect().adjusted(-1, -1, 1, 1)
        return box

    def paint_hull(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(theme.pen("hull_edge", 1.8))
        painter.setBrush(theme.colour("hull"))
        painter.drawPolygon(geometry.hull_outline(self.vehicle.body))
        if self.axis_shown:
            pen = theme.pen("accent", 1.5)
            pen.setDashPattern([8, 5])
            painter.setPen(pen)
            painter.drawLine(0, -3000, 0, 3000)

    def _drop(self, *items: QGraphicsItem) -> None:
        for item in items:
            self.removeItem(item)

    def _drop_card(self, id_: str) -> None:
        self.edition += 1
        self._drop(self.cards.pop(id_))
        if id_ in self.mounts:
            self._drop(*self.mounts.pop(id_).items)

    def _lay_cards(self) -> set[str]:
        """Returns the nodes that changed."""
        for id_ in self.cards.keys() - self.vehicle.node_by_id.keys():
            self._drop_card(id_)
        changed = set()
        for node in self.vehicle.nodes:
            card = self.cards.get(node.id)
            if card and card.node is node:
                continue
            changed.add(node.id)
            if card and card.looks_like(node):
                card.move_to(node)
                if node.id in self.mounts:
                    self.mounts[node.id].follow(node)
            else:
                self._make_card(node)
        return changed

    def _make_card(self, node: Node) -> None:
        if node.id in self.cards:
            self._drop_card(node.id)
        self.edition += 1
        self.cards[node.id] = CardItem(node, self._live)
        self.addItem(self.cards[node.id])
        if (anchor := geometry.anchor_point(node)) is not None:
            self.mounts[node.id] = Mount(node, anchor)
            for item in self.mounts[node.id].items:
                self.addItem(item)

    def _lay_notes(self) -> None:
        notes = self.vehicle.note_by_id
        for id_, item in list(self.notes.items()):
            if id_ not in notes or notes[id_].text != item.text:
                self._drop(self.notes.pop(id_))
        for id_, note in notes.items():
            if id_ not in self.notes:
                self.notes[id_] = NoteItem(note.text)
                self.addItem(self.notes[id_])
            self.notes[id_].setPos(*note.position)
            self.notes[id_].set_selected(id_ in self.selection)

    def _lay_wires(self, moved: set[str]) -> None:
        vehicle = self.vehicle
        for id_ in self.wires.keys() - vehicle.wire_by_id.keys():
            self.edition += 1
            self._drop(self.wires.pop(id_))
        sharing = Counter((wire.source, wire.target) for wire in vehicle.wires)
        seen: Counter[tuple[End, End]] = Counter()
        for wire in vehicle.wires:
            ends, bow = (wire.source, wire.target), 0.0
            if sharing[ends] > 1:
                bow = (seen[ends] - (sharing[ends] - 1) / 2) * geometry.PARALLEL_BOW
                seen[ends] += 1
            item = self.wires.get(wire.id)
            if item is None:
                self.edition += 1
                item = self.wires[wire.id] = WireItem(wire)
                self.addItem(item)
            elif (
                item.wire is wire
                and item.bow == bow
                and wire.source.node not in moved
                and wire.target.node not in moved
            ):
                continue
            self._route(item, wire, bow)

    def _route(self, item: WireItem, wire: Wire, bow: float) -> None:
        source, target = self.cards[wire.source.node].node, self.cards[wire.target.node].node
        start = geometry.port_point(source, "output", wire.source.port)
        stop = geometry.port_point(target, "input", wire.target.port)
        item.bow = bow
        item.lay(wire, geometry.wire_path(start, stop, bow), theme.wire_role(wire, source))

    def _restyle(self) -> None:
        selection, faults, plain = self.selection, self._faults, self.plain
        for id_, card in self.cards.items():
            card.set_state(id_ in selection, faults.get(id_, ""), plain, id_ in self.twinned)
        hidden = len(self.mounts) > MANY_MOUNTS
        for id_, mount in self.mounts.items():
            mount.set_state(id_ in selection and len(selection) <= MANY_MOUNTS, hidden)
        hairline = self.crowded or plain
        for id_, wire in self.wires.items():
            wire.set_state(id_ in selection, faults.get(id_) == "error", hairline)
        only = next(iter(selection)) if len(selection) == 1 else ""
        self.handles.attach(self.vehicle.node_by_id.get(only))
        self._lay_tags(only)

    def _lay_tags(self, selected: str) -> None:
        wanted = {
            id_: item
            for id_, item in ({} if self.plain else self.wires).items()
            if item.wire.weight != 1 or item.wire.muted or id_ == selected
        }
        for id_, tag in list(self.tags.items()):
            item = wanted.get(id_)
            if item is None or tag.look != (item.wire.weight, item.wire.muted, item.role):
                self._drop(self.tags.pop(id_))
        taken = [] if self.crowded else [geometry.card_rect(node) for node in self.vehicle.nodes]
        for id_ in sorted(wanted, key=lambda id_: (wanted[id_].wire.weight == 1, id_)):
            item = wanted[id_]
            if id_ not in self.tags:
                self.tags[id_] = TagItem(item.wire, item.role)
                self.addItem(self.tags[id_])
            self.tags[id_].setPos(_clear_spot(item, self.tags[id_].rect(), taken))
            if not self.crowded:
                taken.append(self.tags[id_].sceneBoundingRect())


def _clear_spot(wire: WireItem, box: QRectF, taken: list[QRectF]) -> QPointF:
    for share in TAG_PLACES:
        spot = wire.route.pointAtPercent(share)
        if not any(map(box.translated(spot).intersects, taken)):
            return spot
    return wire.route.pointAtPercent(TAG_PLACES[0])
