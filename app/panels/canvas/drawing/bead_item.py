"""A part that learns, drawn as a bead on a link. The bead fills as the link grows stronger."""

import math
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsEllipseItem, QStyleOptionGraphicsItem, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing.card_item import CardItem
from braitenberg.app.panels.canvas.drawing.meter import Meter
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.vehicles.layout.card_sizes import BEAD

EMPTY, FULL = 2.0, BEAD / 2 - 8


class StrengthMeter(Meter):
    """A bead's meter: a disc that grows with the link's strength."""

    def __init__(self, bead: "BeadItem", end: End) -> None:
        track = QRectF(-22, -BEAD / 2 - 16, 44, 3)
        role = bead.role
        super().__init__(bead, role, end, track, QPointF(BEAD / 2 + 16, 7), theme.TINY)
        self.core = QGraphicsEllipseItem(bead)
        self.core.setPen(Qt.PenStyle.NoPen)
        self.core.setBrush(theme.colour(role))

    def show(self, value: float | None) -> None:
        super().show(value)
        self.bar.setRect(QRectF())
        radius = EMPTY + (FULL - EMPTY) * math.sqrt(min(max(value or 0.0, 0.0), 1.0))
        self.core.setRect(-radius, -radius, 2 * radius, 2 * radius)


class BeadItem(CardItem):
    """The round card of a part that learns."""

    @cached_property
    def meters(self) -> list[Meter]:
        assert self.node.part
        return [StrengthMeter(self, End(self.node.id, self.node.part.learns))]

    def looks_like(self, node: Node) -> bool:
        """Whether only the place differs. Its side ports swap as it crosses the middle."""
        return super().looks_like(node) and (node.position[0] > 0) == (self.node.position[0] > 0)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        role = self.role
        edge = (
            "error" if self.fault == "error" else "text" if self.selected or self.twinned else role
        )
        painter.setPen(theme.pen(edge, 1.8, 0.4 if self.node.muted else 1.0))
        painter.setBrush(theme.colour("card"))
        painter.drawEllipse(self._face)
        if not self.plain:
            self._paint_ports(painter, role)
