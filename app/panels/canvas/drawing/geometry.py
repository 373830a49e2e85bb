"""Where things are on the canvas, worked out from the document alone."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from braitenberg.app.painting.headings import sector_path, toward
from braitenberg.nodes.declare.bodies import Body
from braitenberg.nodes.declare.part import SensorArea
from braitenberg.nodes.graph.elements import Node
from braitenberg.vehicles.layout.card_sizes import (
    HULL_SCALE,
    card_size,
    port_place,
)
from braitenberg.vehicles.layout.obstacles import Points
from braitenberg.vehicles.layout.wire_curves import curve
from braitenberg.vehicles.model.jacks import Side

FIELD_SCALE, FIELD_KNEE, FIELD_STUB = 34.0, 12.0, 18.0
"""A field's drawn length grows with the logarithm of its range, so that any range fits."""


def on_hull(x: float, y: float) -> QPointF:
    """The point on the canvas for a place on the body."""
    return QPointF(x * HULL_SCALE, -y * HULL_SCALE)


def mount_at(point: QPointF) -> tuple[float, float]:
    """The place on the body, in whole pixels, for a point on the canvas."""
    return float(round(point.x() / HULL_SCALE)), float(round(-point.y() / HULL_SCALE))


def hull_outline(body: Body) -> QPolygonF:
    return QPolygonF([on_hull(x, y) for x, y in body.hull])


def wheel_boxes(body: Body) -> list[QRectF]:
    return [QRectF(on_hull(x, y), on_hull(x + wide, y - long)) for x, y, wide, long in body.wheels]


def anchor_point(node: Node, body: Body) -> QPointF | None:
    """A sensor's mount, or a motor's socket."""
    if node.area:
        return on_hull(node.area.x, node.area.y)
    socket = node.part.socket_on(body) if node.part else None
    return on_hull(*socket) if socket else None


def card_rect(node: Node) -> QRectF:
    (x, y), (width, height) = node.position, card_size(node)
    return QRectF(x - width / 2, y - height / 2, width, height)


def port_point(node: Node, side: Side, port: str) -> QPointF:
    return point_of(port_place(node, side, port)[0])


def point_of(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def path_of(lines: Iterable[Points]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(QPolygonF(list(map(QPointF, line.real.tolist(), line.imag.tolist()))))
    return path


def wire_path(start: QPointF, stop: QPointF) -> QPainterPath:
    """The curve of a wire that is being drawn, which leaves downward and arrives from above."""
    return path_of([curve(complex(start.x(), start.y()), 1j, complex(stop.x(), stop.y()), 1j, 1.0)])


def drawn_length(reach: float) -> float:
    """How long a sensor's field with this range is drawn."""
    return FIELD_STUB + FIELD_SCALE * math.log1p(reach / FIELD_KNEE)


def reach_of(length: float) -> float:
    """The range of a field that is drawn this long."""
    return FIELD_KNEE * math.expm1(min(length - FIELD_STUB, 1000.0) / FIELD_SCALE)


def field_path(field: SensorArea) -> QPainterPath:
    sector = sector_path(field.heading, field.spread, drawn_length(field.reach))
    return sector.translated(on_hull(field.x, field.y))


def handles(node: Node) -> list[tuple[str, QPointF]]:
    """The parameters of a sensor that can be dragged, and where each is gripped."""
    field, part = node.area, node.part
    if not field or not part:
        return []
    mount, length = on_hull(field.x, field.y), drawn_length(field.reach)
    grips = [
        ("range", field.heading, length),
        ("heading", field.heading, 0.5 * length),
        ("spread", field.heading + field.spread / 2, 0.78 * length),
        ("spread", field.heading - field.spread / 2, 0.78 * length),
    ]
    return [(name, mount + toward(*polar)) for name, *polar in grips if part.parameter(name)]
