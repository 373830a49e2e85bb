"""Painting a moment of Asteroids. The painter is in world pixels, with y down."""

import math
from collections.abc import Container, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from braitenberg.app.canvas.geometry import toward
from braitenberg.app.look import theme
from braitenberg.app.look.fields import FieldShape, glow_of
from braitenberg.nodes.bodies import SHIP
from braitenberg.nodes.bus import UNSEEN
from braitenberg.nodes.kernel import Record
from braitenberg.nodes.part import Field
from braitenberg.nodes.percept import EDGE, MISSILE, SAUCER, SHOT, Percept
from braitenberg.sim.readout import Readout
from braitenberg.sim.world import Event

HULL = QPolygonF([QPointF(x, -y) for x, y in SHIP.hull])
SMALLEST_SHIP = 0.65
"""The ship is not drawn below this scale, so that it can be found in a small viewport."""
SAMPLE_FIELDS, FEW_FIELDS, MOST_FIELDS = 4, 8, 12
"""More than a few are drawn fainter and faster. Beyond the most, only a sample is drawn."""
LONGEST_STEP = 76
BURST_TICKS = 45
BURSTS = {"hit": ("rock", 8, 42.0), "death": ("flame", 16, 80.0), "jump": ("inverter", 10, 30.0)}
"""For each kind of event, its sparks' colour, number and reach."""
ROLES = {SAUCER: "motors", MISSILE: "error"}


@contextmanager
def placed(painter: QPainter, x: float, y: float, heading: float = 0.0) -> Iterator[None]:
    painter.save()
    painter.translate(x, -y)
    painter.rotate(-heading)
    yield
    painter.restore()


@lru_cache(maxsize=1024)
def _polygon(corners: bytes) -> QPolygonF:
    return QPolygonF([QPointF(x, -y) for x, y in np.frombuffer(corners).reshape(-1, 2).tolist()])


@lru_cache(maxsize=4 * MOST_FIELDS)
def _field_shape(field: Field) -> FieldShape:
    return FieldShape(field, field.reach)


def paint_fields(
    painter: QPainter, percept: Percept, readout: Readout, selection: frozenset[str], line: float
) -> None:
    pose, arena = percept.pose, percept.arena
    width, height = float(arena["width"]), float(arena["height"])
    sensors = [node for node in readout.program.graph.order if node.area and not node.muted]
    sensors.sort(key=lambda node: node.id not in selection)
    for node in sensors if len(sensors) <= MOST_FIELDS else sensors[:SAMPLE_FIELDS]:
        field = node.area
        assert field is not None
        glow, reach = glow_of(readout.nearness(node.id)), field.reach + math.hypot(field.x, field.y)
        copies = (-1, 0, 1) if node.params.get("wrap") else (0,)
        for x in (pose["x"] + copy * width for copy in copies):
            for y in (pose["y"] + copy * height for copy in copies):
                if abs(x) - reach < width / 2 and abs(y) - reach < height / 2:
                    with placed(painter, x, y, pose["heading"]):
                        painter.translate(field.x, -field.y)
                        if len(sensors) > FEW_FIELDS and node.id not in selection:
                            painter.setOpacity(0.5)
                            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                        _field_shape(field).paint(painter, glow, node.id in selection, line)


def sensed_things(readout: Readout, selection: frozenset[str]) -> set[int]:
    """Those of the selected sensors, if there are any."""
    chosen = [rays for id_ in selection if len(rays := readout.sensed(id_))]
    return set(np.concatenate(chosen or [readout.bus.sensed]).tolist()) - {UNSEEN}


def paint_objects(
    painter: QPainter, percept: Percept, sensed: Container[int], scale: float, line: float
) -> None:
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
        with placed(painter, x, y, math.degrees(math.atan2(sin, cos))):
            if kind == MISSILE:
                painter.scale(*(2 * [max(1.0, 1.0 / scale)]))
            painter.drawPolygon(_polygon(percept.outlines[index, :corners].tobytes()))


def paint_ship(painter: QPainter, ship: Record, readout: Readout, tick: int, scale: float) -> None:
    flicker = 0.85 + 0.15 * math.sin(tick * 2.1)
    with placed(painter, ship["x"], ship["y"], ship["heading"]):
        painter.scale(*(2 * [max(1.0, SMALLEST_SHIP / scale)]))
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


def paint_ghost(painter: QPainter, ship: Record, scale: float) -> None:
    """Hollow while it lives, and a cross where it died."""
    painter.setPen(theme.pen("signals", 1.5 / scale))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    size = max(1.0, SMALLEST_SHIP / scale)
    with placed(painter, ship["x"], ship["y"], ship["heading"] if ship["alive"] else 0.0):
        if ship["alive"]:
            painter.drawPolygon([corner * size for corner in HULL.toList()])
        else:
            arm = 14 * size
            painter.setPen(theme.pen("signals", 3 / scale))
            painter.drawEllipse(QPointF(), 2 * arm, 2 * arm)
            painter.drawLines([QLineF(-arm, -arm, arm, arm), QLineF(-arm, arm, arm, -arm)])


def paint_path(painter: QPainter, xs: NDArray[Any], ys: NDArray[Any], pen: QPen) -> None:
    """It breaks where the ship wraps, jumps or starts again."""
    steps = np.hypot(np.diff(xs), np.diff(ys))
    starts = np.flatnonzero(~(steps < LONGEST_STEP)) + 1
    painter.setPen(pen)
    for piece in np.split(np.column_stack([xs, -ys]), starts):
        if len(piece) > 1:
            painter.drawPolyline([QPointF(x, y) for x, y in piece.tolist()])


def paint_bursts(painter: QPainter, events: list[Event], tick: int, scale: float) -> None:
    for event in events:
        if event.kind in BURSTS:
            role, sparks, reach = BURSTS[event.kind]
            age, centre = (tick - event.tick) / BURST_TICKS, QPointF(event.x, -event.y)
            painter.setPen(theme.pen(role, 1.2 / scale, 1 - age))
            lines = []
            for spark in range(sparks):
                heading = event.tick * 37 + spark * 137.5
                far = reach * (0.15 + math.sqrt(age)) * (0.55 + 0.15 * (spark % 4))
                lines.append(
                    QLineF(centre + toward(heading, 0.72 * far), centre + toward(heading, far))
                )
            painter.drawLines(lines)


def paint_score(painter: QPainter, box: QRectF, ship: Record, wave: int) -> None:
    """In the widget's own pixels."""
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
