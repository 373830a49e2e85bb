"""A sticky note on the canvas."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.theme.safe_text import printable, shortened

WIDTH, PADDING = 200.0, 10.0
MOST_SHOWN = 2000
FLAGS = int(Qt.TextFlag.TextWordWrap)


class NoteItem(QGraphicsRectItem):
    """A note's text on a tinted card."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text
        self._selected = False
        self._words = printable(shortened(text, MOST_SHOWN)) or "Double-click to write"
        room = QRectF(0, 0, WIDTH - 2 * PADDING, 0)
        size = QFontMetricsF(theme.font(12)).boundingRect(room, FLAGS, self._words)
        width = max(WIDTH, min(size.width(), 3 * WIDTH) + 2 * PADDING)
        self.setRect(-width / 2, 0, width, size.height() + 2 * PADDING)
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(z_order.NOTES)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_selected(self, selected: bool) -> None:
        if selected != self._selected:
            self._selected = selected
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setPen(theme.pen("text", 1.8) if self._selected else theme.pen("warning", 1, 0.5))
        painter.setBrush(theme.blend("warning", "canvas", 0.16))
        painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 3, 3)
        painter.setPen(theme.colour("text" if self.text else "dim"))
        painter.setFont(theme.font(12))
        painter.drawText(self.rect().adjusted(PADDING, PADDING, -PADDING, 0), FLAGS, self._words)
