"""The drawing of a vehicle. It only ever follows the document, so it cannot go stale."""

from collections.abc import Collection, Iterable, Sequence

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import geometry, z_order
from braitenberg.app.panels.canvas.drawing.bead_item import BeadItem
from braitenberg.app.panels.canvas.drawing.card_item import CardItem
from braitenberg.app.panels.canvas.drawing.lead_item import LeadItem
from braitenberg.app.panels.canvas.drawing.mount_item import HandlesItem, Mount
from braitenberg.app.panels.canvas.drawing.note_item import NoteItem
from braitenberg.app.panels.canvas.drawing.wire_item import TagItem, WireItem
from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.vehicles.layout.card_sizes import is_bead
from braitenberg.vehicles.model.circuit_view import CircuitView
from braitenberg.vehicles.model.jacks import Side
from braitenberg.vehicles.model.vehicle import Vehicle

MANY_WIRES = 80
"""Beyond this, wires are hairlines and their tags are not moved out of the way."""
MANY_MOUNTS = 24
LARGE_TAG = 1.4
TAG_PLACES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78)
FIELD_ROOM = QRectF(-345, -2000, 690, 4000)
"""A fitted view does not shrink to take in more of a sensor's field than this."""


class Schematic(QGraphicsScene):
    """The scene with an item for each node, wire and note, kept by id."""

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
        self.leads: list[LeadItem] = []
        self.twinned: frozenset[str] = frozenset()
        self.handles = HandlesItem()
        self.addItem(self.handles)
        self.selection: frozenset[str] = frozenset()
        self.axis_shown = False
        self.plain = False
        """Seen from far away: no words, meters or tags."""
        self.large_print = False
        self.edition = 0
        """Goes up whenever a card or a wire is made or dropped."""
        self._bows: dict[str, float] = {}
        self._style: object = None
        self._faults: dict[str, str] = {}

    @property
    def crowded(self) -> bool:
        return len(self.vehicle.wires) > MANY_WIRES or len(self.vehicle.nodes) > MANY_WIRES

    def show(
        self, vehicle: Vehicle, selection: frozenset[str], problems: Sequence[Problem]
    ) -> None:
        """Bring the items into line with a vehicle.

        A drag calls this on every frame, so it touches only what has changed.
        """
        before, self.vehicle = self.vehicle, vehicle
        cards = self._lay_cards()
        wires = self._lay_wires(cards, same_wires=before.wires is vehicle.wires)
        self._lay_notes(selection)
        self._lay_leads()
        style = (selection, self.twinned, problems, len(self.cards), len(self.wires))
        if style == self._style and cards <= selection and self.crowded:
            self._restyle(cards, wires)
            return
        self._style, self.selection = style, selection
        self._faults = {}
        for problem in problems:
            for id_ in (*problem.nodes, *problem.wires):
                if self._faults.get(id_) != "error":
                    self._faults[id_] = problem.severity
        self.edition += self.crowded  # other cards may have come into view
        self._restyle(self.cards, self.wires)

    def set_plain(self, plain: bool) -> None:
        if plain != self.plain:
            self.plain = plain
            self.edition += 1
            self._restyle(self.cards, self.wires)

    def set_large_print(self, large: bool) -> None:
        if large != self.large_print:
            self.large_print = large
            old = list(self.cards.values())
            for card in old:
                self._drop_card(card.node.id)
            for card in old:
                self._make_card(card.node)
                self.cards[card.node.id].setOpacity(card.opacity())
            self._restyle(self.cards, self.wires)

    def wipe(self) -> None:
        self.show(Vehicle(body=self.vehicle.body), frozenset(), ())

    def extent(self, ids: Iterable[str] | None = None, whole_fields: bool = False) -> QRectF:
        """The box round these nodes and wires, or round everything."""
        box = QRectF()
        if ids is None:
            box = geometry.hull_outline(self.vehicle.body).boundingRect()
        for id_ in self.vehicle.ids if ids is None else ids:
            if id_ in self.cards:
                node = self.cards[id_].node
                box |= geometry.card_rect(node)
                if node.area and ids is None:
                    field = geometry.field_path(node.area).boundingRect()
                    box |= field if whole_fields else field & FIELD_ROOM
                    box |= self.mounts[id_].pin.sceneBoundingRect()
            elif id_ in self.notes:
                box |= self.notes[id_].sceneBoundingRect()
            elif id_ in self.wires:
                box |= self.wires[id_].route.boundingRect().adjusted(-1, -1, 1, 1)
        for item in self.leads if ids is None else ():
            box |= item.name.sceneBoundingRect()
        return box

    def paint_hull(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(theme.pen("hull_edge", 1.8))
        painter.setBrush(theme.colour("hull"))
        painter.drawPolygon(geometry.hull_outline(self.vehicle.body))
        painter.setBrush(theme.colour("border"))
        for wheel in geometry.wheel_boxes(self.vehicle.body):
            painter.drawRoundedRect(wheel, 8, 8)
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
        """Make, move and drop cards, and return the nodes that changed."""
        for id_ in self.cards.keys() - self.vehicle.node_by_id.keys():
            self._drop_card(id_)
        changed, new = set(), []
        for node in self.vehicle.nodes:
            card = self.cards.get(node.id)
            if card and card.node is node:
                continue
            changed.add(node.id)
            if card and card.looks_like(node):
                card.move_to(node)
                if node.id in self.mounts:
                    self.mounts[node.id].follow(node)
                continue
            if card:
                self._drop_card(node.id)
            new.append(node)
        for node in new:  # only now, since Qt sorts all its items on each addition after a removal
            self._make_card(node)
        return changed

    def _make_card(self, node: Node) -> None:
        self.edition += 1
        kind = BeadItem if is_bead(node) else CardItem
        self.cards[node.id] = kind(node, self._live, self.large_print)
        self.addItem(self.cards[node.id])
        if (anchor := geometry.anchor_point(node)) is not None:
            self.mounts[node.id] = Mount(node, anchor)
            for item in self.mounts[node.id].items:
                self.addItem(item)

    def _lay_notes(self, selection: frozenset[str]) -> None:
        notes = self.vehicle.note_by_id
        for id_, item in list(self.notes.items()):
            if id_ not in notes or notes[id_].text != item.text:
                self._drop(self.notes.pop(id_))
        for id_, note in notes.items():
            if id_ not in self.notes:
                self.notes[id_] = NoteItem(note.text)
                self.addItem(self.notes[id_])
            self.notes[id_].setPos(*note.position)
            self.notes[id_].set_selected(id_ in selection)

    def _lay_leads(self) -> None:
        self._drop(*self.leads)
        self.leads = []
        for lead in self.vehicle.leads if isinstance(self.vehicle, CircuitView) else ():
            side: Side = "input" if lead.side == "input" else "output"
            port = geometry.port_point(self.cards[lead.end.node].node, side, lead.end.port)
            self.leads.append(LeadItem(lead, port))
            self.addItem(self.leads[-1])

    def _lay_wires(self, moved: set[str], same_wires: bool) -> list[str]:
        """Make, route and drop wires, and return those that changed."""
        wires = self.vehicle.wires
        if not same_wires:
            for id_ in self.wires.keys() - self.vehicle.wire_by_id.keys():
                self.edition += 1
                self._drop(self.wires.pop(id_))
                self._drop_tag(id_)
            self._bows = geometry.bows_of(wires)
        changed = []
        for wire in wires:
            if same_wires and wire.source.node not in moved and wire.target.node not in moved:
                continue
            item, bow = self.wires.get(wire.id), self._bows.get(wire.id, 0.0)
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
            changed.append(wire.id)
        return changed

    def _route(self, item: WireItem, wire: Wire, bow: float) -> None:
        source, target = self.cards[wire.source.node].node, self.cards[wire.target.node].node
        item.bow, item.strength = bow, None
        for node, end in ((target, wire.target), (source, wire.source)):
            if node.part and is_bead(node) and end.port in (node.inputs[0], node.outputs[0]):
                item.strength = End(node.id, node.part.learns)
        role = "signals" if item.strength and wire.weight >= 0 else theme.wire_role(wire, source)
        item.lay(wire, geometry.wire_route(source, target, wire, bow), role)

    def _restyle(self, cards: Iterable[str], wires: Collection[str]) -> None:
        selection, faults, plain = self.selection, self._faults, self.plain
        hidden, few = len(self.mounts) > MANY_MOUNTS, len(selection) <= MANY_MOUNTS
        for id_ in cards:
            self.cards[id_].set_state(
                id_ in selection, faults.get(id_, ""), plain, id_ in self.twinned
            )
            if id_ in self.mounts:
                self.mounts[id_].set_state(id_ in selection and few, hidden)
        hairline = self.crowded or plain
        for id_ in wires:
            self.wires[id_].set_state(id_ in selection, faults.get(id_) == "error", hairline)
        only = next(iter(selection)) if len(selection) == 1 else ""
        self.handles.attach(self.cards[only].node if only in self.cards else None)
        self._lay_tags(wires, only)

    def _drop_tag(self, id_: str) -> None:
        if id_ in self.tags:
            self._drop(self.tags.pop(id_))

    def _lay_tags(self, wires: Iterable[str], selected: str) -> None:
        """Put each weight's tag on a clear stretch of its wire.

        On a crowded canvas, tags stay in the middle of their wires and go under the cards.
        """
        crowded = self.crowded
        taken = [] if crowded else [card.box for card in self.cards.values()]
        for id_ in sorted(wires, key=lambda id_: (self.wires[id_].wire.weight == 1, id_)):
            item = self.wires[id_]
            wire, tag = item.wire, self.tags.get(id_)
            wanted = not self.plain and (wire.weight != 1 or wire.muted or id_ == selected)
            if tag and not (wanted and tag.look == (wire.weight, wire.muted, item.role)):
                self._drop_tag(id_)
            if not wanted:
                continue
            if id_ not in self.tags:
                self.tags[id_] = TagItem(wire, item.role)
                self.addItem(self.tags[id_])
            tag = self.tags[id_]
            tag.setScale(LARGE_TAG if self.large_print else 1.0)
            box = tag.mapRectToScene(tag.rect()).translated(-tag.pos())
            tag.setPos(_clear_spot(item, box, taken))
            tag.under_cards = crowded and id_ != selected
            tag.setZValue(z_order.PINS if tag.under_cards else z_order.TAGS)
            if not crowded:
                taken.append(tag.sceneBoundingRect())


def _clear_spot(wire: WireItem, box: QRectF, taken: list[QRectF]) -> QPointF:
    for share in TAG_PLACES:
        spot = wire.route.pointAtPercent(share)
        if not any(map(box.translated(spot).intersects, taken)):
            return spot
    return wire.route.pointAtPercent(TAG_PLACES[0])
