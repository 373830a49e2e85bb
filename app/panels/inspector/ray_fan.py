"""An eye's rays drawn as a fan, in which they are picked."""

from collections import Counter

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.painting.headings import heading_of, length_of, toward
from braitenberg.nodes.declare.parameters import wrap_degrees

FAN_SIZE = 156
MOST_NUMBERED = 36


class RayFan(QWidget):
    """The picture of an eye's rays.

    Click or sweep to pick rays or drop them; Shift-click counts a ray once more.
    """

    swept = Signal(object)
    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.headings: tuple[float, ...] = ()
        self.picked: tuple[int, ...] = ()
        self.lit: list[bool] = []
        self._adding = True
        self._last: int | None = None
        self.setFixedSize(FAN_SIZE, FAN_SIZE)
        self.setAccessibleName("Rays")
        self.setStatusTip("Click or sweep to pick the port's rays. Shift-click counts one twice.")

    def ray_point(self, ray: int, length: float = FAN_SIZE / 2 - 24) -> QPointF:
        return QPointF(FAN_SIZE / 2, FAN_SIZE / 2) + toward(self.headings[ray], length)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (ray := self._ray_at(event.position())) is not None:
            again = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._adding = again or ray not in self.picked
            self._touch(ray, again)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        ray = self._ray_at(event.position())
        if self._last is not None and ray is not None and ray != self._last:
            self._touch(ray, again=False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._last = None
        self.released.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        counts, few = Counter(self.picked), len(self.headings) <= MOST_NUMBERED
        radius = 3.0 if few else 1.2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("field"))
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.setFont(theme.font(9))
            for ray in range(len(self.headings)):
                role, tip = "sensors" if counts[ray] else "border", self.ray_point(ray)
                painter.setPen(theme.pen(role, 2.0 if counts[ray] and few else 1.0))
                painter.drawLine(QLineF(self.ray_point(ray, 12), tip))
                painter.setBrush(theme.colour("text" if any(self.lit[ray : ray + 1]) else role))
                painter.drawEllipse(tip, radius, radius)
                if few or counts[ray] > 1:
                    words = f"{ray}×{counts[ray]}" if counts[ray] > 1 else str(ray)
                    half = painter.fontMetrics().horizontalAdvance(words) / 2
                    painter.setPen(theme.colour("text" if counts[ray] else "dim"))
                    painter.drawText(
                        self.ray_point(ray, FAN_SIZE / 2 - 11) + QPointF(-half, 3), words
                    )

    def _ray_at(self, position: QPointF) -> int | None:
        offset = position - QPointF(FAN_SIZE / 2, FAN_SIZE / 2)
        if length_of(offset) < 8:
            return None
        gaps = [abs(wrap_degrees(heading - heading_of(offset))) for heading in self.headings]
        return gaps.index(min(gaps))

    def _touch(self, ray: int, again: bool) -> None:
        self._last = ray
        if not self._adding:
            self.swept.emit(tuple(each for each in self.picked if each != ray))
        elif again or ray not in self.picked:
            self.swept.emit((*self.picked, ray))
