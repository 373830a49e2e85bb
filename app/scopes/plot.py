"""The one pyqtgraph plot that holds the visible lanes. Its y axis is in pixels from the top."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent

from braitenberg.app.look import theme
from braitenberg.app.scopes.lanes import Lane, decimate, scale_of
from braitenberg.nodes.kernel import Floats
from braitenberg.sim.recorder import Recorder

INSET = 4
"""Pixels between a lane's edge and the ends of its scale."""


class Curve(pg.PlotCurveItem):  # type: ignore[misc]
    """It claims the whole plot, since finding its true bounds costs more than drawing it."""

    bounds = QRectF()

    def boundingRect(self) -> QRectF:
        return self.bounds


class LanePlot(pg.GraphicsView):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(background=None)
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, invertY=True, defaultPadding=0)
        self.box.disableAutoRange()
        self.setCentralItem(self.box)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheBackground)
        self.curves: list[Curve] = []
        self.lanes: Sequence[Lane] = ()
        self.scales: list[tuple[float, float]] = []
        self.lane_height = 1
        self._selection: frozenset[str] = frozenset()
        self._span = 1
        self._drawn: tuple[Recorder, int] | None = None

    def arrange(
        self, lanes: Sequence[Lane], lane_height: int, span: int, selection: frozenset[str]
    ) -> None:
        self.lanes, self.lane_height, self._span, self._selection = (
            lanes,
            lane_height,
            span,
            selection,
        )
        while len(self.curves) < len(lanes):
            self.curves.append(Curve(antialias=False, skipFiniteCheck=True))
            self.box.addItem(self.curves[-1], ignoreBounds=True)
        for row, curve in enumerate(self.curves):
            curve.prepareGeometryChange()
            curve.bounds = QRectF(-span, 0, 2 * span, self.height())
            curve.setVisible(row < len(lanes))
            if row < len(lanes):
                curve.setPen(pg.mkPen(theme.colour(lanes[row].role), width=1))
        self.box.setRange(xRange=(-span, span / 400), yRange=(0, max(self.height(), 1)), padding=0)
        self._drawn = None
        self.resetCachedContent()
        self.viewport().update()

    def show_record(self, recorder: Recorder) -> None:
        if self._drawn == (recorder, recorder.tick):
            return
        self._drawn, self.scales = (recorder, recorder.tick), []
        for row, (lane, curve) in enumerate(zip(self.lanes, self.curves, strict=False)):
            values = recorder.recent(lane.id, self._span + 1)
            self.scales.append(scale_of(values))
            ticks, peaks = decimate(values, recorder.tick, self.width())
            curve.setData(ticks, self.height_of(row, peaks), skipFiniteCheck=True)

    def height_of(self, row: int, value: Floats) -> Floats:
        low, high = self.scales[row]
        bottom = (row + 1) * self.lane_height - INSET
        return bottom - (value - low) * ((self.lane_height - 2 * INSET) / (high - low))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, theme.colour("canvas"))
        painter.setPen(theme.pen("grid", 0))
        for row, lane in enumerate(self.lanes):
            top, width = row * self.lane_height, self.width()
            if lane.id in self._selection:
                band = QRectF(0, top, width, self.lane_height)
                painter.fillRect(band, theme.blend("accent", "canvas", 0.22))
            painter.drawLine(QLineF(0, top + self.lane_height, width, top + self.lane_height))

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        pen = theme.pen("motors", 0)
        pen.setDashPattern([4, 4])
        painter.setPen(pen)
        painter.setFont(theme.font(theme.TINY))
        for row, (lane, (_, high)) in enumerate(zip(self.lanes, self.scales, strict=False)):
            if lane.fires_at is not None and lane.fires_at <= high:
                y = float(self.height_of(row, np.array(lane.fires_at)))
                painter.drawLine(QLineF(54, y, self.width(), y))
                baseline = max(y + 4, row * self.lane_height + 11)
                painter.drawText(QPointF(4, baseline), f"fires at {lane.fires_at:g}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
