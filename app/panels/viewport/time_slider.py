"""The slider under the game, which stands for all of it that has been played."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.event_text import event_role
from braitenberg.sim.runs.timeline import FIRST_SPACING

KNOB, MOST_MARKS, TICKS_BETWEEN = 7.0, 60, 33


class TimeSlider(QWidget):
    """A track with a mark for each event. A click or a drag goes to a tick."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._playback = state.playback
        self._shown: object = None
        self.setAccessibleName("Time")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(48, 30)
        state.playback.frame.connect(self._follow)

    def x_of(self, tick: int) -> float:
        head = self._playback.run.head
        return KNOB + (self.width() - 2 * KNOB) * (tick / head if head else 1.0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - KNOB) / (self.width() - 2 * KNOB)
        self._playback.seek(round(max(share, 0.0) * self._playback.run.head))

    mouseMoveEvent = mousePressEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        run, middle = self._playback.run, self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for role, tick in (("border", run.head), ("accent", run.tick)):
                painter.setBrush(theme.colour(role))
                painter.drawRoundedRect(QRectF(KNOB, middle - 2, self.x_of(tick) - KNOB, 4), 2, 2)
            for each in [e for e in run.events[-2000:] if e.kind != "hit"][-MOST_MARKS:]:
                painter.setBrush(theme.colour(event_role(each)))
                painter.drawEllipse(QPointF(self.x_of(each.tick), middle - 10), 2.2, 2.2)
            painter.setBrush(theme.colour("text"))
            painter.drawEllipse(QPointF(self.x_of(run.tick), middle), KNOB - 0.5, KNOB - 0.5)

    def memory_note(self) -> str:
        run = self._playback.run
        if run.first:
            return f"This record goes back to tick {run.first:,}."
        return "To save memory, snapshots were thinned." if run.spacing > FIRST_SPACING else ""

    def _follow(self) -> None:
        """While the game is live, the slider hardly changes."""
        run = self._playback.run
        shown = (run, run.head - run.tick, run.head // TICKS_BETWEEN, len(run.events))
        if shown != self._shown:
            self._shown = shown
            self.setStatusTip(
                f"The whole game so far. Drag to go back in time. {self.memory_note()}"
            )
            self.update()
