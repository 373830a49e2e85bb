"""The time axis under the plot, with a mark for each event."""

import math

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.panels.scopes.plot import RIGHT_MARGIN
from braitenberg.app.panels.scopes.time_window import TimeWindow
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.event_text import clock_text, event_role
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.world import Event

STEPS = (0.2, 0.5, 1, 2, 5, 10, 20, 60, 120, 300, 600)
MOST_MARKS, MARK_HEIGHT = 300, 7
HEIGHT = 28


class TimeAxis(QWidget):
    """The axis, on which a click or a drag goes to a tick.

    While the game is live its labels stand still, as seconds before now.
    """

    sought = Signal(int)

    def __init__(self, state: StudioState, time: TimeWindow) -> None:
        super().__init__()
        self._state, self.time = state, time
        self._labels: object = None
        self.setFixedHeight(HEIGHT)
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def x_of(self, tick: float) -> float:
        first, last = self.time.left, self.time.right
        return (self.width() - RIGHT_MARGIN) * (tick - first) / max(last - first, 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        first, last = self.time.left, self.time.right
        share = event.position().x() / (self.width() - RIGHT_MARGIN)
        self.sought.emit(first + round(share * (last - first)))

    mouseMoveEvent = mousePressEvent

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()  # or the panel would take it for a click on a lane

    def paint_marks(self, painter: QPainter, events: list[Event], height: float) -> None:
        """Paint a mark for each event.

        When there are too many, hits go first, and then all but deaths and edits.
        """
        for spared in (lambda e: e.kind != "hit", lambda e: e.kind in ("death", "edit")):
            if len(events) > MOST_MARKS:
                events = list(filter(spared, events))
        for event in sorted(events[-MOST_MARKS:], key=lambda event: event.kind != "hit"):
            x, hit = round(self.x_of(event.tick)), event.kind == "hit"
            box = QRectF(x, 0, 1, height / 2) if hit else QRectF(x - 1, 0, 3, height)
            painter.fillRect(box, theme.colour(event_role(event)))

    def follow(self) -> None:
        run, time = self._state.playback.run, self.time
        labels = (time.span, None if time.right == run.tick == run.head else time.right)
        self.update(0, 0, self.width(), MARK_HEIGHT if labels == self._labels else self.height())
        self._labels = labels

    def paintEvent(self, event: QPaintEvent) -> None:
        run, time = self._state.playback.run, self.time
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            self.paint_marks(painter, run.events_in(time.left - 1, time.right), MARK_HEIGHT)
            if event.rect().height() <= MARK_HEIGHT and event.rect().top() == 0:
                return
            painter.setFont(theme.font(theme.TINY))
            painter.setPen(theme.colour("dim"))
            for tick, text in self._texts().items():
                width = painter.fontMetrics().horizontalAdvance(text)
                x = round(self.x_of(tick)) - width // 2
                painter.drawText(min(max(x, 0), self.width() - width), 18, text)

    def _texts(self) -> dict[float, str]:
        run, time = self._state.playback.run, self.time
        room = min(7, max(self.width() // 70, 1))
        seconds = next((s for s in STEPS if time.span / TICKS_PER_SECOND / s <= room), 3600)
        step = seconds * TICKS_PER_SECOND
        if time.right == run.tick == run.head:
            counts = range(int(time.span / step + 1e-9) + 1)
            return {time.right - n * step: f"−{n * seconds:g} s" if n else "now" for n in counts}
        counts = range(math.ceil(max(time.left, 0) / step), int(time.right / step) + 1)
        return {n * step: clock_text(n * step, int(seconds < 1)) for n in counts}
