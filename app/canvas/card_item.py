"""A node's card. Its face is cached; only its meters change from tick to tick."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsSimpleTextItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from braitenberg.app.canvas import layers
from braitenberg.app.canvas.geometry import card_rect, jacks, port_point
from braitenberg.app.look import theme
from braitenberg.app.look.icons import paint_badge
from braitenberg.app.look.words import elided, signal_text
from braitenberg.nodes.elements import End, Node
from braitenberg.vehicles.layout import CARD_HEIGHT, PORT_WIDTH

PORT_RADIUS = 5.0
PADDING = 9.0
BADGE = 22.0
VALUE_WIDTH = 33.0
RIM = 8.0
"""Room outside the card for its ports."""


def caption_of(node: Node) -> str:
    if node.part is None:
        return "unknown part"
    return node.part.caption(node.params) if node.part.caption else node.part.brief


class Meter:
    """The live value of one port: a bar and, for a card's only port, a number."""

    def __init__(self, card: "CardItem", end: End, track: QRectF, corner: QPointF | None) -> None:
        self.end, self.track, self._corner = end, track, corner
        self._role = theme.part_role(card.node.part)
        self.bar = QGraphicsRectItem(card)
        self.bar.setPen(Qt.PenStyle.NoPen)
        self.text = QGraphicsSimpleTextItem(card)
        self.text.setFont(theme.font(12))
        self.text.setBrush(theme.colour(self._role))
        self._negative: bool | None = None

    def show(self, value: float | None) -> None:
        track, level = self.track, value or 0.0
        if self._negative != (level < 0):
            self._negative = level < 0
            self.bar.setBrush(theme.colour("negative" if level < 0 else self._role))
        width = min(abs(level), 1.0) * track.width()
        left = track.right() - width if level < 0 else track.left()
        self.bar.setRect(left, track.top(), width, track.height())
        if self._corner is not None:
            self.text.setText(signal_text(value))
            self.text.setPos(self._corner.x() - self.text.boundingRect().width(), self._corner.y())

    def set_visible(self, visible: bool) -> None:
        self.bar.setVisible(visible)
        self.text.setVisible(visible)


class CardItem(QGraphicsRectItem):
    def __init__(self, node: Node) -> None:
        super().__init__()
        self.node = node
        self.selected = self.plain = False
        self.fault = ""
        self.box = card_rect(node)
        """In the scene."""
        self._face = box = self.box.translated(-QPointF(*node.position))
        self.setRect(box.adjusted(-RIM, -RIM, RIM, RIM))
        self.setPos(*node.position)
        self.setZValue(layers.CARDS)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.meters = [self._meter(port) for port in node.shown] if node.part else []

    def looks_like(self, node: Node) -> bool:
        """Whether only the place differs."""
        old = self.node
        return (old.type, old.label, old.params) == (node.type, node.label, node.params)

    def move_to(self, node: Node) -> None:
        self.node, self.box = node, card_rect(node)
        self.setPos(*node.position)

    def set_state(self, selected: bool, fault: str, plain: bool) -> None:
        if (selected, fault, plain) != (self.selected, self.fault, self.plain):
            self.selected, self.fault, self.plain = selected, fault, plain
            self.setZValue(layers.RAISED_CARDS if selected else layers.CARDS)
            for meter in self.meters:
                meter.set_visible(not plain)
            self.update()

    def _meter(self, port: str) -> Meter:
        box, end = self._face, End(self.node.id, port)
        if port:
            x = port_point(self.node, "output", port).x() - self.node.position[0]
            return Meter(self, end, QRectF(x - 20, box.bottom() - 12, 40, 3), None)
        track = QRectF(box.left() + PADDING, box.bottom() - 11, box.width() - 2 * PADDING, 3)
        return Meter(self, end, track, QPointF(box.right() - PADDING, box.top() + 7))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        role = theme.part_role(self.node.part)
        edge = "error" if self.fault == "error" else "text" if self.selected else "border"
        painter.setPen(theme.pen(edge, 1.0 if edge == "border" else 4.0 if self.plain else 1.8))
        painter.setBrush(theme.blend(role, "card", 0.55) if self.plain else theme.colour("card"))
        painter.drawRoundedRect(self._face, 8, 8)
        if self.plain:
            return
        self._paint_words(painter)
        for meter in self.meters:
            painter.fillRect(meter.track, theme.colour("border"))
        painter.setPen(theme.pen(role, 1.6))
        for end, side in jacks(self.node):
            painter.setBrush(theme.colour(role if side == "output" else "canvas"))
            centre = port_point(self.node, side, end.port) - QPointF(*self.node.position)
            painter.drawEllipse(centre, PORT_RADIUS, PORT_RADIUS)
        if self.fault:
            self._paint_fault(painter)

    def _paint_words(self, painter: QPainter) -> None:
        node, box = self.node, self._face
        paint_badge(
            painter, QRectF(box.left() + PADDING - 1, box.top() + 9, BADGE, BADGE), node.part
        )
        left = box.left() + PADDING + BADGE + 6
        room = box.right() - PADDING - left
        title_room = room - (0 if any(node.outputs) else VALUE_WIDTH)
        font = theme.font(theme.BODY, bold=True)
        if QFontMetricsF(font).horizontalAdvance(node.title[:40]) > title_room:
            font = theme.font(theme.SMALL, bold=True)
        for text, face, role, width, baseline in (
            (node.title, font, "text", title_room, 19),
            (caption_of(node), theme.font(theme.SMALL), "dim", room + 4, 34),
        ):
            painter.setFont(face)
            painter.setPen(theme.colour(role))
            painter.drawText(QPointF(left, box.top() + baseline), elided(text, face, width))
        small = theme.font(theme.SMALL)
        for meter in self.meters:
            if meter.end.port:
                x = meter.track.center().x()
                area = QRectF(x - PORT_WIDTH / 2, box.top() + CARD_HEIGHT - 11, PORT_WIDTH, 15)
                name = elided(meter.end.port, small, PORT_WIDTH - 4)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, name)

    def _paint_fault(self, painter: QPainter) -> None:
        spot = QRectF(self._face.right() - 9, self._face.top() - 7, 15, 15)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self.fault))
        painter.drawEllipse(spot)
        painter.setPen(theme.colour("canvas"))
        painter.setFont(theme.font(theme.SMALL, bold=True))
        painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, "!")
