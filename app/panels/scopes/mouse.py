"""What the mouse does in the scopes: to time, to lanes and to breakpoints' levels."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent

from braitenberg.app.panels.scopes.lane_rows import Drop
from braitenberg.app.panels.scopes.plot import LanePlot
from braitenberg.app.panels.scopes.time_window import TimeWindow
from braitenberg.app.state.studio import StudioState

NOTCH, EDGE = 120, 3
DRAG_HINT = "Let go between lanes to move it, on a name to overlay them, or on a curve to plot."


class ScopesMouse(QObject):
    """The meaning of a press, a drag or a turn of the wheel, given in the panel's coordinates."""

    menu_wanted = Signal(QPoint)
    time_zoomed = Signal()
    scrolled = Signal(int)
    """By so many lanes down."""
    drop_changed = Signal()

    def __init__(self, state: StudioState, plot: LanePlot, time: TimeWindow) -> None:
        super().__init__(plot)
        self._state, self._plot, self._time = state, plot, time
        self.row = -1
        """The lane that was last pressed."""
        self.drop: Drop | None = None
        self._wheel = 0
        self._pressed, self._dragged = QPointF(), False
        self._drag: Callable[[QPointF], None] | None = None

    def press(self, event: QMouseEvent) -> None:
        self._pressed, self._dragged, self._drag = event.position(), False, None
        self.row = self._row_at(event.position())
        if event.button() == Qt.MouseButton.RightButton:
            self.menu_wanted.emit(event.globalPosition().toPoint())
        elif (edge := self._edge_at(event.position())) >= 0:
            self._drag = partial(
                self._resize, self._plot.rows.lanes[edge][0].channel, self._plot.rows.tops[edge]
            )
        elif event.position().x() >= self._plot.x():
            self._drag = self._level_grip(event.position()) or self._scrub

    def move(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._dragged |= (event.position() - self._pressed).manhattanLength() > 3
            if self._dragged and self._drag:
                self._drag(event.position())
            elif self._dragged and self.row >= 0:
                self._state.messages.hint(DRAG_HINT)
                self._aim(event)
        else:
            row = self._row_at(event.position())
            lane = self._plot.rows.lanes[row] if row >= 0 else ()
            self._state.selection.point_at(trace.id for trace in lane if trace.id)

    def cursor_at(self, position: QPointF) -> Qt.CursorShape:
        if self._edge_at(position) >= 0:
            return Qt.CursorShape.SplitVCursor
        is_on_name = position.x() < self._plot.x() and self._row_at(position) >= 0
        return Qt.CursorShape.OpenHandCursor if is_on_name else Qt.CursorShape.ArrowCursor

    def release(self, event: QMouseEvent) -> None:
        self._plot.scales_held = False
        scopes, lanes, drop, self.drop = self._state.scopes, self._plot.rows.lanes, self.drop, None
        self.drop_changed.emit()
        if self._dragged and not self._drag:
            self._state.messages.hint("")
        if event.button() != Qt.MouseButton.LeftButton or not 0 <= self.row < len(lanes):
            return
        group = tuple(trace.channel for trace in lanes[self.row])
        if not self._dragged:
            self._state.selection.select({lanes[self.row][0].id}, reveal=True)
        elif drop and drop.act == "move":
            scopes.move_lane(group[0], lanes[drop.row - (drop.row > self.row)][0].channel)
        elif drop:
            scopes.overlay(group, lanes[drop.row][0].channel, plotted=drop.act == "plot")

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
        return self._plot.rows.row_at(position.y()) if position.y() < self._plot.height() else -1

    def _edge_at(self, position: QPointF) -> int:
        """The row whose lower edge is under the pointer, among the names; or -1."""
        bottoms = self._plot.rows.tops[1:] if position.x() < self._plot.x() else ()
        return next((row for row, y in enumerate(bottoms) if abs(position.y() - y) <= EDGE), -1)

    def _resize(self, channel: str, top: int, position: QPointF) -> None:
        self._state.scopes.resize_lane(channel, round(position.y()) - top)

    def _aim(self, event: QMouseEvent) -> None:
        position = event.position()
        drop = self._plot.rows.drop_at(position.y(), position.x() >= self._plot.x())
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and drop:
            drop = Drop("overlay", self._plot.rows.row_at(position.y()))
        self.drop = None if drop and drop.act != "move" and drop.row == self.row else drop
        self.drop_changed.emit()

    def _level_grip(self, position: QPointF) -> Callable[[QPointF], None] | None:
        row, levels = self._row_at(position), self._state.playback.current.breakpoints.levels
        for trace in self._plot.rows.lanes[row] if row >= 0 else ():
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
