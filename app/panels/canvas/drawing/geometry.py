"""Where things are on the canvas, worked out from the document alone."""

import math
from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from braitenberg.app.painting.headings import sector_path, toward
from braitenberg.nodes.declare.bodies import body_named
from braitenberg.nodes.declare.part import SensorArea
from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.vehicles.layout.card_sizes import HULL_SCALE, card_size, is_bead, port_offset
from braitenberg.vehicles.model.jacks import Side
from braitenberg.vehicles.model.vehicle import Vehicle

FIELD_SCALE, FIELD_KNEE, FIELD_STUB = 34.0, 12.0, 18.0
"""A field's drawn length grows with the logarithm of its range, so that any range fits."""
PARALLEL_BOW = 34.0


def on_hull(x: float, y: float) -> QPointF:
    """The point on the canvas for a place on the body."""
    return QPointF(x * HULL_SCALE, -y * HULL_SCALE)


def mount_at(point: QPointF) -> tuple[float, float]:
    """The place on the body, in whole pixels, for a point on the canvas."""
    return float(round(point.x() / HULL_SCALE)), float(round(-point.y() / HULL_SCALE))


def hull_outline(body: str) -> QPolygonF:
    return QPolygonF([on_hull(x, y) for x, y in body_named(body).hull])


def wheel_boxes(body: str) -> list[QRectF]:
    return [
        QRectF(on_hull(x, y), on_hull(x + wide, y - long))
        for x, y, wide, long in body_named(body).wheels
    ]


def anchor_point(node: Node) -> QPointF | None:
    """A sensor's mount, or a motor's socket."""
    if node.area:
        return on_hull(node.area.x, node.area.y)
    return on_hull(*node.part.socket) if node.part and node.part.socket else None


def card_rect(node: Node) -> QRectF:
    (x, y), (width, height) = node.position, card_size(node)
    return QRectF(x - width / 2, y - height / 2, width, height)


def port_point(node: Node, side: Side, port: str) -> QPointF:
    (x, y), (width, height) = node.position, card_size(node)
    ports = node.inputs if side == "input" else node.outputs
    if is_bead(node) and port in ports[1:]:  # the link runs through, and the rest is at its sides
        return QPointF(x + (width if (side == "input") == (x > 0) else -width) / 2, y)
    rise = height if side == "output" else -height
    return QPointF(x + port_offset(node, side, port), y + rise / 2)


def wire_path(start: QPointF, stop: QPointF, bow: float = 0.0) -> QPainterPath:
    """The curve of a wire between two points.

    It leaves downward and arrives from above. `bow` parts wires that share both ends.
    """
    across, drop = stop.x() - start.x(), stop.y() - start.y()
    reach = min(max(drop / 2, abs(across) / 6, 24.0), 170.0)
    aside = QPointF(bow, bow if across < 0 else -bow)
    if drop < 0:  # running back up, it swings wide of the cards that it joins
        reach = min(90.0 - drop / 4, 220.0)
        if abs(across) < 150:
            aside += QPointF(math.copysign(190.0, -start.x() - stop.x()), 0)
    path = QPainterPath(start)
    path.cubicTo(start + QPointF(0, reach) + aside, stop - QPointF(0, reach) + aside, stop)
    return path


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


def bows_of(wires: Iterable[Wire]) -> dict[str, float]:
    """How far aside each of several wires between the same two ports runs."""
    between: dict[tuple[End, End], list[str]] = defaultdict(list)
    for wire in wires:
        between[wire.source, wire.target].append(wire.id)
    return {
        id_: (number - (len(ids) - 1) / 2) * PARALLEL_BOW
        for ids in between.values()
        if len(ids) > 1
        for number, id_ in enumerate(ids)
    }


def wire_route(source: Node, target: Node, wire: Wire, bow: float) -> QPainterPath:
    """The path of a wire between the cards of its two nodes."""
    start = port_point(source, "output", wire.source.port)
    return wire_path(start, port_point(target, "input", wire.target.port), bow)


def middle_of_wire(vehicle: Vehicle, id_: str) -> QPointF:
    wire, nodes = vehicle.wire_by_id[id_], vehicle.node_by_id
    bow = bows_of(vehicle.wires).get(id_, 0.0)
    return wire_route(nodes[wire.source.node], nodes[wire.target.node], wire, bow).pointAtPercent(
        0.5
    )
