"""The live value of one port on a card."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsSimpleTextItem

from braitenberg.app import theme
from braitenberg.app.theme.number_text import signal_text
from braitenberg.nodes.graph.elements import End


def forced_flag(track: QRectF, parent: QGraphicsItem) -> QGraphicsRectItem:
    """The band that says FORCED in the place of a meter's bar."""
    band = QGraphicsRectItem(track.adjusted(-5, -3, 5, 6), parent)
    band.setPen(Qt.PenStyle.NoPen)
    band.setBrush(theme.colour("flame"))
    word = QGraphicsSimpleTextItem("FORCED", band)
    word.setFont(theme.font(theme.TINY, bold=True))
    word.setBrush(theme.colour("canvas"))
    word.setPos(band.rect().center() - word.boundingRect().center())
    return band


class Meter:
    """The bar and the number that show one port's value."""

    def __init__(
        self, card: QGraphicsItem, role: str, end: End, track: QRectF, corner: QPointF, size: int
    ) -> None:
        self.end, self.track, self._corner = end, track, corner
        self._role = role
        self.bar = QGraphicsRectItem(card)
        self.bar.setPen(Qt.PenStyle.NoPen)
        self.text = QGraphicsSimpleTextItem(card)
        self.text.setFont(theme.font(size))
        self.text.setBrush(theme.colour(self._role))
        self._value: float | None = math.nan
        self.flag: QGraphicsRectItem | None = None
        self._negative: bool | None = None

    def show(self, value: float | None) -> None:
        if value == self._value:
            return
        self._value, track, level = value, self.track, value or 0.0
        if self._negative != (level < 0):
            self._negative = level < 0
            self.bar.setBrush(theme.colour("negative" if level < 0 else self._role))
        width = min(abs(level), 1.0) * track.width()
        left = track.right() - width if level < 0 else track.left()
        self.bar.setRect(left, track.top(), width, track.height())
        self.text.setText(signal_text(value))
        shift = self.text.boundingRect().width() * (0.5 if self.end.port else 1.0)
        self.text.setPos(self._corner.x() - shift, self._corner.y())

    def set_forced(self, forced: bool) -> None:
        if forced and self.flag is None:
            self.flag = forced_flag(self.track, self.bar)
        if self.flag:
            self.flag.setVisible(forced)

    def set_visible(self, visible: bool) -> None:
        self.bar.setVisible(visible)
        self.text.setVisible(visible)
