"""What stands round the plot: the lanes' names, their present values, and the time axis."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from braitenberg.app.look import theme
from braitenberg.app.look.words import one_line, signal_text, tooltip
from braitenberg.app.scopes.lanes import Lane
from braitenberg.nodes.percept import TICKS_PER_SECOND

MIDDLE = Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight


class LaneColumn(QWidget):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.lanes: Sequence[Lane] = ()
        self.lane_height = 1
        self._selection: frozenset[str] = frozenset()
        self.setFixedWidth(width)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def arrange(self, lanes: Sequence[Lane], lane_height: int, selection: frozenset[str]) -> None:
        self.lanes, self.lane_height, self._selection = lanes, lane_height, selection
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            painter.setFont(theme.font(12))
            for row, lane in enumerate(self.lanes):
                box = QRect(0, row * self.lane_height, self.width(), self.lane_height)
                if lane.id in self._selection:
                    painter.fillRect(box, theme.blend("accent", "panel", 0.3))
                self.paint_lane(painter, box, row)

    def paint_lane(self, painter: QPainter, box: QRect, row: int) -> None:
        raise NotImplementedError


class LaneNames(LaneColumn):
    def paint_lane(self, painter: QPainter, box: QRect, row: int) -> None:
        box = box.adjusted(theme.MARGIN, 0, 0, 0)
        title, how = one_line(self.lanes[row].title), Qt.TextElideMode.ElideMiddle
        painter.setPen(theme.colour("text"))
        painter.drawText(box, MIDDLE, painter.fontMetrics().elidedText(title, how, box.width()))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            row = event.pos().y() // self.lane_height
            title = self.lanes[row].title if row < len(self.lanes) else ""
            QToolTip.showText(event.globalPos(), tooltip(title), self)
            return True
        return super().event(event)


class LaneValues(LaneColumn):
    """Each lane's present value, and the two ends of its scale."""

    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.texts: list[tuple[str, ...]] = []

    def show_values(self, values: list[float | None], scales: list[tuple[float, float]]) -> None:
        texts = [
            (
                signal_text(value),
                *(signal_text(end).removesuffix(".00").removesuffix(".0") for end in scale),
            )
            for value, scale in zip(values, scales, strict=True)
        ]
        if texts != self.texts:
            self.texts = texts
            self.update()

    def paint_lane(self, painter: QPainter, box: QRect, row: int) -> None:
        value, low, high = self.texts[row]
        painter.setFont(theme.font(12))
        painter.setPen(theme.colour(self.lanes[row].role))
        painter.drawText(box.adjusted(0, 0, -30, 0), MIDDLE | RIGHT, value)
        painter.setFont(theme.font(9))
        painter.setPen(theme.colour("dim"))
        painter.drawText(box.adjusted(0, 1, -4, 0), Qt.AlignmentFlag.AlignTop | RIGHT, high)
        if low != "0":
            painter.drawText(box.adjusted(0, 0, -4, -1), Qt.AlignmentFlag.AlignBottom | RIGHT, low)


class TimeAxis(QWidget):
    """Seconds before now. It stands still while the curves move, so it is seldom repainted."""

    def __init__(self) -> None:
        super().__init__()
        self.span = 1
        self.setFixedHeight(20)

    def paintEvent(self, event: QPaintEvent) -> None:
        seconds = self.span / TICKS_PER_SECOND
        step = next(s for s in (0.2, 0.5, 1, 2, 5, 10, 20, 60) if seconds / s <= 8)
        with QPainter(self) as painter:
            painter.setFont(theme.font(theme.SMALL))
            painter.setPen(theme.colour("dim"))
            for count in range(int(seconds / step + 1e-9) + 1):
                text = f"−{count * step:g} s" if count else "now"
                width = painter.fontMetrics().horizontalAdvance(text)
                x = round(self.width() * (1 - count * step / seconds)) - width // 2
                painter.drawText(min(max(x, 0), self.width() - width), 14, text)
