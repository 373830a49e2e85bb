"""The one pyqtgraph plot that holds the visible lanes.

Its x axis is in ticks before the right edge, and its y axis in pixels from the top.
"""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent

from braitenberg.app import theme
from braitenberg.app.painting.scope_lines import line_of, scale_of
from braitenberg.app.panels.scopes.lane_rows import LaneRows
from braitenberg.app.panels.scopes.time_window import TimeWindow
from braitenberg.app.state.scopes.traces import Lane
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.number_text import signal_text
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.runs.recorder import Recorder

INSET = 5
"""Pixels between a lane's edge and the ends of its scale."""
RIGHT_MARGIN = 2
MOST_PLOTTED, PLOT_MARGIN = 1500, 0.06


class Line(NamedTuple):
    """The points of one channel's curve, and how it is drawn."""

    role: str
    dashed: bool
    ticks: Floats
    values: Floats


class Curve(pg.PlotCurveItem):  # type: ignore[misc]
    """A curve that claims the whole plot, since finding its bounds costs more than drawing it."""

    bounds = QRectF()
    look: tuple[str, str, bool] | None = None
    shown: object = None
    floor: float | None = None
    shade = QColor()

    def boundingRect(self) -> QRectF:
        return self.bounds

    def show_line(self, xs: Floats, ys: Floats, floor: float | None) -> None:
        """Follow these points, shaded down to a floor. A signal at rest costs nothing."""
        if len(ys) > 2 and ys.min() == ys.max():
            xs, ys = xs[[0, -1]], ys[[0, -1]]
        shown = (xs.tobytes(), ys.tobytes(), floor)
        if shown != self.shown:
            self.shown, self.floor = shown, floor
            self.setData(xs, ys, skipFiniteCheck=True)

    def paint(self, painter: QPainter, option: object, widget: object) -> None:
        """Paint the shade as one polygon, which is much quicker than pyqtgraph's filling."""
        if self.floor is not None and len(self.xData) > 1:
            xs, ys = self.xData, self.yData
            outline = pg.functions.arrayToQPolygonF(
                np.concatenate([xs[:1], xs, xs[-1:]]),
                np.concatenate([[self.floor], ys, [self.floor]]),
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.shade)
            painter.drawPolygon(outline)
        painter.strokePath(self.getPath(), self.opts["pen"])


