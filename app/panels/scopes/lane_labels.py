"""The column beside the plot: each lane's colour, name, value, scale and statistics."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QFontMetrics, QHelpEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QToolTip, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.scopes.lane_rows import LaneRows
from braitenberg.app.state.scopes.traces import Lane, Trace
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import elided, one_line, shortened, tooltip

LEFT, SCALE_WIDTH, VALUE_WIDTH, VALUE_HEIGHT, PADDING = 20, 26, 46, 17, 4
NARROWEST, LONGEST_NAME = 250, 160
WRAPPED = int(Qt.TextFlag.TextWordWrap)
MIDDLE, RIGHT = Qt.AlignmentFlag.AlignVCenter, Qt.AlignmentFlag.AlignRight


class Readings(NamedTuple):
    """What changes in a lane's label: for each trace a value and a remark, and the scale's ends."""

    values: tuple[str, ...]
    remarks: tuple[str, ...]
    low: str
    high: str


def _name(title: str) -> str:
    return shortened(one_line(title), LONGEST_NAME)


@lru_cache(maxsize=512)
def _size_of(title: str, room: int) -> QRect:
    return QFontMetrics(theme.font(12)).boundingRect(QRect(0, 0, room, 0), WRAPPED, _name(title))


class LaneLabels(QWidget):
    """The labels of the lanes in view. A name that is too long for one line takes more."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = LaneRows()
        self.readings: list[Readings] = []
        self._names: QPixmap | None = None
        self._boxes: list[list[QRect]] = []
        self.setFixedWidth(NARROWEST)
        self.installEventFilter(self)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def fit(self, lanes: Iterable[Lane], widest: int) -> None:
        widths = (_size_of(trace.title, 9999).width() for lane in lanes for trace in lane)
        wanted = max(widths, default=0) + LEFT + SCALE_WIDTH + 2
        self.setFixedWidth(max(NARROWEST, min(wanted, widest)))

    def height_for(self, lane: Lane) -> int:
        return sum(self._name_height(trace) + VALUE_HEIGHT for trace in lane) + 2 * PADDING

    def arrange(self, rows: LaneRows) -> None:
        self.rows, self.readings, self._names = rows, [], None
        self._boxes = list(map(self.name_boxes, range(len(rows.lanes))))
        self.update()

    def show_readings(self, readings: list[Readings]) -> None:
        for row, (old, new) in enumerate(zip_longest(self.readings, readings)):
            if old != new:
                self.update(0, self.rows.tops[row], self.width(), self.rows.heights[row])
        self.readings = readings

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.size() * self.devicePixelRatioF()
        if self._names is None or self._names.size() != size:
            self._names = QPixmap(size)
            self._names.setDevicePixelRatio(self.devicePixelRatioF())
            self._names.fill(theme.colour("panel"))
            with QPainter(self._names) as painter:
                for row in range(len(self.rows.lanes)):
                    self._paint_names(painter, row)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._names)
            for row, readings in enumerate(self.readings):
                if event.region().intersects(
                    QRect(0, self.rows.tops[row], self.width(), self.rows.heights[row])
                ):
                    self._paint_readings(painter, row, readings)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (row := self.rows.row_at(event.pos().y())) >= 0:
            titles = "\n".join(trace.title for trace in self.rows.lanes[row])
            QToolTip.showText(event.globalPos(), tooltip(titles), self)
        return isinstance(event, QHelpEvent)

    def _name_height(self, trace: Trace) -> int:
        return _size_of(trace.title, self.width() - LEFT - SCALE_WIDTH).height()

    def name_boxes(self, row: int) -> list[QRect]:
        """Where each trace's name is. Its value is on the line under that."""
        lane, boxes = self.rows.lanes[row], []
        top = (
            self.rows.tops[row]
            + PADDING
            + min((self.rows.heights[row] - self.height_for(lane)) // 2, 10)
        )
        for trace in lane:
            boxes.append(
                QRect(LEFT, top, self.width() - LEFT - SCALE_WIDTH, self._name_height(trace))
            )
            top += boxes[-1].height() + VALUE_HEIGHT
        return boxes

    def _paint_names(self, painter: QPainter, row: int) -> None:
        rows, (role, share) = self.rows, self.rows.tint(row)
        box = QRect(0, rows.tops[row], self.width(), rows.heights[row])
        painter.fillRect(box, theme.blend(role, "panel", share))
        if rows.drop == ("overlay", row):
            painter.fillRect(box, theme.colour("accent", 0.45))
        if row < rows.pinned:
            icon("mdi6.pin", "dim").paint(painter, 0, box.top(), 10, box.height())
        painter.setFont(theme.font(12))
        painter.setPen(theme.colour("text"))
        for trace, name in zip(rows.lanes[row], self.name_boxes(row), strict=True):
            bar = QRect(LEFT - 9, name.top() + 2, 3, name.height() + VALUE_HEIGHT - 4)
            painter.fillRect(bar, theme.colour(trace.role))
            painter.drawText(name, WRAPPED, _name(trace.title))

    def _paint_readings(self, painter: QPainter, row: int, readings: Readings) -> None:
        lane = self.rows.lanes[row]
        for trace, name, value, remark in zip(lane, self._boxes[row], *readings[:2], strict=True):
            line = QRect(LEFT, name.bottom() + 1, name.width() + 8, VALUE_HEIGHT)
            painter.setFont(font := theme.font(12, bold=True))
            painter.setPen(theme.colour(trace.role))
            painter.drawText(
                line, MIDDLE, elided(value, font, line.width()) if trace.bands else value
            )
            if remark:
                painter.setFont(theme.font(theme.TINY))
                painter.setPen(theme.colour("dim"))
                painter.drawText(line.adjusted(VALUE_WIDTH, 0, 0, 0), MIDDLE, remark)
        box = QRect(0, self.rows.tops[row] + 1, self.width() - 4, self.rows.heights[row] - 3)
        painter.setFont(theme.font(9))
        painter.setPen(theme.colour("dim"))
        for text, edge in (
            (readings.high, Qt.AlignmentFlag.AlignTop),
            (readings.low, Qt.AlignmentFlag.AlignBottom),
        ):
            if text:
                painter.drawText(box, edge | RIGHT, text)
