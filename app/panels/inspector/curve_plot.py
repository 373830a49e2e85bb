"""A part's output against its input, with the live input marked. A custom curve is dragged."""

import math
from bisect import bisect

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.theme.number_text import signal_text
from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.graph.response import response_curve

SAMPLES = 241
GRIP = 14
HINT = "Drag a point, click to add one, or right-click to remove one."


class CurvePlot(QWidget):
    """The plot of a part's response curve."""

    dragged = Signal(object)
    """The points of a custom curve, in the middle of a change that `released` ends."""
    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Curve")
        self.setFixedHeight(170)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.points: list[tuple[float, float]] = []
        self._held: int | None = None
        self.live: tuple[float, float] | None = None
        self._role = "signals"
        self._curve = QPolygonF()
        self._span = QRectF(0, 0, 1, 1)

    def show_node(self, node: Node) -> None:
        points = node.params["points"] if node.params.get("curve") == "custom" else ()
        self.points = sorted(points, key=lambda point: point[0])
        self.setStatusTip(HINT if points else "")
        corners = [x for x, _ in points]
        low, high = min([0.0, *corners]), max([1.0, *corners])
        margin = 0.25 * (high - low)
        xs = np.union1d(np.linspace(low - margin, high + margin, SAMPLES), corners).tolist()
        ys = response_curve(node, xs)
        bottom, top = min([0.0, *ys]), max([1.0, *ys])
        if self._held is None:  # the axes hold still under a drag
            self._span = QRectF(xs[0], bottom, xs[-1] - xs[0], top - bottom)
        self._curve = QPolygonF([QPointF(x, y) for x, y in zip(xs, ys, strict=True)])
        self._role = theme.part_role(node.part)
        self.update()

    def show_live(self, x: float | None, y: float | None) -> None:
        live = None if x is None or y is None else (x, y)
        if live != self.live:
            self.live = live
            self.update()

    def plot_area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(34, 12, -12, -22)

    def to_pixels(self) -> QTransform:
        area, span = self.plot_area(), self._span
        scale_x, scale_y = area.width() / span.width(), -area.height() / span.height()
        origin = area.bottomLeft() - QPointF(span.left() * scale_x, span.top() * scale_y)
        return QTransform(scale_x, 0, 0, scale_y, origin.x(), origin.y())

    def let_go(self) -> None:
        if self._held is not None:
            self._held = None
            self.released.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.points:
            return
        gaps = [self.to_pixels().map(QPointF(*point)) - event.position() for point in self.points]
        near = min(range(len(gaps)), key=lambda index: gaps[index].manhattanLength())
        on_point = gaps[near].manhattanLength() <= GRIP
        if event.button() == Qt.MouseButton.RightButton:
            if on_point and len(self.points) > 1:
                self.dragged.emit(self.points[:near] + self.points[near + 1 :])
                self.released.emit()
        elif on_point:
            self._held = near
        else:
            point = self._value_at(event.position())
            self._held = bisect(self.points, point[0], key=lambda each: each[0])
            self.dragged.emit([*self.points[: self._held], point, *self.points[self._held :]])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None and self._held < len(self.points):
            before, after = self.points[: self._held], self.points[self._held + 1 :]
            x, y = self._value_at(event.position())
            x = min([max([x, *(p[0] for p in before)]), *(p[0] for p in after)])
            self.dragged.emit([*before, (x, y), *after])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go()

    def _value_at(self, position: QPointF) -> tuple[float, float]:
        value = self.to_pixels().inverted()[0].map(position)
        return round(value.x(), 2) + 0.0, round(value.y(), 2) + 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("field"))
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.setFont(theme.font(theme.TINY))
            self._paint_axes(painter)
            painter.setPen(theme.pen(self._role, 2))
            painter.drawPolyline(self.to_pixels().map(self._curve))
            painter.setBrush(theme.colour("field"))
            for point in self.points:
                painter.drawEllipse(self.to_pixels().map(QPointF(*point)), 5, 5)
            if self.live:
                self._paint_live(painter, *self.live)

    def _paint_axes(self, painter: QPainter) -> None:
        area, span, to_pixels = self.plot_area(), self._span, self.to_pixels()
        for value in _marks(span.left(), span.right()):
            x = to_pixels.map(QPointF(value, 0)).x()
            painter.setPen(theme.pen("border"))
            painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
            painter.setPen(theme.colour("dim"))
            box = QRectF(x - 30, area.bottom() + 4, 60, 14)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"{value:g}")
        for value in _marks(span.top(), span.bottom()):
            y = to_pixels.map(QPointF(0, value)).y()
            painter.setPen(theme.pen("border"))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            painter.setPen(theme.colour("dim"))
            painter.drawText(QRectF(0, y - 7, 32, 14), Qt.AlignmentFlag.AlignCenter, f"{value:g}")

    def _paint_live(self, painter: QPainter, x: float, y: float) -> None:
        area, spot = self.plot_area(), self.to_pixels().map(QPointF(x, y))
        spot.setX(min(max(spot.x(), area.left()), area.right()))
        spot.setY(min(max(spot.y(), area.top()), area.bottom()))
        painter.setPen(theme.pen("text", 1, 0.5))
        painter.drawLine(QLineF(spot.x(), area.bottom(), spot.x(), spot.y()))
        painter.setPen(theme.colour("text"))
        painter.setBrush(theme.colour("text"))
        painter.drawEllipse(spot, 3.5, 3.5)
        ends_low = self.to_pixels().map(self._curve.last()).y() > area.center().y()
        edge = Qt.AlignmentFlag.AlignTop if ends_low else Qt.AlignmentFlag.AlignBottom
        corner = Qt.AlignmentFlag.AlignRight | edge
        words = f"in {signal_text(x)}  →  out {signal_text(y)}"
        painter.drawText(area.adjusted(0, 3, -4, -3), corner, words)


def _marks(low: float, high: float) -> list[float]:
    step = math.pow(10, math.floor(math.log10(high - low)))
    step *= 0.5 if high - low < 2 * step else 2 if high - low > 5 * step else 1
    return [step * count for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
