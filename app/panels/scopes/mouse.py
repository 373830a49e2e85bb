"""What the mouse does in the scopes: to time, to lanes and to breakpoints' levels."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent

if TYPE_CHECKING:
    from braitenberg.app.panels.scopes.panel import Scopes

NOTCH = 120


class ScopesMouse:
    def __init__(self, scopes: "Scopes") -> None:
        self._scopes = scopes
        self.bench = scopes.bench
        self.plot = scopes.plot
        self.time = scopes.time
        self.row = -1
        """The lane that was last pressed."""
        self._wheel = 0
        self._pressed, self._dragged = QPointF(), False
        self._drag: Callable[[QPointF], None] | None = None

    def press(self, event: QMouseEvent) -> None:
        self._pressed, self._dragged, self._drag = event.position(), False, None
        self.row = self._row_at(event.position())
        if event.button() == Qt.MouseButton.RightButton:
            self._scopes.menu.popup(event.globalPosition().toPoint())
        elif event.position().x() >= self.plot.x():
            self._drag = self._level_grip(event.position()) or self._scrub

    def move(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._dragged |= (event.position() - self._pressed).manhattanLength() > 3
            if self._dragged and self._drag:
                self._drag(event.position())
            elif self._dragged:
                self.bench.hinted.emit(
                    "Let go on a lane to move it there; with Shift, to lay it over that."
                )

    def release(self, event: QMouseEvent) -> None:
        self.plot.scales_held = False
        row, to = self.row, self._row_at(event.position())
        if event.button() != Qt.MouseButton.LeftButton or not 0 <= row < len(self._scopes.lanes):
            return
        lanes = self.bench.sheet.lanes
        group = tuple(trace.channel for trace in self._scopes.lanes[row])
        if not self._dragged:
            self.bench.select({self._scopes.lanes[row][0].id}, reveal=True)
        elif self._drag is None and to not in (row, -1):
            host = self._scopes.lanes[to][0].channel
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._scopes.change(partial(lanes.overlay, group, host))
            else:
                self._scopes.change(partial(lanes.move, group[0], host, self.bench.whole))

    def wheel(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        sideways = abs(turn.x()) > abs(turn.y())
        self._wheel += turn.x() if sideways else turn.y()
        notches = int(self._wheel / NOTCH)
        self._wheel -= notches * NOTCH
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            cursor = self.bench.playback.run.tick
            self.time.zoom(notches, min(max(cursor, self.time.left), self.time.right))
            self._scopes.arrange()
        elif sideways or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.time.right -= notches * self.time.span // 8
            self.bench.play(lambda playback: playback.pause())
        else:
            self._scopes.scroller.setValue(self._scopes.scroller.value() - notches)

    def _row_at(self, position: QPointF) -> int:
        row = int(position.y() // self.plot.lane_height)
        return (
            row if 0 <= row < len(self._scopes.lanes) and position.y() < self.plot.height() else -1
        )

    def _level_grip(self, position: QPointF) -> Callable[[QPointF], None] | None:
        row, levels = self._row_at(position), self.bench.playback.breakpoints.levels
        for trace in self._scopes.lanes[row] if row >= 0 else ():
            if (
                trace.channel in levels
                and abs(self.plot.height_of(row, levels[trace.channel].value) - position.y()) <= 4
            ):
                return partial(self._drag_level, row, trace.channel)
        return None

    def _drag_level(self, row: int, channel: str, position: QPointF) -> None:
        self.plot.scales_held = True
        levels = self.bench.playback.breakpoints.levels
        value = self.plot.value_at(row, position.y())
        levels[channel] = levels[channel]._replace(value=float(f"{round(value, 2):.3g}") + 0.0)
        self.bench.played()

    def _scrub(self, position: QPointF) -> None:
        self.seek(self.plot.tick_at(position.x() - self.plot.x()))

    def seek(self, tick: int) -> None:
        self.bench.play(lambda playback: playback.seek(tick))
