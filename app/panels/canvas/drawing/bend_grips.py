"""The grips on a selected wire: a full one on each bend, and a hollow one that adds a bend."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.panels.canvas.drawing.geometry import point_of
from braitenberg.app.panels.canvas.drawing.wire_item import WireItem
from braitenberg.vehicles.layout.obstacles import Box
from braitenberg.vehicles.layout.tag_places import TagPlaces

RADIUS, ROOM = 5.5, 14 + 14j


class Grip(NamedTuple):
    """Where a bend is, or would be, and its number along the wire."""

    at: QPointF
    number: int
    is_new: bool


class BendGrips(QGraphicsRectItem):
    """The item that paints the grips of one wire."""

    def __init__(self) -> None:
        super().__init__()
        self.id = ""
        self.grips: list[Grip] = []
        self.setZValue(z_order.HANDLES)

    def attach(self, item: WireItem | None, taken: list[Box]) -> None:
        self.id, self.grips = item.wire.id if item else "", []
        if item:
            line, bends = item.line, item.wire.bends
            self.grips = [Grip(QPointF(*bend), at, False) for at, bend in enumerate(bends)]
            cuts = [0, *(int(abs(line - complex(*bend)).argmin()) for bend in bends), len(line) - 1]
            room = TagPlaces(taken, {}, len(cuts))
            for number, (start, stop) in enumerate(pairwise(cuts)):
                spot, _ = room.claim("", line[start : max(stop, start) + 1], ROOM, insist=False)
                if spot is not None and all(abs(spot - complex(*b)) > 4 * RADIUS for b in bends):
                    self.grips.append(Grip(point_of(spot), number, True))
        box = QPolygonF([grip.at for grip in self.grips]).boundingRect()
        self.setRect(box.adjusted(-8, -8, 8, 8) if self.grips else QRectF())
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setPen(theme.pen("text", 1.6))
        for grip in self.grips:
            painter.setBrush(theme.colour("canvas" if grip.is_new else "text"))
            painter.drawEllipse(grip.at, RADIUS, RADIUS)
