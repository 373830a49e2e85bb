"""A pyqtgraph plot with two axes, in the theme's colours."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QPen

from braitenberg.app import theme
from braitenberg.sim.evaluation.estimates import Estimate


def line_pen(role: str, width: float = 1.0, opacity: float = 1.0) -> QPen:
    pen = theme.pen(role, width, opacity)
    pen.setCosmetic(True)
    return pen


class Axis(pg.AxisItem):  # type: ignore[misc]
    """A plot's axis, whose numbers have separators and real minus signs."""

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [f"{round(value, 9) + 0.0:,.10g}".replace("-", "−") for value in values]


class Chart(pg.GraphicsView):  # type: ignore[misc]
    """A plot that is drawn afresh from lines, dots and words."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setAntialiasing(True)
        self.setMinimumHeight(90)
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False)
        self.left, self.bottom = (
            Axis(side, linkView=self.box, maxTickLength=4) for side in ("left", "bottom")
        )
        grid = pg.GraphicsLayout()
        grid.setSpacing(0)
        grid.addItem(self.left, 0, 0)
        grid.addItem(self.box, 0, 1)
        grid.addItem(self.bottom, 1, 1)
        self.setCentralItem(grid)
        self.begin()

    def begin(self, across: str = "", up: str = "") -> None:
        self.box.clear()
        self.setBackground(theme.colour("panel"))
        for axis, title in ((self.bottom, across), (self.left, up)):
            axis.enableAutoSIPrefix(False)
            axis.setTicks(None)
            axis.setStyle(tickFont=theme.font(theme.SMALL), maxTickLevel=0)
            axis.setPen(line_pen("border"))
            axis.setTextPen(line_pen("dim"))
            axis.setLabel(html.escape(title) or None, color=theme.colour("dim").name())
        self.left.setWidth(72 if up else 60)

    def frame(self, xs: Any, ys: Any) -> None:
        spans = [(float(np.min(each)), float(np.max(each))) for each in (xs, ys)]
        across, up = ((low, high) if high > low else (low - 1, low + 1) for low, high in spans)
        self.box.setRange(xRange=across, yRange=up, padding=0.05)

    def line(self, xs: Any, ys: Any, pen: QPen, connect: str = "all") -> None:
        xs, ys = np.asarray(xs, float), np.asarray(ys, float)
        self.box.addItem(pg.PlotCurveItem(xs, ys, pen=pen, connect=connect, antialias=True))

    def dots(self, xs: Any, ys: Any, role: str, size: float = 8, ring: bool = False) -> None:
        pen, brush = (line_pen(role, 1.5), None) if ring else (None, theme.colour(role))
        self.box.addItem(pg.ScatterPlotItem(xs, ys, size=size, pen=pen, brush=brush))

    def interval(self, at: float, figure: Estimate, role: str, upright: bool = True) -> None:
        """Draw a mean as a dot, with a bar for its interval."""
        margin = figure.margin if figure.count > 1 else 0.0
        ends, level = [figure.mean - margin, figure.mean + margin], [at, at]
        self.line(*((level, ends) if upright else (ends, level)), line_pen(role, 2))
        self.dots(*(([at], [figure.mean]) if upright else ([figure.mean], [at])), role)

    def words(self, text: str, role: str, x: float, y: float, anchor: tuple[float, float]) -> None:
        item = pg.TextItem(text, theme.colour(role), anchor=anchor)
        item.setFont(theme.font(theme.SMALL))
        item.setPos(x, y)
        self.box.addItem(item)

    def pixel_of(self, x: float, y: float) -> QPoint:
        point: QPoint = self.mapFromScene(self.box.mapViewToScene(QPointF(x, y)))
        return point
