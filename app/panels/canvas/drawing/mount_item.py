"""What ties a card to the hull: a stalk to a pin or a socket and, for a sensor, its field."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import (
    QGraphicsEllipseItem,
    QGraphicsItem,
    QGraphicsLineItem,
    QGraphicsRectItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from braitenberg.app import theme
from braitenberg.app.painting.sensor_fields import FieldShape
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.panels.canvas.drawing.geometry import drawn_length, handles
from braitenberg.nodes.declare.part import SensorArea
from braitenberg.nodes.graph.elements import Node

PIN_RADIUS, SOCKET_RADIUS, HANDLE_RADIUS = 6.0, 4.5, 4.5


class FieldItem(QGraphicsRectItem):
    """A sensor's field, lit by what it senses."""

    def __init__(self, field: SensorArea, role: str) -> None:
        super().__init__()
        self._shape = FieldShape(field, drawn_length(field.reach), role)
        self.glow: tuple[int, ...] = ()
        self.strong = False
        self.setRect(self._shape.sector.boundingRect().adjusted(-2, -2, 2, 2))
        self.setZValue(z_order.FIELDS)

    def light(self, glow: tuple[int, ...]) -> None:
        if glow != self.glow:
            self.glow = glow
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._shape.paint(painter, self.glow, self.strong)


class Mount:
    """The items that tie one card to the hull."""

    def __init__(self, node: Node, anchor: QPointF, role: str) -> None:
        self._role, self._anchor = role, anchor
        self._state: tuple[bool, bool] | None = None
        radius = PIN_RADIUS if node.area else SOCKET_RADIUS
        self.pin = QGraphicsEllipseItem(-radius, -radius, 2 * radius, 2 * radius)
        self.pin.setBrush(theme.colour(self._role, 1.0 if node.area else 0.35))
        self.pin.setPos(anchor)
        self.stalk = QGraphicsLineItem()
        self.stalk.setZValue(z_order.STALKS)
        self.field = FieldItem(node.area, role) if node.area else None
        if self.field and node.muted:
            self.field.setOpacity(0.35)
        self.items: list[QGraphicsItem] = [self.pin, self.stalk]
        if self.field:
            self.field.setPos(anchor)
            self.items.append(self.field)
        self.follow(node)

    def follow(self, node: Node) -> None:
        self.stalk.setLine(QLineF(self._anchor, QPointF(*node.position)))

    def set_state(self, selected: bool, crowded: bool) -> None:
        """Set how it is marked.

        In a crowd, or with no hull, only a selected card shows its stalk and field.
        """
        if self._state == (selected, crowded):
            return
        self._state = (selected, crowded)
        stalk = theme.pen(self._role, 0, 0.9 if selected else 0.4)
        stalk.setStyle(Qt.PenStyle.DotLine)
        self.stalk.setPen(stalk)
        self.pin.setPen(theme.pen("text" if selected else self._role, 1.5))
        self.pin.setZValue(z_order.HANDLES if selected else z_order.PINS)
        for item in self.items:
            item.setVisible(selected or not crowded)
        if self.field:
            self.field.strong = selected
            self.field.update()


class HandlesItem(QGraphicsRectItem):
    """The grips on a selected sensor's field: a square, a disc and two diamonds."""

    def __init__(self) -> None:
        super().__init__()
        self.node: Node | None = None
        self.grips: list[tuple[str, QPointF]] = []
        self.setZValue(z_order.HANDLES)

    def attach(self, node: Node | None) -> None:
        self.node, self.grips = node, handles(node) if node else []
        box = QPolygonF([point for _, point in self.grips]).boundingRect()
        self.setRect(box.adjusted(-8, -8, 8, 8) if self.grips else QRectF())
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        r = HANDLE_RADIUS
        painter.setPen(theme.pen("canvas"))
        painter.setBrush(theme.colour("text"))
        for name, point in self.grips:
            if name == "range":
                painter.drawRect(QRectF(point.x() - r, point.y() - r, 2 * r, 2 * r))
            elif name == "heading":
                painter.drawEllipse(point, r + 0.5, r + 0.5)
            else:
                corners = ((1, 0), (0, 1), (-1, 0), (0, -1))
                painter.drawPolygon([point + QPointF(x, y) * (r + 1.5) for x, y in corners])
