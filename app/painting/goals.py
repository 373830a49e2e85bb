"""Painting those of a challenge's goals that have a place."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from braitenberg.app import theme
from braitenberg.nodes.declare.parameters import Params
from braitenberg.sim.challenges.goals import GOALS
from braitenberg.sim.engine.measures import meter_for

CIRCLES = {
    "green": ("motors", Qt.PenStyle.SolidLine),
    "red": ("error", Qt.PenStyle.DotLine),
    "blue": ("inverter", Qt.PenStyle.DashLine),
}
ORBIT_RADIUS = 90.0


def paint_goals(painter: QPainter, goals: Iterable[Params], scale: float) -> None:
    for goal in (each for each in goals if "x" in each):
        circle = GOALS[goal["kind"]].circle
        role, style = CIRCLES[circle] if circle else ("signals", Qt.PenStyle.DashLine)
        centre, radius = QPointF(goal["x"], -goal["y"]), goal.get("radius", ORBIT_RADIUS)
        pen = theme.pen(role, 2 / scale)
        pen.setStyle(style)
        painter.setPen(pen)
        painter.setBrush(theme.colour(role, 0.14 if circle else 0.0))
        painter.drawEllipse(centre, radius, radius)
        if not circle:  # an arrowhead, to say "go round"
            top, arm = centre - QPointF(0, radius), 7 / scale
            painter.setPen(theme.pen(role, 2 / scale))
            painter.drawLines([QLineF(top, top + QPointF(arm, way)) for way in (arm, -arm)])


def paint_measure(painter: QPainter, measure: Params | None, scale: float) -> None:
    """Paint the circle of a scene's measure, if it has one."""
    if measure and "x" in (meter := meter_for(measure)):
        paint_goals(painter, [{"kind": "near", **meter}], scale)
