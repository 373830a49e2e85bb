"""What a planner has in mind: ranks, lead points, blocked paths and the steps of its plan."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from braitenberg.app import theme
from braitenberg.app.painting.shapes import centre_of
from braitenberg.nodes.program.planner_survey import (
    Target,
    planned_rows,
    planners_in,
    survey_targets,
)
from braitenberg.nodes.runtime.kernel import Record
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.sim.runs.readout import Readout

MOST_OBJECTS = 60
"""A survey takes time as the square of the objects, so a greater crowd is not drawn."""
MOST_BLOCKED = 3


def paint_plans(painter: QPainter, percept: Percept, readout: Readout, scale: float) -> None:
    """Paint the ranks, paths and steps of the vehicle's first planner."""
    planners, arena = planners_in(readout.program), percept.arena
    if not planners or arena["listed"] - arena["first_usual"] > MOST_OBJECTS:
        return
    node = readout.program.row(planners[0])
    targets = survey_targets(node, readout.bus, percept)
    by_row = {target.row: target for target in targets}
    steps = [by_row.get(row) for row in planned_rows(node, readout.bus)]
    painter.save()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setFont(theme.font(theme.SMALL, bold=True))
    for target in [each for each in targets if each.blockers][:MOST_BLOCKED]:
        _paint_blocked(painter, percept, target, scale)
    for rank, target in enumerate((each for each in targets if not each.blockers), 1):
        thing, role = percept.objects[target.row], "sensors" if rank <= 3 else "dim"
        _paint_lead(painter, thing, target, role, scale)
        above = centre_of(thing) - QPointF(0, thing["radius"] + 8 / scale)
        _write(painter, arena, above, str(rank), role, scale)
    for number, step in enumerate(steps, 1):
        if step:
            path, pen = _path(step), theme.pen("motors", 1.5 / scale)
            painter.setPen(pen if number == 1 else _dashed(pen))
            painter.drawLine(path)
            painter.drawEllipse(path.p2(), 6 / scale, 6 / scale)
            if len(steps) > 1:
                thing = percept.objects[step.row]
                below = centre_of(thing) + QPointF(0, thing["radius"] + 10 / scale)
                _write(painter, arena, below, f"step {number}", "motors", scale)
    painter.restore()


def _path(target: Target) -> QLineF:
    x, y = target.lead_point
    return QLineF(target.shot.x, -target.shot.y, x, -y)


def _dashed(pen: QPen) -> QPen:
    pen.setDashPattern([4, 4])
    return pen


def _paint_lead(painter: QPainter, thing: Record, target: Target, role: str, scale: float) -> None:
    point, arm = _path(target).p2(), 3 / scale
    painter.setPen(theme.pen(role, 1 / scale, 0.4))
    painter.drawLine(centre_of(thing), point)
    painter.setPen(theme.pen(role, 1 / scale))
    painter.drawLines(
        [QLineF(-arm, 0, arm, 0).translated(point), QLineF(0, -arm, 0, arm).translated(point)]
    )


def _paint_blocked(painter: QPainter, percept: Percept, target: Target, scale: float) -> None:
    _paint_lead(painter, percept.objects[target.row], target, "error", scale)
    painter.setPen(_dashed(theme.pen("error", 1 / scale, 0.7)))
    painter.drawLine(_path(target))
    for row in target.blockers:
        radius = float(percept.objects[row]["radius"])
        painter.drawEllipse(centre_of(percept.objects[row]), radius, radius)


def _write(
    painter: QPainter, arena: Record, centre: QPointF, text: str, role: str, scale: float
) -> None:
    """Write a word at a point in the world.

    At the same size whatever the zoom, and whole though its object straddles an edge.
    """
    across, down = (float(arena[side]) / 2 - 12 / scale for side in ("width", "height"))
    painter.save()
    painter.translate(min(max(centre.x(), -across), across), min(max(centre.y(), -down), down))
    painter.scale(1 / scale, 1 / scale)
    painter.setPen(theme.colour(role))
    painter.drawText(QRectF(-30, -8, 60, 16), Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
