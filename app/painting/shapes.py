"""What is painted alike in every world. The painter is in world pixels, with y down."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from braitenberg.app import theme
from braitenberg.app.painting.sensor_fields import FieldShape, glow_of
from braitenberg.nodes.declare.bodies import Body
from braitenberg.nodes.declare.part import SensorArea
from braitenberg.nodes.runtime.bus import UNSEEN
from braitenberg.nodes.runtime.kernel import Record
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.sim.runs.readout import Readout

SMALLEST = 0.85
"""A vehicle is not drawn below this scale, so that it can be found in a small viewport."""
SAMPLE_FIELDS, FEW_FIELDS, MOST_FIELDS = 4, 8, 12
"""More than a few are drawn fainter and faster. Beyond the most, only a sample is drawn."""
LONGEST_STEP = 76


@contextmanager
def placed(
    painter: QPainter, x: float, y: float, heading: float = 0.0, size: float = 1.0
) -> Iterator[None]:
    """Move the painter into the frame of a thing at this place and heading."""
    painter.save()
    painter.translate(x, -y)
    painter.rotate(-heading)
    painter.scale(size, size)
    yield
    painter.restore()


def box_of(percept: Percept) -> QRectF:
    """The whole arena."""
    width, height = float(percept.arena["width"]), float(percept.arena["height"])
    return QRectF(-width / 2, -height / 2, width, height)


def vehicle_size(scale: float) -> float:
    return max(1.0, SMALLEST / scale)


def centre_of(thing: Record) -> QPointF:
    return QPointF(thing["x"], -thing["y"])


@lru_cache(maxsize=1024)
def polygon_of(corners: bytes) -> QPolygonF:
    return QPolygonF([QPointF(x, -y) for x, y in np.frombuffer(corners).reshape(-1, 2).tolist()])


@lru_cache(maxsize=4 * MOST_FIELDS)
def _field_shape(field: SensorArea, role: str) -> FieldShape:
    return FieldShape(field, field.reach, role)


def paint_fields(
    painter: QPainter,
    percept: Percept,
    readout: Readout,
    selection: frozenset[str],
    line: float,
    every: bool,
) -> None:
    """Paint the fields of the selected sensors, or of `every` one."""
    pose, arena = percept.pose, percept.arena
    width, height = float(arena["width"]), float(arena["height"])
    graph = readout.program.graph
    shown = graph.order if every else map(graph.nodes.get, sorted(selection & graph.nodes.keys()))
    sensors = [node for node in shown if node and node.area and not node.muted]
    roles = theme.node_roles(graph.nodes.values()) if sensors else {}
    sensors.sort(key=lambda node: node.id not in selection)
    for node in sensors if len(sensors) <= MOST_FIELDS else sensors[:SAMPLE_FIELDS]:
        field = node.area
        assert field is not None
        nearness = readout.nearness(node.id)
        glow, reach = glow_of(nearness), field.reach + math.hypot(field.x, field.y)
        copies = (-1, 0, 1) if node.params.get("wrap") else (0,)
        for x in (pose["x"] + copy * width for copy in copies):
            for y in (pose["y"] + copy * height for copy in copies):
                if abs(x) - reach < width / 2 and abs(y) - reach < height / 2:
                    with placed(painter, x, y, pose["heading"]):
                        painter.translate(field.x, -field.y)
                        if len(sensors) > FEW_FIELDS and node.id not in selection:
                            painter.setOpacity(0.5)
                            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                        _field_shape(field, roles[node.id]).paint(
                            painter, glow, node.id in selection, line, nearness
                        )


def sensed_things(readout: Readout, selection: frozenset[str], every: bool) -> set[int]:
    """The objects that the selected sensors see; or with none selected, that `every` one does."""
    chosen = [rays for id_ in selection if len(rays := readout.sensed(id_))]
    return set(np.concatenate(chosen or [readout.bus.sensed[: None if every else 0]]).tolist()) - {
        UNSEEN
    }


def paint_ghost(painter: QPainter, ship: Record, body: Body, scale: float) -> None:
    """Paint the comparison run's vehicle: hollow while it lives, and a cross where it died."""
    painter.setPen(theme.pen("signals", 1.5 / scale))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    size = vehicle_size(scale)
    with placed(painter, ship["x"], ship["y"], ship["heading"] if ship["alive"] else 0.0):
        if ship["alive"]:
            painter.drawPolygon([QPointF(x, -y) * size for x, y in body.hull])
        else:
            arm = 14 * size
            painter.setPen(theme.pen("signals", 3 / scale))
            painter.drawEllipse(QPointF(), 2 * arm, 2 * arm)
            painter.drawLines([QLineF(-arm, -arm, arm, arm), QLineF(-arm, arm, arm, -arm)])


def breaks_in(xs: NDArray[Any], ys: NDArray[Any], longest: float = LONGEST_STEP) -> NDArray[Any]:
    """The points of a path that are too far from the one before to be joined to it."""
    return np.flatnonzero(~(np.hypot(np.diff(xs), np.diff(ys)) < longest)) + 1


def paint_path(
    painter: QPainter, xs: NDArray[Any], ys: NDArray[Any], pen: QPen, longest: float = LONGEST_STEP
) -> None:
    """Paint a path, with breaks where the ship wraps, jumps or starts again."""
    painter.setPen(pen)
    for piece in np.split(np.column_stack([xs, -ys]), breaks_in(xs, ys, longest)):
        if len(piece) > 1:
            painter.drawPolyline([QPointF(x, y) for x, y in piece.tolist()])
