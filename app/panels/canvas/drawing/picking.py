"""What is under the pointer."""

from collections.abc import Container
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF

from braitenberg.app.painting.headings import length_of
from braitenberg.app.panels.canvas.drawing.bend_grips import Grip
from braitenberg.app.panels.canvas.drawing.geometry import card_rect, field_path, port_point
from braitenberg.app.panels.canvas.drawing.schematic import Schematic
from braitenberg.nodes.graph.elements import Node
from braitenberg.vehicles.model.jacks import Jack, jacks

GRIP = 10.0
"""How near, in screen pixels, the pointer must come to something small."""
WIRE_GRIP = 6.0


class Hit(NamedTuple):
    """The thing that was found under a point."""

    kind: Literal[
        "handle", "bend", "pin", "port", "tag", "card", "wire", "note", "field", "nothing"
    ]
    id: str = ""
    parameter: str = ""
    jack: Jack | None = None
    grip: Grip | None = None


def pick(schematic: Schematic, point: QPointF, zoom: float) -> Hit:
    """The topmost thing under a point."""
    grip = min(GRIP / zoom, 2 * GRIP)
    if sensor := schematic.handles.node:
        grips = [(length_of(at - point), name) for name, at in schematic.handles.grips]
        if sensor.area:
            grips.append((length_of(schematic.mounts[sensor.id].pin.pos() - point), ""))
        if grips and (nearest := min(grips))[0] <= grip:
            return Hit("handle" if nearest[1] else "pin", sensor.id, nearest[1])
    for bend in schematic.wiring.grips.grips:
        if length_of(bend.at - point) <= grip:
            return Hit("bend", schematic.wiring.grips.id, grip=bend)
    for id_, tag in schematic.tags.items():
        if tag.sceneBoundingRect().contains(point):
            return Hit("tag", id_)
    for node in cards_near(schematic, point, grip):
        jack = nearest_jack(node, jacks(node), point)
        if jack and not schematic.plain and length_of(jack_point(node, jack) - point) <= grip:
            return Hit("port", node.id, jack=jack)
        if card_rect(node).contains(point):
            return Hit("card", node.id)
    sensors = [(id_, m) for id_, m in schematic.mounts.items() if m.field and m.pin.isVisible()]
    for id_, mount in reversed(sensors):
        if length_of(mount.pin.pos() - point) <= grip:
            return Hit("pin", id_)
    if wire := wire_at(schematic, point, WIRE_GRIP / zoom):
        return Hit("wire", wire)
    for id_, note in reversed(schematic.notes.items()):
        if note.sceneBoundingRect().contains(point):
            return Hit("note", id_)
    for id_, frame in reversed(schematic.frames.items()):
        if frame.is_gripped_at(_square(point, 1.0)):
            return Hit("note", id_)
    return _field_at(schematic, [id_ for id_, _ in sensors], point, WIRE_GRIP / zoom)


def cards_near(schematic: Schematic, point: QPointF, margin: float = 0.0) -> list[Node]:
    """The nodes whose cards are within a margin of a point, the topmost first."""
    probe = _square(point, max(margin, 0.01))
    near = [card.node for card in schematic.cards.values() if card.box.intersects(probe)]
    return sorted(near, key=lambda node: node.id in schematic.selection)[::-1]


def jack_point(node: Node, jack: Jack) -> QPointF:
    return port_point(node, jack.side, jack.end.port)


def nearest_jack(node: Node, among: list[Jack], point: QPointF) -> Jack | None:
    return min(among, key=lambda jack: length_of(jack_point(node, jack) - point), default=None)


def wire_at(
    schematic: Schematic, point: QPointF, margin: float, among: Container[str] | None = None
) -> str | None:
    """The nearest wire within the margin."""
    probe, stroker = _square(point, margin), QPainterPathStroker()
    near = [
        (id_, item.route)
        for id_, item in schematic.wires.items()
        if item.box.intersects(probe) and (among is None or id_ in among)
    ]
    found = None
    for width in (2 * margin, margin, margin / 3):
        stroker.setWidth(width)
        near = [(id_, route) for id_, route in near if stroker.createStroke(route).contains(point)]
        if near:
            found = near[-1][0]
    return found


def wires_crossing(schematic: Schematic, line: QPolygonF) -> set[str]:
    """The wires that cross a line through these points."""
    stroker, path = QPainterPathStroker(), QPainterPath()
    path.addPolygon(line)
    stroke = stroker.createStroke(path)
    box = stroke.boundingRect()
    return {
        id_
        for id_, item in schematic.wires.items()
        if item.box.intersects(box) and stroke.intersects(stroker.createStroke(item.route))
    }


def _field_at(schematic: Schematic, sensors: list[str], point: QPointF, margin: float) -> Hit:
    """The narrowest field there, since a wider one can be clicked elsewhere."""
    fields = [(schematic.cards[id_].node.area, id_) for id_ in sensors]
    probe = _square(point, margin / 2)
    under = [
        (area.spread, id_) for area, id_ in fields if area and field_path(area).intersects(probe)
    ]
    return Hit("field", min(under)[1]) if under else Hit("nothing")


def _square(centre: QPointF, half: float) -> QRectF:
    return QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half)
