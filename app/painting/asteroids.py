"""Painting a moment of Asteroids. The painter is in world pixels, with y down."""

import math
from collections.abc import Container
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from braitenberg.app import theme
from braitenberg.app.painting.effects import paint_glow
from braitenberg.app.painting.layer_cache import LayerCache
from braitenberg.app.painting.shapes import box_of, placed, polygon_of, vehicle_size
from braitenberg.nodes.declare.bodies import SHIP
from braitenberg.nodes.runtime.percept import EDGE, MISSILE, SAUCER, SHOT
from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.readout import Readout

HULL = QPolygonF([QPointF(x, -y) for x, y in SHIP.hull])
ROLES = {SAUCER: "motors", MISSILE: "error"}
STARS, STREAK_TICKS = 150, 1.6
JETS = (
    ("motor.thrust", 0, 10, 4, 1.0),
    ("motor.reverse", -6, 0, 2, -0.7),
    ("motor.reverse", 6, 0, 2, -0.7),
    ("motor.turn_left", 6, 10, 1.5, 0.5),
    ("motor.turn_right", -6, 10, 1.5, 0.5),
)
"""Each one's motor, place, half width, and length and direction."""
_SKY = LayerCache()


def paint_ground(painter: QPainter, world: World, scale: float) -> None:
    box = box_of(world.percept(0))
    _SKY.paint(painter, (box.getRect(), scale), partial(_paint_stars, box=box, scale=scale))


def _paint_stars(painter: QPainter, box: QRectF, scale: float) -> None:
    painter.fillRect(box, theme.colour("space"))
    places = (np.random.default_rng(0).random((STARS, 2)) - 0.5) * box.size().toTuple()
    for size, opacity, stars in ((1.0, 0.35, places[40:]), (1.6, 0.55, places[:40])):
        painter.setPen(theme.pen("star", size / scale, opacity))
        painter.drawPoints([QPointF(x, y) for x, y in stars.tolist()])


def paint_trails(painter: QPainter, world: World) -> None:
    """Paint nothing, since there is only one vehicle."""


def paint_objects(
    painter: QPainter, world: World, sensed: Container[int], scale: float, line: float
) -> None:
    percept = world.percept(0)
    things = percept.objects[["kind", "x", "y", "cos", "sin", "corners", "vx", "vy"]].tolist()
    for index, (kind, x, y, cos, sin, corners, vx, vy) in enumerate(things):
        marked = index in sensed
        if not kind or (kind == EDGE and not marked):
            continue
        if kind == SHOT:
            painter.setPen(theme.pen("wire" if marked else "text", 1.8 / scale))
            painter.drawLine(QLineF(x, -y, x - STREAK_TICKS * vx, STREAK_TICKS * vy - y))
            continue
        role = ROLES.get(kind, "rock")
        width = 4 if kind == EDGE else 1.5
        if kind in ROLES:
            paint_glow(painter, QPointF(x, -y), 38 if kind == SAUCER else 22, role, 0.45)
        painter.setPen(theme.pen("sensors", width / scale) if marked else theme.pen(role, line))
        shade = 0.9 if kind == MISSILE else 0.32 if marked else 0.2
        painter.setBrush(theme.blend("sensors" if marked else role, "space", shade))
        size = max(1.0, 1.0 / scale) if kind == MISSILE else 1.0
        with placed(painter, x, y, math.degrees(math.atan2(sin, cos)), size):
            painter.drawPolygon(polygon_of(percept.outlines[index, :corners].tobytes()))


def paint_vehicle(painter: QPainter, world: World, readout: Readout, scale: float) -> None:
    ship, tick = world.bodies()[0], world.tick
    flicker = 0.85 + 0.15 * math.sin(tick * 2.1)
    with placed(painter, ship["x"], ship["y"], ship["heading"], vehicle_size(scale)):
        for motor, x, y, half, way in JETS:
            if (level := readout.level(motor)) > 0:
                length = way * flicker * (5 + 13 * math.sqrt(min(level, 2.0)))
                paint_glow(painter, QPointF(x, y + length / 3), 1.3 * abs(length), "flame", 0.6)
                for role, share in (("flame", 1.0), ("light", 0.55)):
                    base, tip = share * half, QPointF(x, y + share * length)
                    painter.setBrush(theme.colour(role))
                    painter.drawPolygon([QPointF(x - base, y), QPointF(x + base, y), tip])
        painter.setPen(Qt.PenStyle.NoPen)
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
    painter.setFont(theme.font(20, bold=True))
    painter.drawText(box.topLeft() + QPointF(14, 29), f"{int(ship['score']):,}")
    lives = int(ship["lives"])
    icons = lives if 0 <= lives <= 5 else 1
    count = "" if icons == lives else "∞" if lives < 0 else str(lives)
    painter.setFont(theme.font(12))
    painter.setPen(theme.colour("dim"))
    painter.drawText(box.topLeft() + QPointF(14, 46), f"wave {wave}")
    left = box.right() - 12 - painter.fontMetrics().horizontalAdvance(count)
    painter.drawText(QPointF(left, box.top() + 26), count)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("dim"))
    for life in range(icons):
        with placed(painter, left - 10 - 16 * life, -box.top() - 22):
            painter.scale(0.8, 0.75)
            painter.drawPolygon(HULL)
