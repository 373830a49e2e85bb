"""Painting a world that has no painter of its own: each object's outline, and the hull."""

from collections.abc import Container

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QRadialGradient

from braitenberg.app import theme
from braitenberg.app.painting.shapes import box_of, centre_of, placed, vehicle_size
from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.runtime.percept import QUALITIES
from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.readout import Readout

KIND_ROLES = ("rock", "signals", "inverter", "negative", "flame")
"""For objects that give off no field, in the order in which the world declares their kinds."""


def paint_ground(painter: QPainter, world: World, scale: float) -> None:
    """Paint a glow round each object that gives off a field."""
    things = world.percept(0).objects
    painter.fillRect(box_of(world.percept(0)), theme.colour("space"))
    painter.setPen(Qt.PenStyle.NoPen)
    for thing in things[(things["kind"] != 0) & (things["intensity"] > 0)]:
        role, reach = QUALITIES[thing["quality"]], float(thing["falloff"])
        glow = QRadialGradient(centre_of(thing), reach)
        glow.setColorAt(0, theme.colour(role, 0.25))
        glow.setColorAt(1, theme.colour(role, 0.0))
        painter.setBrush(glow)
        painter.drawEllipse(centre_of(thing), reach, reach)


def paint_trails(painter: QPainter, world: World) -> None:
    """Paint nothing, since there is only one vehicle."""


def paint_objects(
    painter: QPainter, world: World, sensed: Container[int], scale: float, line: float
) -> None:
    for index, thing in enumerate(world.percept(0).objects):
        if thing["kind"]:
            role, radius = KIND_ROLES[thing["type"] % len(KIND_ROLES)], float(thing["radius"])
            role = QUALITIES[thing["quality"]] if thing["intensity"] else role
            marked = index in sensed
            painter.setPen(theme.pen("wire", 1.5 / scale) if marked else theme.pen(role, line))
            painter.setBrush(theme.colour(role, 0.9 if thing["intensity"] else 0.25))
            painter.drawEllipse(centre_of(thing), radius, radius)


def paint_vehicle(painter: QPainter, world: World, readout: Readout, scale: float) -> None:
    vehicle, body = world.bodies()[0], BODIES[readout.program.graph.body]
    with placed(painter, vehicle["x"], vehicle["y"], vehicle["heading"], vehicle_size(scale)):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("text"))
        painter.drawPolygon([QPointF(x, -y) for x, y in body.hull])
        painter.setBrush(theme.colour("dim"))
        for left, top, width, length in body.wheels:
            painter.drawRect(QRectF(left, -top, width, length))


def paint_score(painter: QPainter, box: QRectF, world: World) -> None:
    if score := int(world.bodies()[0]["score"]):
        painter.setPen(theme.colour("text"))
        painter.setFont(theme.font(12))
        painter.drawText(box.topLeft() + QPointF(12, 21), counted(score, "point"))
