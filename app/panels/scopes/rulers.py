"""Under the plot: the time axis with its marks, and a bar for the whole game."""

import math

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.panels.scopes.plot import RIGHT_MARGIN
from braitenberg.app.panels.scopes.time_window import TimeWindow, latest_tick
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.event_text import clock_text, event_role
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.world import Event
from braitenberg.sim.runs.timeline import FIRST_SPACING

STEPS = (0.2, 0.5, 1, 2, 5, 10, 20, 60, 120, 300, 600)
MOST_MARKS, MARK_HEIGHT = 300, 7
TICKS_BETWEEN = 33
"""While the game plays, the bar for the whole of it hardly changes."""


class Ruler(QWidget):
    """The base of a strip that stands for a span of ticks. A click or a drag goes to one."""

    sought = Signal(int)

    def __init__(self, state: StudioState, time: TimeWindow, height: int) -> None:
        super().__init__()
        self._state, self.time = state, time
        self.setFixedHeight(height)
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def ends(self) -> tuple[int, int]:
        raise NotImplementedError

    def x_of(self, tick: float) -> float:
        first, last = self.ends()
        return (self.width() - RIGHT_MARGIN) * (tick - first) / max(last - first, 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        first, last = self.ends()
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


class TimeAxis(Ruler):
    """The axis under the plot.

    While the game is live its labels stand still, as seconds before now.
    """

    _labels: object = None

    def ends(self) -> tuple[int, int]:
        return self.time.left, self.time.right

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


class GameBar(Ruler):
    """The bar that stands for the whole game, and shows which part of it is in view."""

    _shown: object = None

    def ends(self) -> tuple[int, int]:
        return 0, latest_tick(self._state.playback.current)

    def follow(self) -> None:
        playback = self._state.playback.current
        shown = (playback.run, playback.run.tick // TICKS_BETWEEN)
        if shown != self._shown or not playback.playing:
            self._shown = shown
            self.update()

    def memory_note(self) -> str:
        run = self._state.playback.run
        if run.first:
            return f"This record goes back to tick {run.first:,}"
        return "To save memory, snapshots were thinned" if run.spacing > FIRST_SPACING else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        run, height = self._state.playback.run, self.height() - 3
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            for first, last, colour in (
                (run.first, run.head, theme.colour("card")),
                (max(self.time.left, 0), self.time.right, theme.blend("accent", "card", 0.45)),
            ):
                width = self.x_of(last) - self.x_of(first)
                painter.fillRect(QRectF(self.x_of(first), 0, width, height), colour)
            self.paint_marks(
                painter, [each for each in run.events if each.kind != "hit"], height / 2
            )
            painter.setPen(theme.pen("text", 2))
            painter.drawLine(QLineF(self.x_of(run.tick), 0, self.x_of(run.tick), height))
            painter.setFont(theme.font(theme.TINY))
            painter.setPen(theme.colour("warning"))
            painter.drawText(4, height - 2, self.memory_note())
