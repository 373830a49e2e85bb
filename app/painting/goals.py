"""Painting those of a challenge's goals that have a place."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from braitenberg.app import theme
from braitenberg.nodes.declare.parameters import Params

CIRCLES = {
    "reach": ("motors", Qt.PenStyle.SolidLine),
    "avoid": ("error", Qt.PenStyle.DotLine),
    "stay": ("inverter", Qt.PenStyle.DashLine),
}
ORBIT_RADIUS = 90.0


def paint_goals(painter: QPainter, goals: Iterable[Params], scale: float) -> None:
    for goal in (each for each in goals if "x" in each):
        role, style = CIRCLES.get(goal["kind"], ("signals", Qt.PenStyle.DashLine))
        centre, radius = QPointF(goal["x"], -goal["y"]), goal.get("radius", ORBIT_RADIUS)
        pen = theme.pen(role, 2 / scale)
        pen.setStyle(style)
        painter.setPen(pen)
        painter.setBrush(theme.colour(role, 0.14 if goal["kind"] in CIRCLES else 0.0))
        painter.drawEllipse(centre, radius, radius)
        if goal["kind"] not in CIRCLES:  # an arrowhead, to say "go round"
            top, arm = centre - QPointF(0, radius), 7 / scale
            painter.setPen(theme.pen(role, 2 / scale))
            painter.drawLines([QLineF(top, top + QPointF(arm, way)) for way in (arm, -arm)])
