"""A wire on the canvas, and the tag that shows its weight. It has its source's colour."""

from functools import cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsLineItem,
    QGraphicsPathItem,
    QGraphicsRectItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.panels.canvas.drawing.geometry import path_of, point_of
from braitenberg.nodes.graph.elements import End, Wire
from braitenberg.nodes.runtime.kernel import Floats, Integers
from braitenberg.vehicles.layout.obstacles import Points
from braitenberg.vehicles.layout.wire_curves import point_along

LEVELS, POINTED_WIDTH = 8, 7.0
BAR, BAR_RISE = (-7j, 7j), 20.0
ARROW, ARROW_AT = np.array([-9 - 6j, 0, -9 + 6j]), 0.62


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
    share, rest = level / LEVELS, 0.48 if variant == "dark" else 0.58
    strength = 1.0 if marked else 0.6 if muted else 0.65 + 0.35 * share if level else rest
    width = 0.0 if hairline and not marked else (2.6 if marked else 1.6) + 1.8 * share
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
        self.line: Points = np.zeros(2, complex)
        self.route, self.box = QPainterPath(), QRectF()
        self.role = "signals"
        self.level = 0
        self.selected = self.faulty = self.hairline = self.pointed = self.has_arrow = False
        self.strength: End | None = None
        """For a link that learns, the output that its thickness follows."""
        self.girth = 0
        self.bar: QGraphicsLineItem | None = None

    def lay(self, line: Points, pieces: list[Points]) -> None:
        """Follow a line, of which these pieces are left between its gaps."""
        self.line, self.route = line, path_of([line])
        self.box = self.route.controlPointRect().adjusted(-1, -1, 1, 1)
        if self.has_arrow:
            tip, way = point_along(line, ARROW_AT)
            pieces = [*pieces, tip + way * ARROW]
        self.setPath(self.route if pieces[0] is line and not self.has_arrow else path_of(pieces))
        if self.wire.weight < 0:
            self.bar = self.bar or QGraphicsLineItem(self)
            middle, way = point_along(line, -BAR_RISE)
            self.bar.setLine(QLineF(*(point_of(middle + way * end) for end in BAR)))
            self.bar.setPen(theme.pen("negative", 3))
        if self.bar:
            self.bar.setVisible(self.wire.weight < 0)
        self._repaint()

    def set_state(self, selected: bool, faulty: bool, hairline: bool) -> None:
        if (selected, faulty, hairline) != (self.selected, self.faulty, self.hairline):
            self.selected, self.faulty, self.hairline = selected, faulty, hairline
            self._repaint()

    def point_at(self, pointed: bool) -> None:
        self.pointed = pointed
        self._repaint()

    def light(self, level: int) -> None:
        self.level = level
        self._repaint()

    def thicken(self, girth: int) -> None:
        self.girth = girth
        self._repaint()

    def _repaint(self) -> None:
        role = "error" if self.faulty else "text" if self.selected else self.role
        marked = self.selected or self.faulty or self.pointed
        look = (
            LEVELS if self.pointed else self.level,
            self.hairline,
            marked,
            self.wire.muted,
            self.girth if self.strength else None,
        )
        pen = QPen(_pen(theme.variant(), role, *look))
        if self.pointed:
            pen.setWidthF(POINTED_WIDTH)
        self.setPen(pen)
        lit = marked or (self.level and not self.hairline)
        self.setZValue(z_order.LIT_WIRES if lit else z_order.WIRES)


class TagItem(QGraphicsRectItem):
    """The label on a wire that gives its weight, or says that it is muted."""

    def __init__(self, wire: Wire, role: str) -> None:
        super().__init__()
        self.weight, self.role = wire.weight, "negative" if wire.weight < 0 else role
        self.text = f"× {wire.weight:.{3 if abs(wire.weight) < 1 else 4}g}".replace(
            "-", "−", 1 if wire.weight < 0 else 0
        )
        if wire.muted:
            self.text, self.role = "muted", "dim"
        self.look = (wire.weight, wire.muted, role)
        width = QFontMetricsF(theme.font(theme.SMALL)).horizontalAdvance(self.text) + 16
        self.setRect(-width / 2, -10, width, 20)
        self.setZValue(z_order.TAGS)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.tie: QGraphicsLineItem | None = None

    def tie_to(self, point: QPointF | None) -> None:
        """Draw a thread to its wire, if it has had to leave that."""
        if point is not None:
            self.tie = self.tie or QGraphicsLineItem(self)
            self.tie.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
            self.tie.setPen(theme.pen("dim", 0))
            self.tie.setLine(QLineF(QPointF(), self.mapFromScene(point)))
        if self.tie:
            self.tie.setVisible(point is not None)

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
