"""What the mouse does in the scopes: to time, to lanes and to breakpoints' levels."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent

from braitenberg.app.panels.scopes.plot import LanePlot
from braitenberg.app.panels.scopes.time_window import TimeWindow
from braitenberg.app.state.studio import StudioState

NOTCH = 120


class ScopesMouse(QObject):
    """The meaning of a press, a drag or a turn of the wheel, given in the panel's coordinates."""

    menu_wanted = Signal(QPoint)
    time_zoomed = Signal()
    scrolled = Signal(int)
    """By so many lanes down."""

    def __init__(self, state: StudioState, plot: LanePlot, time: TimeWindow) -> None:
        super().__init__(plot)
        self._state, self._plot, self._time = state, plot, time
        self.row = -1
        """The lane that was last pressed."""
        self._wheel = 0
        self._pressed, self._dragged = QPointF(), False
        self._drag: Callable[[QPointF], None] | None = None

    def press(self, event: QMouseEvent) -> None:
        self._pressed, self._dragged, self._drag = event.position(), False, None
        self.row = self._row_at(event.position())
        if event.button() == Qt.MouseButton.RightButton:
            self.menu_wanted.emit(event.globalPosition().toPoint())
        elif event.position().x() >= self._plot.x():
            self._drag = self._level_grip(event.position()) or self._scrub

    def move(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._dragged |= (event.position() - self._pressed).manhattanLength() > 3
            if self._dragged and self._drag:
                self._drag(event.position())
            elif self._dragged:
                self._state.messages.hint(
                    "Let go on a lane to move it there; with Shift, to lay it over that."
                )

    def release(self, event: QMouseEvent) -> None:
        self._plot.scales_held = False
        row, to = self.row, self._row_at(event.position())
        if event.button() != Qt.MouseButton.LeftButton or not 0 <= row < len(self._plot.lanes):
            return
        group = tuple(trace.channel for trace in self._plot.lanes[row])
        if not self._dragged:
            self._state.selection.select({self._plot.lanes[row][0].id}, reveal=True)
        elif self._drag is None and to not in (row, -1):
            host = self._plot.lanes[to][0].channel
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._state.scopes.overlay(group, host)
            else:
                self._state.scopes.move_lane(group[0], host)

    def wheel(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        sideways = abs(turn.x()) > abs(turn.y())
        self._wheel += turn.x() if sideways else turn.y()
        notches = int(self._wheel / NOTCH)
        self._wheel -= notches * NOTCH
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            cursor = self._state.playback.run.tick
            self._time.zoom(notches, min(max(cursor, self._time.left), self._time.right))
            self.time_zoomed.emit()
        elif sideways or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._time.pan(notches)
            self._state.playback.pause()
        else:
            self.scrolled.emit(-notches)

    def _row_at(self, position: QPointF) -> int:
        row = int(position.y() // self._plot.lane_height)
        return (
            row if 0 <= row < len(self._plot.lanes) and position.y() < self._plot.height() else -1
        )

    def _level_grip(self, position: QPointF) -> Callable[[QPointF], None] | None:
        row, levels = self._row_at(position), self._state.playback.current.breakpoints.levels
        for trace in self._plot.lanes[row] if row >= 0 else ():
            if (
                trace.channel in levels
                and abs(self._plot.height_of(row, levels[trace.channel].value) - position.y()) <= 4
            ):
                return partial(self._drag_level, row, trace.channel)
        return None

    def _drag_level(self, row: int, channel: str, position: QPointF) -> None:
        self._plot.scales_held = True
        levels = self._state.playback.current.breakpoints.levels
        value = self._plot.value_at(row, position.y())
        level = levels[channel]._replace(value=float(f"{round(value, 2):.3g}") + 0.0)
        self._state.playback.set_level_breakpoint(channel, level)

    def _scrub(self, position: QPointF) -> None:
        self._state.playback.seek(self._plot.tick_at(position.x() - self._plot.x()))
