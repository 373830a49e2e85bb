"""A node's card. Its face is cached; only its meters change from tick to tick."""

from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.panels.canvas.drawing.geometry import card_rect, port_point
from braitenberg.app.panels.canvas.drawing.meter import Meter
from braitenberg.app.theme.icons import paint_tile
from braitenberg.app.theme.safe_text import elided
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.vehicles.layout.card_faces import caption_of, icon_of
from braitenberg.vehicles.layout.card_sizes import CARD_HEIGHT, INPUT_ROW, PORT_WIDTH, is_bead
from braitenberg.vehicles.layout.obstacles import Box, box_of
from braitenberg.vehicles.model.jacks import jacks

PORT_RADIUS = 5.0
PADDING = 9.0
BADGE = 22.0
VALUE_WIDTH = 33.0
RIM = 8.0
"""Room outside the card for its ports."""
LARGE_TITLES, LARGE_VALUE, LARGE_PORT = (21, 19, 17), 18, 15
"""Sizes of type in large print, where a title takes the first that fits."""
UNCLIPPED_CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def _room_of(node: Node) -> Box:
    """A card with its ports, or a bead with the number beside it."""
    box = box_of(node)
    return box._replace(across=box.across + 24 * is_bead(node), down=box.down + 4)


class CardItem(QGraphicsRectItem):
    """The card that stands for one node: its badge, title, ports and meters."""

    def __init__(self, node: Node, role: str, live: bool, large_print: bool) -> None:
        """Large print drops the caption, so that the rest can be read from further away."""
        super().__init__()
        self.node, self.role, self.live, self.large_print = node, role, live, large_print
        self.selected = self.plain = self.twinned = False
        self.fault = ""
        self.box = card_rect(node)
        """In the scene."""
        self.room = _room_of(node)
        self._face = box = self.box.translated(-QPointF(*node.position))
        self._words = box.adjusted(0, INPUT_ROW * any(node.inputs), 0, 0)
        """The face without its row of inputs' names."""
        self.setRect(box.adjusted(-RIM, -RIM, RIM, RIM))
        self.setPos(*node.position)
        self.setZValue(z_order.CARDS)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    @cached_property
    def meters(self) -> list[Meter]:
        """The live value of each output.

        Made when first seen from near by, which most cards of a huge vehicle never are.
        """
        ports = self.node.outputs or self.node.signal_names
        return [self._meter(port) for port in ports] if self.node.part else []

    def looks_like(self, node: Node) -> bool:
        """Whether only the place differs."""
        return replace(self.node, position=node.position) == node

    def move_to(self, node: Node) -> None:
        self.node, self.box = node, card_rect(node)
        self.room = _room_of(node)
        self.setPos(*node.position)

    def set_state(self, selected: bool, fault: str, plain: bool, twinned: bool) -> None:
        """Set how it is marked. `twinned` is for a selected card's twin in symmetry mode."""
        state = (selected, fault, plain, twinned)
        if state != (self.selected, self.fault, self.plain, self.twinned):
            self.selected, self.fault, self.plain, self.twinned = state
            self.setZValue(z_order.RAISED_CARDS if selected else z_order.CARDS)
            for meter in vars(self).get("meters", ()):
                meter.set_visible(not plain)
            self.update()

    def _meter(self, port: str) -> Meter:
        box, end = self._words, End(self.node.id, port)
        role = self.role
        large, right = self.large_print, box.right() - PADDING
        if port:
            x = port_point(self.node, "output", port).x() - self.node.position[0]
            track = QRectF(x - 20, box.bottom() - 11, 40, 3)
            corner = QPointF(x, box.bottom() - (31 if large else 25))
            return Meter(self, role, end, track, corner, LARGE_PORT if large else theme.TINY)
        if large:
            track = QRectF(box.left() + PADDING + BADGE, box.bottom() - 17, 58, 5)
            return Meter(self, role, end, track, QPointF(right, box.bottom() - 26), LARGE_VALUE)
        track = QRectF(box.left() + PADDING, box.bottom() - 11, box.width() - 2 * PADDING, 3)
        return Meter(self, role, end, track, QPointF(right, box.top() + 7), 12)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        role = self.role
        marked = self.selected or self.twinned
        edge = "error" if self.fault == "error" else "text" if marked else "border"
        pen = theme.pen(edge, 1.0 if edge == "border" else 4.0 if self.plain else 1.8)
        if self.twinned and not self.selected:
            pen.setDashPattern([2, 3])
        painter.setPen(pen)
        painter.setBrush(theme.blend(role, "card", 0.55) if self.plain else theme.colour("card"))
        painter.drawRoundedRect(self._face, 8, 8)
        if self.plain:
            return
        painter.setOpacity(
            painter.opacity() * (0.5 if self.node.running_part is not self.node.part else 1.0)
        )
        (self._paint_large_words if self.large_print else self._paint_words)(painter)
        self._paint_port_names(painter)
        for meter in self.meters if self.live else ():
            painter.fillRect(meter.track, theme.colour("border"))
        painter.setOpacity(1.0)
        self._paint_ports(painter, role)

    def _paint_ports(self, painter: QPainter, role: str) -> None:
        painter.setPen(theme.pen(role, 1.6))
        if self.node.bypassed and not self.node.muted:
            painter.drawLine(QLineF(0, self._face.top(), 0, self._face.bottom()))
        for end, side in jacks(self.node):
            painter.setBrush(theme.colour(role if side == "output" else "canvas"))
            centre = port_point(self.node, side, end.port) - QPointF(*self.node.position)
            painter.drawEllipse(centre, PORT_RADIUS, PORT_RADIUS)
        if self.fault:
            self._paint_fault(painter)

    def _paint_words(self, painter: QPainter) -> None:
        node, box = self.node, self._words
        badge = QRectF(box.left() + PADDING - 1, box.top() + 9, BADGE, BADGE)
        paint_tile(painter, badge, icon_of(node), self.role)
        left = box.left() + PADDING + BADGE + 6
        room = box.right() - PADDING - left
        title_room = room - (0 if any(node.outputs) or not self.live else VALUE_WIDTH)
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

    def _paint_large_words(self, painter: QPainter) -> None:
        """Paint a large title, with the badge under it unless ports are named there."""
        node, box = self.node, self._words
        beside = any(node.outputs)
        badge = QRectF(box.left() + PADDING - 1, box.top() + (7 if beside else 29), 17, 17)
        paint_tile(painter, badge, icon_of(node), self.role)
        left = badge.right() + 5 if beside else badge.left()
        room = box.right() - 5 - left
        for size in LARGE_TITLES:
            font = theme.font(size, bold=True)
            if QFontMetricsF(font).horizontalAdvance(node.title[:40]) <= room:
                break
        painter.setFont(font)
        painter.setPen(theme.colour("text"))
        painter.drawText(QPointF(left, box.top() + 23), elided(node.title, font, room))

    def _paint_port_names(self, painter: QPainter) -> None:
        node, large = self.node, self.large_print
        rise = 20 if large else 13
        tops = {"input": self._face.top() + 5, "output": self._words.top() + CARD_HEIGHT - rise}
        font = theme.font(LARGE_PORT if large else theme.SMALL)
        painter.setFont(font)
        painter.setPen(theme.colour("dim"))
        for end, side in jacks(node):
            if end.port:
                x = port_point(node, side, end.port).x() - node.position[0]
                area = QRectF(x - PORT_WIDTH / 2, tops[side], PORT_WIDTH, 15)
                name = elided(end.port, font, PORT_WIDTH - (1 if large else 4))
                painter.drawText(area, UNCLIPPED_CENTRE, name)

    def _paint_fault(self, painter: QPainter) -> None:
        spot = QRectF(self._face.right() - 9, self._face.top() - 7, 15, 15)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self.fault))
        painter.drawEllipse(spot)
        painter.setPen(theme.colour("canvas"))
        painter.setFont(theme.font(theme.SMALL, bold=True))
        painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, "!")
