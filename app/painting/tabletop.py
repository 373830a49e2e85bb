"""Painting a moment of the tabletop."""

import math
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from braitenberg.app import theme
from braitenberg.app.painting.heat_map import heat_map
from braitenberg.app.painting.shapes import LONGEST_STEP, placed, polygon_of, vehicle_size
from braitenberg.nodes.declare.bodies import CART as BODY
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.runtime.percept import BLOCK, CART, EDGE, QUALITIES, SOURCE, TICKS_PER_SECOND
from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.worlds.tabletop.game import Tabletop
from braitenberg.sim.worlds.tabletop.state import SOURCE_RADIUS

INKS = ("text", "dim", "sensors", "wire", "signals", "motors", "error", *QUALITIES)
HULL = QPolygonF([QPointF(x, -y) for x, y in BODY.hull])
NOSE = QPolygonF([QPointF(0, -8), QPointF(4.5, -1), QPointF(-4.5, -1)])
WHEELS = [QRectF(x, -y, wide, long) for x, y, wide, long in BODY.wheels]
MANY_CARTS = 24
"""Beyond this, carts are drawn plainly and their trails are shorter."""
EDGE_LOOKS = {
    "lethal": ("error", 2.0, Qt.PenStyle.SolidLine),
    "walls": ("hull_edge", 5.0, Qt.PenStyle.SolidLine),
    "wrap": ("dim", 0.0, Qt.PenStyle.DashLine),
}


def paint_ground(painter: QPainter, world: World, scale: float) -> None:
    assert isinstance(world, Tabletop)
    width, height = (float(world.state.arena[0][side]) for side in ("width", "height"))
    table = QRectF(-width / 2, -height / 2, width, height)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(table, heat_map(world.state.things, width, height))
    role, thickness, style = EDGE_LOOKS[world.edges]
    pen = theme.pen(role, thickness / scale, 0.7)
    pen.setStyle(style)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(table.adjusted(*(way / scale for way in (1, 1, -1, -1))))
    trails = world.trails()
    crowded = len(trails) > MANY_CARTS
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not crowded)
    painter.setPen(theme.pen("text", 0, 0.3 if crowded else 0.5))
    painter.drawPath(_trail_path(trails[:, -8:] if crowded else trails))
    painter.restore()


def _trail_path(trails: np.ndarray) -> QPainterPath:
    """All the trails as one path, broken between carts and where one wrapped or was moved."""
    steps = np.abs(np.diff(trails, axis=1, append=np.nan))
    joined = (steps[..., 0] + steps[..., 1] < 1.5 * LONGEST_STEP).ravel().astype(np.int32)
    xs, ys = np.nan_to_num(trails).reshape(-1, 2).T
    path: QPainterPath = pg.arrayToQPath(xs, -ys, joined, finiteCheck=False)
    return path


def paint_objects(
    painter: QPainter, world: World, sensed: Container[int], scale: float, line: float
) -> None:
    percept, crowd = world.percept(0), defaultdict(list)
    plain = world.stage() > MANY_CARTS
    keys = ["kind", "x", "y", "cos", "sin", "corners", "quality", "intensity", "fragile"]
    things = percept.objects[keys].tolist()
    for index, (kind, x, y, cos, sin, corners, quality, intensity, fragile) in enumerate(things):
        marked = index in sensed
        if kind == SOURCE:
            _paint_source(
                painter, QPointF(x, -y), QUALITIES[quality], intensity > 0, fragile, scale
            )
        elif kind == CART:
            role = "wire" if marked else QUALITIES[quality] if intensity else "dim"
            if plain:
                crowd[role].append((x, -y, -sin, -cos))
                continue
            with placed(painter, x, y, math.degrees(math.atan2(sin, cos)), vehicle_size(scale)):
                _paint_cart(painter, role)
        elif kind == BLOCK or (kind == EDGE and marked):
            painter.setPen(theme.pen("wire", 2 / scale) if marked else theme.pen("hull_edge", line))
            painter.setBrush(theme.colour("hover"))
            with placed(painter, x, y, math.degrees(math.atan2(sin, cos))):
                painter.drawPolygon(polygon_of(percept.outlines[index, :corners].tobytes()))
    for role, carts in crowd.items():
        _paint_crowd(painter, role, carts)


def _paint_source(
    painter: QPainter, centre: QPointF, role: str, lit: bool, fragile: bool, scale: float
) -> None:
    radius = SOURCE_RADIUS * max(1.0, 0.55 / scale)
    if lit and not fragile:
        # The rim would have the fill's colour, and stroking costs more than filling.
        radius += 0.75 / scale
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        painter.setPen(theme.pen("text" if fragile else role, 1.5 / scale))
    painter.setBrush(theme.colour(role, 1.0 if lit else 0.1))
    painter.drawEllipse(centre, radius, radius)


def _paint_crowd(painter: QPainter, role: str, carts: Sequence[tuple[float, ...]]) -> None:
    """Paint many carts quickly, each given as its place and its direction.

    Two batches of thick strokes do for hulls and noses.
    """
    for ink, width, back, front in ((role, 14, -10, 10), ("space", 6, 3, 8)):
        pen = theme.pen(ink, width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        painter.drawLines(
            [
                QLineF(x + back * u, y + back * v, x + front * u, y + front * v)
                for x, y, u, v in carts
            ]
        )


def paint_vehicle(painter: QPainter, world: World, readout: Readout, scale: float) -> None:
    cart = world.bodies()[0]
    with placed(painter, cart["x"], cart["y"], cart["heading"], vehicle_size(scale)):
        if world.stage() > 1:
            painter.setPen(theme.pen("motors", 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(), 19, 19)
        _paint_cart(painter, "text")
        for wheel, motor in zip(WHEELS, BODY.motors, strict=True):
            if level := readout.level(motor):
                role = "motors" if level > 0 else "negative"
                painter.fillRect(wheel, theme.colour(role, 0.3 + 0.7 * min(abs(level), 1.0)))


def _paint_cart(painter: QPainter, role: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(role))
    painter.drawPolygon(HULL)
    painter.setBrush(theme.colour("hull_edge"))
    painter.drawRects(WHEELS)
    painter.setBrush(theme.colour("space"))
    painter.drawPolygon(NOSE)


def paint_score(painter: QPainter, box: QRectF, world: World) -> None:
    assert isinstance(world, Tabletop)
    painter.setPen(theme.colour("text"))
    painter.setFont(theme.font(12))
    painter.drawText(box.topLeft() + QPointF(12, 21), ", ".join(_figures(world)))


def _figures(world: Tabletop) -> Iterator[str]:
    score, carts = int(world.bodies()[0]["score"]), world.stage()
    if world.state.rules[0]["population"]:
        table = world.state.carts[world.state.carts["alive"] > 0]
        age = (world.tick - float(np.median(table["born"]))) / TICKS_PER_SECOND
        yield counted(carts, "cart")
        yield f"generation {table['generation'].max():,}"
        yield f"median age {age:,.0f} s"
        return
    if score > 0:
        yield counted(score, "hit")
    if carts > 1:
        yield counted(carts, "cart")
