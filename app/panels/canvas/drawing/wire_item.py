"""A wire on the canvas, and the tag that shows its weight. `theme.wire_role` picks its colour."""

from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsRectItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.nodes.graph.elements import End, Wire
from braitenberg.nodes.runtime.kernel import Floats, Integers

LEVELS = 8
BAR_HALF_WIDTH, BAR_RISE = 8.0, 10.0


def levels_of(values: Floats) -> Integers:
    """How brightly each of these values lights a wire. Anything but zero lights it a little."""
    levels: Integers = np.ceil(np.abs(values).clip(0, 1) * LEVELS).astype(np.int64)
    return levels


@cache
def _pen(
    variant: str,
    role: str,
    level: int,
    hairline: bool,
    marked: bool,
    muted: bool,
    girth: int | None,
) -> QPen:
    share, rest = level / LEVELS, 0.36 if variant == "dark" else 0.52
    strength = 1.0 if marked else 0.6 if muted else 0.5 + 0.5 * share if level else rest
    width = 0.0 if hairline and not marked else (2.6 if marked else 1.4) + 2.0 * share
    width = width if girth is None else 1.0 + 0.75 * girth
    pen = QPen(theme.blend(role, "canvas", strength), width)
    if muted or role == "error":
        pen.setDashPattern([1, 3] if muted else [3, 2])
    return pen


class WireItem(QGraphicsPathItem):
    """One wire, which is brighter and thicker the more that it carries."""

    def __init__(self, wire: Wire) -> None:
        super().__init__()
        self.wire = wire
        self.route, self.box = QPainterPath(), QRectF()
        self.role = "wire"
        self.level = 0
        self.selected = self.faulty = self.hairline = False
        self.bow = 0.0
        self.strength: End | None = None
        """For a link that learns, the output that its thickness follows."""
        self.girth = 0

    def lay(self, wire: Wire, route: QPainterPath, role: str) -> None:
        self.wire, self.route, self.role = wire, route, role
        self.box = route.controlPointRect().adjusted(-1, -1, 1, 1)
        path = QPainterPath(route)
        if wire.weight < 0:
            end = route.currentPosition() - QPointF(0, BAR_RISE)
            path.moveTo(end - QPointF(BAR_HALF_WIDTH, 0))
            path.lineTo(end + QPointF(BAR_HALF_WIDTH, 0))
        self.setPath(path)
        self._repaint()

    def set_state(self, selected: bool, faulty: bool, hairline: bool) -> None:
        if (selected, faulty, hairline) != (self.selected, self.faulty, self.hairline):
            self.selected, self.faulty, self.hairline = selected, faulty, hairline
            self._repaint()

    def light(self, level: int) -> None:
        self.level = level
        self._repaint()

    def thicken(self, girth: int) -> None:
        self.girth = girth
        self._repaint()

    def _repaint(self) -> None:
        role = "error" if self.faulty else "text" if self.selected else self.role
        marked = self.selected or self.faulty
        look = (
            self.level,
            self.hairline,
            marked,
            self.wire.muted,
            self.girth if self.strength else None,
        )
        self.setPen(_pen(theme.variant(), role, *look))
        lit = marked or (self.level and not self.hairline)
        self.setZValue(z_order.LIT_WIRES if lit else z_order.WIRES)


class TagItem(QGraphicsRectItem):
    """The label on a wire that gives its weight, or says that it is muted."""

    def __init__(self, wire: Wire, role: str) -> None:
        super().__init__()
        self.weight, self.role = wire.weight, role
        self.text = f"× {wire.weight:.4g}".replace("-", "−", 1 if wire.weight < 0 else 0)
        if wire.muted:
            self.text, self.role = "muted", "dim"
        self.under_cards = False
        self.look = (wire.weight, wire.muted, role)
        width = QFontMetricsF(theme.font(theme.SMALL)).horizontalAdvance(self.text) + 16
        self.setRect(-width / 2, -10, width, 20)
        self.setZValue(z_order.TAGS)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        box: QRectF = self.rect().adjusted(0.5, 0.5, -0.5, -0.5)
        painter.setPen(theme.pen(self.role))
        painter.setBrush(theme.colour("canvas"))
        painter.drawRoundedRect(box, 9.5, 9.5)
        painter.setPen(theme.colour("text"))
        painter.setFont(theme.font(theme.SMALL))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text)
