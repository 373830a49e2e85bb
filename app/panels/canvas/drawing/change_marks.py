"""A glow behind each card and wire that differs from the parent's, with a word on the card."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsSimpleTextItem

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.panels.canvas.drawing.schematic import Schematic
from braitenberg.app.theme.safe_text import tooltip
from braitenberg.vehicles.edits.differences import Change

ROLES = {"new": "motors", "changed": "signals"}
GLOW, MOST_MARKS = 9.0, 150


class ChangeMarks:
    """The items that mark what evolution has added or changed."""

    def __init__(self, schematic: Schematic) -> None:
        self._schematic = schematic
        self.items: dict[str, list[QGraphicsItem]] = {}

    def show(self, changes: Sequence[Change]) -> None:
        schematic = self._schematic
        for item in (item for items in self.items.values() for item in items):
            schematic.removeItem(item)
        shown = [c for c in changes if c.id in schematic.vehicle.ids and c.kind in ROLES]
        self.items = {change.id: self._mark(change) for change in shown[:MOST_MARKS]}
        for item in (item for items in self.items.values() for item in items):
            item.setZValue(z_order.STALKS)
            schematic.addItem(item)

    def _mark(self, change: Change) -> list[QGraphicsItem]:
        schematic, role, path = self._schematic, ROLES[change.kind], QPainterPath()
        if card := schematic.cards.get(change.id):
            path.addRoundedRect(card.box, 8, 8)
        glow = QGraphicsPathItem(path if card else schematic.wires[change.id].route)
        pen = theme.pen(role, GLOW, 0.45 if card else 0.22)
        if change.kind == "changed":
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            pen.setDashPattern([1.2, 0.5])
        glow.setPen(pen)
        glow.setToolTip(tooltip(str(change)))
        if card is None:
            return [glow]
        word = QGraphicsSimpleTextItem(change.kind)
        word.setFont(theme.font(theme.SMALL, bold=True))
        word.setBrush(theme.colour(role))
        word.setPos(card.box.topLeft() + QPointF(4, -20))
        return [glow, word]
