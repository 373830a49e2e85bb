"""What stands beside the plot: the lanes' names and their present values."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from braitenberg.app import theme
from braitenberg.app.state.scopes.traces import Lane, Trace
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.number_text import signal_text
from braitenberg.app.theme.safe_text import elided, one_line, tooltip

MIDDLE = Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight


def lines_of(painter: QPainter, box: QRect, lane: Lane) -> list[QRect]:
    """A line for each trace that fits, with the painter's font set to suit."""
    count = min(len(lane), max(box.height() // 9, 1))
    painter.setFont(theme.font(min(12, box.height() // count - 1)))
    height = box.height() // count
    return [QRect(box.left(), box.top() + n * height, box.width(), height) for n in range(count)]


class LaneColumn(QWidget):
    """The base of a column beside the plot, with a box for each lane."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.lanes: Sequence[Lane] = ()
        self.lane_height = 1
        self._selection: frozenset[str] = frozenset()
        self.setFixedWidth(width)
        self.installEventFilter(self)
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
                if any(trace.id in self._selection for trace in lane):
                    painter.fillRect(box, theme.blend("accent", "panel", 0.3))
                self.paint_lane(painter, box, row)

    def paint_lane(self, painter: QPainter, box: QRect, row: int) -> None:
        raise NotImplementedError


class LaneNames(LaneColumn):
    """The column of the lanes' names."""

    pinned = 0
    """How many lanes at the top are pinned."""

    def paint_lane(self, painter: QPainter, box: QRect, row: int) -> None:
        if row < self.pinned:
            icon("mdi6.pin", "dim").paint(painter, 1, box.top(), 12, box.height())
        lane, how = self.lanes[row], Qt.TextElideMode.ElideMiddle
        for trace, line in zip(
            lane, lines_of(painter, box.adjusted(theme.MARGIN, 0, 0, 0), lane), strict=False
        ):
            painter.setPen(theme.colour(trace.role if len(lane) > 1 else "text"))
            title = painter.fontMetrics().elidedText(one_line(trace.title), how, line.width())
            painter.drawText(line, MIDDLE | Qt.TextFlag.TextDontClip, title)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            row = event.pos().y() // self.lane_height
            titles = [trace.title for lane in self.lanes[row : row + 1] for trace in lane]
            QToolTip.showText(event.globalPos(), tooltip("\n".join(titles)), self)
        return isinstance(event, QHelpEvent)


class LaneValues(LaneColumn):
    """The column of each lane's present value and the ends of its scale.

    A band has a name, and no scale.
    """

    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.texts: list[tuple[list[str], str, str]] = []

    def show_values(
        self, values: list[list[float | None]], scales: list[tuple[float, float]]
    ) -> None:
        texts = [
            (list(map(Trace.text_of, lane, now)), _short(low), _short(high))
            for lane, now, (low, high) in zip(self.lanes, values, scales, strict=True)
        ]
        if texts != self.texts:
            self.texts = texts
            self.update()

    def paint_lane(self, painter: QPainter, box: QRect, row: int) -> None:
        lane, (values, low, high) = self.lanes[row], self.texts[row]
        scaled = not all(trace.bands for trace in lane)
        lines = lines_of(painter, box.adjusted(0, 0, -30 if scaled else -4, 0), lane)
        for trace, value, line in zip(lane, values, lines, strict=False):
            painter.setPen(theme.colour(trace.role))
            text = elided(value, painter.font(), line.width()) if trace.bands else value
            painter.drawText(line, MIDDLE | RIGHT | Qt.TextFlag.TextDontClip, text)
        if not scaled:
            return
        painter.setFont(theme.font(9))
        painter.setPen(theme.colour("dim"))
        painter.drawText(box.adjusted(0, 1, -4, 0), Qt.AlignmentFlag.AlignTop | RIGHT, high)
        if low != "0":
            painter.drawText(box.adjusted(0, 0, -4, -1), Qt.AlignmentFlag.AlignBottom | RIGHT, low)


def _short(value: float) -> str:
    return signal_text(value).removesuffix(".00").removesuffix(".0")