class LanePlot(pg.GraphicsView):  # type: ignore[misc]
    """The plot with the curves, breakpoints and time cursor of all the lanes in view."""

    def __init__(self, state: StudioState, time: TimeWindow) -> None:
        super().__init__(background=None)
        self._state, self._time = state, time
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, invertY=True, defaultPadding=0)
        self.box.disableAutoRange()
        self.setCentralItem(self.box)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        # `show_record` asks for each repaint; if the scene did too, a frame would be painted twice.
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheBackground)
        self.curves: list[Curve] = []
        self.rows = LaneRows()
        self.scales: list[tuple[float, float]] = []
        self._plots: dict[int, tuple[float, float]] = {}
        """For each row that plots one signal against another, the scale across."""
        self.setMouseTracking(True)
        self.scales_held = False
        self._drawn: object = None

    def arrange(self, rows: LaneRows) -> None:
        self.rows, self._drawn = rows, None
        span = self._time.span
        spare = span * RIGHT_MARGIN / max(self.width() - RIGHT_MARGIN, 1)
        self.box.setRange(xRange=(-span, spare), yRange=(0, max(self.height(), 1)), padding=0)
        self.resetCachedContent()

    def show_record(self) -> None:
        playback, time = self._state.playback.current, self._time
        records = [
            run.record
            for run in (playback.run, playback.comparison and playback.comparison.run)
            if run
        ]
        self.viewport().update()
        shown = (
            [(each, each.last) for each in records],
            time.right,
            dict(playback.breakpoints.levels),
        )
        if shown == self._drawn:
            return
        self._drawn, used = shown, 0
        held = self.scales if self.scales_held else []
        self.scales, self._plots = [], {}
        for row, lane in enumerate(self.rows.lanes):
            lines = self._plot(row) if self.rows.is_plot(row) else self._lines(lane, records)
            self.scales.append(held[row] if held else self._scale(lane, lines))
            for line in lines:
                curve = self._curve(used, line.role, line.dashed)
                floor = None if line.dashed or len(lane) > 1 else self.height_of(row, 0.0)
                curve.show_line(line.ticks, self.height_of(row, line.values), floor)
                used += 1
        for curve in self.curves[used:]:
            curve.hide()

    def height_of(self, row: int, value: Any) -> Any:
        low, high = self.scales[row]
        bottom, height = self.rows.tops[row + 1] - INSET, self.rows.heights[row] - 2 * INSET
        return bottom - (value - low) * (height / (high - low))

    def value_at(self, row: int, y: float) -> float:
        low, high = self.scales[row]
        bottom, height = self.rows.tops[row + 1] - INSET, self.rows.heights[row] - 2 * INSET
        return low + (high - low) * (bottom - y) / height

    def x_of(self, tick: int) -> float:
        return float((self.width() - RIGHT_MARGIN) * (tick - self._time.left) / self._time.span)

    def tick_at(self, x: float) -> int:
        return int(self._time.left + round(x * self._time.span / (self.width() - RIGHT_MARGIN)))

    def statistics(self, channel: str) -> str:
        """The least, mean and greatest of a channel over the span in view."""
        record = self._state.playback.run.record
        values = record.read(channel, self._time.left, self._time.right)
        values = values[~np.isnan(values)].astype(np.float64)
        if not len(values):
            return ""
        figures = (signal_text(float(each)) for each in (values.min(), values.mean(), values.max()))
        return "min {}  mean {}  max {}".format(*figures)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, theme.colour("canvas"))
        for row, (top, bottom) in enumerate(pairwise(self.rows.tops)):
            role, share = self.rows.tint(row)
            painter.fillRect(0, top, self.width(), bottom - top, theme.blend(role, "canvas", share))
            painter.fillRect(0, bottom - 1, self.width(), 2, theme.colour("panel"))

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        playback, rows = self._state.playback.current, self.rows
        painter.setFont(theme.font(theme.TINY))
        for row, lane in enumerate(rows.lanes[: len(self.scales)]):
            if row in self._plots:
                self._paint_axes(painter, row)
                continue
            if lane[0].bands:
                self._paint_band(painter, row)
            if (level := lane[0].fires_at) is not None and level <= self.scales[row][1]:
                self._paint_level(painter, row, level, "", "motors")
            for trace in lane:
                if stop := playback.breakpoints.levels.get(trace.channel):
                    words = f"pause {'above' if stop.rising else 'below'} {stop.value:g}"
                    self._paint_level(painter, row, stop.value, words, "flame")
        if rows.drop:
            self._paint_drop(painter, *rows.drop)
        parting = playback.comparison.first_difference if playback.comparison else None
        for tick, role in ((parting, "signals"), (playback.run.tick, "text")):
            if tick is not None:
                painter.setPen(theme.pen(role, 0))
                x, spans = self.x_of(tick), enumerate(pairwise(rows.tops))
                painter.drawLines(
                    [QLineF(x, a, x, b) for n, (a, b) in spans if n not in self._plots]
                )
        if parting is not None and self._time.left <= parting <= self._time.right:
            x = min(self.x_of(parting) + 4, self.width() - 84)
            self._paint_words(painter, x, self.height() - 5, "first difference", "signals")
        if playback.run.record.first > max(self._time.left, 0):
            words = f"Signals before tick {playback.run.record.first:,} were dropped to save memory"
            self._paint_words(painter, 4, self.height() - 5, words, "warning")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    mouseMoveEvent = mouseReleaseEvent = mouseDoubleClickEvent = mousePressEvent

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _lines(self, lane: Lane, records: list[Recorder]) -> list[Line]:
        """A lane's lines. The first record is the game's own, and the comparison's is dashed."""
        stretch = (self._time.right, self._time.span, self.width())
        return [
            Line(trace.role, record is not records[0], *line_of(record, trace.channel, *stretch))
            for record in records
            for trace in lane
            if not trace.bands
        ]

    def _plot(self, row: int) -> list[Line]:
        """The path of a lane's first signal against its second, up to the time cursor."""
        run, (up, across, *_) = self._state.playback.run, self.rows.lanes[row]
        step = max(1, self._time.span // MOST_PLOTTED)
        xs, ys = (
            np.nan_to_num(
                run.record.read(trace.channel, max(self._time.left, run.record.first), run.tick)[
                    ::-step
                ],
                nan=0.0,
            ).astype(np.float64)
            for trace in (across, up)
        )
        low, high = self._plots[row] = scale_of(xs)
        share = PLOT_MARGIN + (1 - 2 * PLOT_MARGIN) * (xs - low) / (high - low)
        return [Line(up.role, False, (share - 1) * self._time.span, ys)]

    def _paint_axes(self, painter: QPainter, row: int) -> None:
        """Paint the ends of a plot's scale across, and a dot for the present tick."""
        (low, high), bottom = self._plots[row], self.rows.tops[row + 1] - INSET
        painter.setPen(theme.colour("dim"))
        painter.drawText(QPointF(2, bottom), f"{low:g}")
        painter.drawText(QPointF((1 - PLOT_MARGIN) * self.width() + 2, bottom), f"{high:g}")
        for line in self._plot(row):
            if len(line.values):
                x = self.x_of(self._time.right) + line.ticks[0] * self.width() / self._time.span
                painter.setBrush(theme.colour("text"))
                painter.drawEllipse(QPointF(x, self.height_of(row, line.values[0])), 3, 3)

    def _paint_drop(self, painter: QPainter, act: str, row: int) -> None:
        top = self.rows.tops[row]
        if act == "move":
            painter.fillRect(0, max(top - 1, 0), self.width(), 3, theme.colour("accent"))
            return
        box = QRectF(0, top, self.width(), self.rows.heights[row])
        painter.fillRect(box, theme.blend("accent", "canvas", 0.45 if act == "plot" else 0.1))
        painter.setFont(theme.font(12))
        painter.setPen(theme.colour("text"))
        words = "Plot this against it" if act == "plot" else "← Overlay them, or come here to plot"
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)

    def _scale(self, lane: Lane, lines: list[Line]) -> tuple[float, float]:
        """The ends of a lane's scale, which takes in its breakpoints too."""
        levels = self._state.playback.current.breakpoints.levels
        marks = [levels[trace.channel].value for trace in lane if trace.channel in levels]
        return scale_of(np.concatenate([marks, *(line.values for line in lines)]))

    def _curve(self, number: int, role: str, dashed: bool) -> Curve:
        if number == len(self.curves):
            self.curves.append(Curve(antialias=False, skipFiniteCheck=True))
            self.box.addItem(self.curves[-1], ignoreBounds=True)
        curve = self.curves[number]
        bounds = QRectF(-self._time.span, 0, 2 * self._time.span, self.height())
        if bounds != curve.bounds:
            curve.prepareGeometryChange()
            curve.bounds = bounds
        if curve.look != (theme.variant(), role, dashed):
            curve.look = (theme.variant(), role, dashed)
            colour = theme.colour("signals" if dashed else role)
            curve.shade = theme.blend(role, "canvas", 0.2)
            curve.setPen(pg.mkPen(colour, width=1, dash=[3, 3] if dashed else None))
        curve.show()
        return curve

    def _paint_band(self, painter: QPainter, row: int) -> None:
        """Paint a lane whose values are names, as stretches of colour.

        Stretches that are narrower than a pixel are sampled.
        """
        trace, left = self.rows.lanes[row][0], self._time.left
        step = max(1, self._time.span // max(self.width(), 1))
        values = self._state.playback.run.record.read(trace.channel, left, self._time.right)
        numbers = np.nan_to_num(values[::step]).astype(int)
        starts = np.flatnonzero(np.diff(numbers, prepend=-1, append=-1)).tolist()
        top, height = self.rows.tops[row] + 4, self.rows.heights[row] - 8
        for start, stop in pairwise(starts):
            if 0 < (number := numbers[start]) <= len(trace.bands):
                x, name = self.x_of(left + start * step), trace.bands[number - 1]
                box = QRectF(x, top, self.x_of(left + stop * step) - x, height)
                painter.fillRect(box, theme.colour(theme.series_role(number - 1), 0.75))
                if box.width() > 24 and painter.fontMetrics().horizontalAdvance(name) < box.width():
                    painter.setPen(theme.colour("canvas"))
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)

    def _paint_level(
        self, painter: QPainter, row: int, level: float, words: str, role: str
    ) -> None:
        y, pen = float(self.height_of(row, level)), theme.pen(role, 0)
        pen.setDashPattern([4, 4])
        painter.setPen(pen)
        painter.drawLine(QLineF(0, y, self.width(), y))
        if words:
            baseline = min(max(y + 4, self.rows.tops[row] + 11), self.rows.tops[row + 1] - 3)
            self._paint_words(painter, 4, baseline, words, role)

    def _paint_words(self, painter: QPainter, x: float, y: float, words: str, role: str) -> None:
        width = painter.fontMetrics().horizontalAdvance(words)
        painter.fillRect(QRectF(x - 2, y - 9, width + 4, 12), theme.colour("canvas", 0.85))
        painter.setPen(theme.colour(role))
        painter.drawText(QPointF(x, y), words)
