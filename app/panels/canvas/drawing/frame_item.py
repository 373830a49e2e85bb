"""A titled frame round some cards."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.theme.safe_text import elided

PADDING, TITLE_HEIGHT, TITLE_SIZE = 11.0, 24.0, 14


class FrameItem(QGraphicsRectItem):
    """The tinted box that follows its cards. It is gripped by its title or its edge."""

    def __init__(self) -> None:
        super().__init__()
        self.title_box = QRectF()
        self._look: tuple[str, QRectF, bool] = ("", QRectF(), False)
        self._words = ""
        self.setZValue(z_order.FRAMES)

    def follow(self, title: str, cards: QRectF, selected: bool) -> None:
        if (title, cards, selected) == self._look:
            return
        self._look = (title, cards, selected)
        box = cards.adjusted(-PADDING, -PADDING - TITLE_HEIGHT, PADDING, PADDING)
        font = theme.font(TITLE_SIZE, bold=True)
        self._words = elided(title or "Double-click to name", font, cards.width())
        width = QFontMetricsF(font).horizontalAdvance(self._words) + 2
        self.title_box = QRectF(cards.left(), box.top() + 3, width, TITLE_HEIGHT - 2)
        self.setRect(box)
        self.update()

    def is_gripped_at(self, probe: QRectF) -> bool:
        inside = self.rect().adjusted(PADDING / 2, TITLE_HEIGHT, -PADDING / 2, -PADDING / 2)
        return self.rect().intersects(probe) and not inside.contains(probe)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        title, _, selected = self._look
        painter.setPen(theme.pen("text", 1.8) if selected else theme.pen("accent", 1.2, 0.6))
        painter.setBrush(theme.colour("accent", 0.09))
        painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 12, 12)
        painter.setPen(theme.colour("text" if title else "dim"))
        painter.setFont(theme.font(TITLE_SIZE, bold=True))
        painter.drawText(self.title_box, Qt.AlignmentFlag.AlignVCenter, self._words)
