"""Painting a moment of Asteroids. The painter is in world pixels, with y down."""

import math
from collections.abc import Container

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from braitenberg.app import theme
from braitenberg.app.painting.shapes import placed, polygon_of, vehicle_size
from braitenberg.nodes.declare.bodies import SHIP
from braitenberg.nodes.runtime.percept import EDGE, MISSILE, SAUCER, SHOT
from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.readout import Readout

HULL = QPolygonF([QPointF(x, -y) for x, y in SHIP.hull])
INKS = (
    "text", "dim", "rock", "sensors", "wire", "signals", "inverter", "motors", "negative", "error",
    "flame",
)  # fmt: skip
ROLES = {SAUCER: "motors", MISSILE: "error"}


def paint_ground(painter: QPainter, world: World, scale: float) -> None:
    """Paint nothing, since space is empty."""


def paint_objects(
    painter: QPainter, world: World, sensed: Container[int], scale: float, line: float
) -> None:
    percept = world.percept(0)
    things = percept.objects[["kind", "x", "y", "cos", "sin", "corners"]].tolist()
    for index, (kind, x, y, cos, sin, corners) in enumerate(things):
        marked = index in sensed
        if not kind or (kind == EDGE and not marked):
            continue
        if kind == SHOT:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("wire" if marked else "text"))
            painter.drawEllipse(QPointF(x, -y), 1.4 / scale, 1.4 / scale)
            continue
        role = ROLES.get(kind, "rock")
        width = 4 if kind == EDGE else 1.5
        painter.setPen(theme.pen("wire", width / scale) if marked else theme.pen(role, line))
        painter.setBrush(theme.colour(role, 0.9 if kind == MISSILE else 0.22 if marked else 0.08))
        size = max(1.0, 1.0 / scale) if kind == MISSILE else 1.0
        with placed(painter, x, y, math.degrees(math.atan2(sin, cos)), size):
            painter.drawPolygon(polygon_of(percept.outlines[index, :corners].tobytes()))


def paint_vehicle(painter: QPainter, world: World, readout: Readout, scale: float) -> None:
    ship, tick = world.bodies()[0], world.tick
    flicker = 0.85 + 0.15 * math.sin(tick * 2.1)
    with placed(painter, ship["x"], ship["y"], ship["heading"], vehicle_size(scale)):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("flame"))
        for motor, x, y, half, way in (
            ("motor.thrust", 0, 10, 4, 1.0),
            ("motor.reverse", -6, 0, 2, -0.7),
            ("motor.reverse", 6, 0, 2, -0.7),
            ("motor.turn_left", 6, 10, 1.5, 0.5),
            ("motor.turn_right", -6, 10, 1.5, 0.5),
        ):
            if (level := readout.level(motor)) > 0:
                length = way * flicker * (5 + 13 * math.sqrt(min(level, 2.0)))
                painter.drawPolygon(
                    [QPointF(x - half, y), QPointF(x + half, y), QPointF(x, y + length)]
                )
        painter.setBrush(theme.colour("text"))
        painter.drawPolygon(HULL)
        if ship["shield"]:
            fading = min(1.0, 0.35 + int(ship["shield"]) / 66)
            painter.setPen(theme.pen("inverter", 1.6, fading))
            painter.setBrush(theme.colour("inverter", 0.2 * fading))
            painter.drawEllipse(QPointF(), 19, 19)


def paint_score(painter: QPainter, box: QRectF, world: World) -> None:
    ship, wave = world.bodies()[0], world.stage()
    painter.setPen(theme.colour("text"))
    painter.setFont(theme.font(15, bold=True))
    painter.drawText(box.topLeft() + QPointF(12, 22), f"{int(ship['score']):,}")
    lives = int(ship["lives"])
    icons = lives if 0 <= lives <= 5 else 1
    count = "" if icons == lives else "∞    " if lives < 0 else f"{lives}    "
    words = f"{count}wave {wave}"
    painter.setFont(theme.font(12))
    painter.setPen(theme.colour("dim"))
    left = box.right() - 12 - painter.fontMetrics().horizontalAdvance(words)
    painter.drawText(QPointF(left, box.top() + 21), words)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("dim"))
    for life in range(icons):
        with placed(painter, left - (10 if count else 18) - 13 * life, -box.top() - 16):
            painter.scale(0.6, 0.55)
            painter.drawPolygon(HULL)
