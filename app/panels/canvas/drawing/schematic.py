"""The drawing of a vehicle. It only ever follows the document, so it cannot go stale."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import geometry
from braitenberg.app.panels.canvas.drawing.bead_item import BeadItem
from braitenberg.app.panels.canvas.drawing.card_item import CardItem
from braitenberg.app.panels.canvas.drawing.frame_item import FrameItem
from braitenberg.app.panels.canvas.drawing.lead_item import LeadItem
from braitenberg.app.panels.canvas.drawing.mount_item import HandlesItem, Mount
from braitenberg.app.panels.canvas.drawing.note_item import NoteItem
from braitenberg.app.panels.canvas.drawing.wiring import LARGE_TAG, Wiring, box_round
from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.graph.elements import Node
from braitenberg.vehicles.layout.card_sizes import is_bead
from braitenberg.vehicles.layout.obstacles import Box
from braitenberg.vehicles.layout.routing import is_crowded
from braitenberg.vehicles.model.circuit_view import CircuitView
from braitenberg.vehicles.model.jacks import Side
from braitenberg.vehicles.model.vehicle import Vehicle

MANY_MOUNTS = 24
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
        self.wiring = Wiring(self)
        self.wires, self.tags = self.wiring.wires, self.wiring.tags
        self.frames: dict[str, FrameItem] = {}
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
        self.hull_shown = True
        self._edition = 0
        self._roles: Mapping[str, str] = {}
        self._pointed: frozenset[str] = frozenset()
        self._style: object = None
        self._faults: dict[str, str] = {}

    @property
    def crowded(self) -> bool:
        return is_crowded(self.vehicle)

    @property
    def edition(self) -> int:
        """A number that goes up whenever a card or a wire is made or dropped."""
        return self._edition + self.wiring.edition

    def show(
        self,
        vehicle: Vehicle,
        selection: frozenset[str],
        problems: Sequence[Problem],
        roles: Mapping[str, str],
        dragging: bool = False,
    ) -> None:
        """Bring the items into line with a vehicle, whose nodes have the colours of these roles.

        A drag calls this on every frame, so it touches only what has changed.
        """
        self.vehicle, self._roles = vehicle, roles
        cards = self._lay_cards()
        wires = self.wiring.lay(vehicle, roles, dragging)
        self._lay_notes(selection)
        self._lay_leads()
        style = (selection, self.twinned, problems, len(self.cards), len(self.wires))
        if style == self._style and cards <= selection and self.crowded:
            self._restyle(cards, wires | self.wiring.tags_under(self.cards[i].box for i in cards))
            return
        self._style, self.selection = style, selection
        self._faults = {}
        for problem in problems:
            for id_ in (*problem.nodes, *problem.wires):
                if self._faults.get(id_) != "error":
                    self._faults[id_] = problem.severity
        self._edition += self.crowded  # other cards may have come into view
        self._restyle(self.cards, self.wires)

    def set_plain(self, plain: bool) -> None:
        if plain != self.plain:
            self.plain = plain
            self._edition += 1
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

    def set_hull_shown(self, shown: bool) -> None:
        self.hull_shown = shown
        self._restyle(self.cards, self.wires)

    def point_at(self, ids: frozenset[str]) -> None:
        """Light these wires, and no others."""
        for id_ in (ids | self._pointed) & self.wires.keys():
            self.wires[id_].point_at(id_ in ids)
        self._pointed = ids

    def wipe(self) -> None:
        self.show(Vehicle(body=self.vehicle.body), frozenset(), (), {})

    def extent(self, ids: Iterable[str] | None = None, whole_fields: bool = False) -> QRectF:
        """The box round these nodes and wires, or round everything."""
        box = QRectF()
        has_hull = ids is None and self.hull_shown
        if has_hull:
            box = geometry.hull_outline(self.vehicle.built_body).boundingRect()
        for id_ in self.vehicle.ids if ids is None else ids:
            if id_ in self.cards:
                node = self.cards[id_].node
                box |= geometry.card_rect(node)
                if node.area and has_hull:
                    field = geometry.field_path(node.area).boundingRect()
                    box |= field if whole_fields else field & FIELD_ROOM
                    box |= self.mounts[id_].pin.sceneBoundingRect()
            elif id_ in self.notes:
                box |= self.notes[id_].sceneBoundingRect()
            elif id_ in self.frames:
                box |= self.frames[id_].rect()
            elif id_ in self.wires:
                box |= self.wires[id_].route.boundingRect().adjusted(-1, -1, 1, 1)
        for item in self.leads if ids is None else ():
            box |= item.name.sceneBoundingRect()
        return box

    def paint_hull(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.hull_shown:
            painter.setPen(theme.pen("hull_edge", 1.8))
            painter.setBrush(theme.colour("hull"))
            painter.drawPolygon(geometry.hull_outline(self.vehicle.built_body))
            painter.setBrush(theme.colour("border"))
            for wheel in geometry.wheel_boxes(self.vehicle.built_body):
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
        self._edition += 1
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
            is_tinted = card and card.role == self._roles[node.id]
            if card and is_tinted and card.node is node:
                continue
            changed.add(node.id)
            if card and is_tinted and card.looks_like(node):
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
        self._edition += 1
        kind = BeadItem if is_bead(node) else CardItem
        self.cards[node.id] = kind(node, self._roles[node.id], self._live, self.large_print)
        self.addItem(self.cards[node.id])
        if (anchor := geometry.anchor_point(node, self.vehicle.built_body)) is not None:
            self.mounts[node.id] = Mount(node, anchor, self._roles[node.id])
            for item in self.mounts[node.id].items:
                self.addItem(item)

    def _lay_notes(self, selection: frozenset[str]) -> None:
        framed = {n.id: [i for i in n.around if i in self.cards] for n in self.vehicle.notes}
        notes = {note.id: note for note in self.vehicle.notes if not framed[note.id]}
        for id_ in [id_ for id_ in self.frames if not framed.get(id_)]:
            self._drop(self.frames.pop(id_))
        for frame in (note for note in self.vehicle.notes if framed[note.id]):
            if frame.id not in self.frames:
                self.frames[frame.id] = FrameItem()
                self.addItem(self.frames[frame.id])
            cards = self.extent(framed[frame.id])
            self.frames[frame.id].follow(frame.text, cards, frame.id in selection)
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

    def _restyle(self, cards: Iterable[str], wires: Collection[str]) -> None:
        selection, faults, plain = self.selection, self._faults, self.plain
        hidden = len(self.mounts) > MANY_MOUNTS or not self.hull_shown
        few = len(selection) <= MANY_MOUNTS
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
        scale = None if plain else LARGE_TAG if self.large_print else 1.0
        self.wiring.lay_tags(wires, only, self._taken() if scale else (), scale)

    def _taken(self) -> Iterator[Box]:
        """What no tag may cover: cards with their ports, and all other words and pins."""
        yield from (card.room for card in self.cards.values())
        pins = () if self.crowded else (m.pin for m in self.mounts.values() if m.pin.isVisible())
        others: list[QGraphicsItem] = [*self.notes.values(), *(i.name for i in self.leads), *pins]
        yield from (box_round(item.sceneBoundingRect()) for item in others)
        yield from (box_round(frame.title_box) for frame in self.frames.values())
