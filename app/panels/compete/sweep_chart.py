"""A sweep's ratings against its values. A click or an arrow key takes a point."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from braitenberg.app.widgets.chart import Chart, line_pen
from braitenberg.sim.evaluation.sweep import SweepPoint
from braitenberg.vehicles.edits.settings import value_text

REACH = 30
"""Pixels from a point within which the pointer is on it."""


class SweepChart(Chart):
    """The plot of a sweep, with an interval at each value."""

    hovered = Signal(object)
    taken = Signal(object)

    def __init__(self) -> None:
        super().__init__("Rating against value")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.spots: list[tuple[float, SweepPoint]] = []
        self._present: object = None

    def show_points(
        self, titles: tuple[str, str], points: list[SweepPoint], numeric: bool, present: object
    ) -> None:
        self.begin(*titles)
        places = [point.value if numeric else at for at, point in enumerate(points)]
        self.spots = [(x, p) for x, p in zip(places, points, strict=True) if p.card.rating.count]
        self._present = present
        if not numeric:
            self.bottom.setTicks([[(at, value_text(p.value)) for at, p in enumerate(points)]])
        ratings = [point.card.rating for _, point in self.spots]
        if numeric and ratings:
            xs = [x for x, _ in self.spots]
            self.line(xs, [rating.mean for rating in ratings], line_pen("inverter", 1, 0.6))
        for x, point in self.spots:
            self.interval(x, point.card.rating, "inverter")
            if point.value == present:
                self.dots([x], [point.card.rating.mean], "text", 17, ring=True)
        reach = [r.mean + way * r.margin for r in ratings for way in (-1, 1) if r.count > 3]
        pad = 0.0 if numeric else 0.5
        self.frame((places[0] - pad, places[-1] + pad), [r.mean for r in ratings] + reach or [0])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._near(event)
        self.setCursor(Qt.CursorShape.PointingHandCursor if point else Qt.CursorShape.ArrowCursor)
        self.hovered.emit(point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (point := self._near(event)):
            self.taken.emit(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        if way is None or not self.spots:
            event.ignore()
            return
        at = next((n for n, (_, p) in enumerate(self.spots) if p.value == self._present), 0)
        point = self.spots[min(max(at + way, 0), len(self.spots) - 1)][1]
        self.taken.emit(point)
        self.hovered.emit(point)

    def _near(self, event: QMouseEvent) -> SweepPoint | None:
        def distance(spot: tuple[float, SweepPoint]) -> float:
            away = self.pixel_of(spot[0], spot[1].card.rating.mean) - event.position().toPoint()
            return math.hypot(away.x(), away.y() / 2)

        nearest = min(self.spots, key=distance, default=None)
        return nearest[1] if nearest and distance(nearest) <= REACH else None
