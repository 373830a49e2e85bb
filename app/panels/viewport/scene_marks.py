"""What the scene editor draws over the game: where things start, the selection and its handles."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from braitenberg.app import theme
from braitenberg.app.panels.viewport.scene_tool import SceneTool
from braitenberg.app.state.scenes.scene_editor import SceneEditor
from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.sim.scene_editing.handles import Handle, ring_centre
from braitenberg.sim.scene_editing.things import Thing

MOST_MARKS = 300
HANDLE, FAR = 4.0, 1e5


def point_of(place: complex) -> QPointF:
    return QPointF(place.real, -place.imag)


def paint_scene_marks(
    painter: QPainter, editor: SceneEditor, tool: SceneTool, scale: float
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    scenery, selected = editor.draft.world.scenery, editor.selected
    movers = [
        thing
        for thing in editor.things.values()
        if thing.id.section in ("start", "object") and thing.item.get("kind") not in scenery
    ]
    for thing in movers[-MOST_MARKS:]:
        _paint_outline(painter, thing, _pen(thing.template.tint, 1.0 / scale, 0.85, dashed=True))
    if tool.hovered and (hovered := editor.things.get(tool.hovered)) and hovered.has_place:
        _paint_outline(painter, hovered, _pen("accent", 1.5 / scale))
    for thing in (each for each in selected[-MOST_MARKS:] if each.has_place):
        if thing.is_line and editor.document.attempting and "width" in thing.keys:
            _paint_outline(painter, thing, _pen("floor_black", thing.values["width"], 0.6))
        _paint_outline(painter, thing, _pen("accent", 2 / scale))
    for handle in tool.handles(scale):
        _paint_handle(painter, selected[0], handle, scale)
    _paint_gesture(painter, editor, tool, scale)


def _pen(role: str, width: float, opacity: float = 1.0, dashed: bool = False) -> QPen:
    pen = theme.pen(role, width, opacity)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap if dashed else Qt.PenCapStyle.RoundCap)
    if dashed:
        pen.setDashPattern([4, 3])
    return pen


def _paint_outline(painter: QPainter, thing: Thing, pen: QPen) -> None:
    path, centre = QPainterPath(), point_of(thing.centre)
    corners = thing.corners
    if thing.id.section == "start":
        hull = BODIES[thing.world.body].hull
        corners = [thing.centre + 1.25 * thing.facing * complex(*corner) for corner in hull]
        path.moveTo(centre)
        path.lineTo(point_of(thing.centre + thing.facing * 1j * 1.4 * thing.radius))
    if corners:
        path.addPolygon(QPolygonF(list(map(point_of, corners + corners[: thing.is_closed]))))
    else:
        path.addEllipse(centre, thing.radius, thing.radius)
    if scatter := thing.values.get("scatter"):
        path.addEllipse(centre, scatter, scatter)
    painter.strokePath(path, pen)


def _paint_handle(painter: QPainter, thing: Thing, handle: Handle, scale: float) -> None:
    at, size = point_of(handle.at), HANDLE / scale
    painter.setPen(_pen("accent", 1.5 / scale))
    if handle.shape in ("turn", "arrow"):
        painter.drawLine(QLineF(point_of(thing.centre), at))
    elif handle.shape == "ring":
        reach = abs(handle.at - ring_centre(thing))
        painter.setPen(_pen("text", 1 / scale, 0.7, dashed=True))
        painter.drawEllipse(point_of(ring_centre(thing)), reach, reach)
        painter.setPen(_pen("accent", 1.5 / scale))
    painter.setBrush(theme.colour("on_accent"))
    if handle.shape == "size":
        painter.drawRect(QRectF(at.x() - 0.85 * size, at.y() - 0.85 * size, 1.7 * size, 1.7 * size))
    else:
        painter.drawEllipse(at, size + 0.5 / scale, size + 0.5 / scale)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def _paint_gesture(painter: QPainter, editor: SceneEditor, tool: SceneTool, scale: float) -> None:
    x, y = tool.guides
    painter.setPen(_pen("negative", 1 / scale, 0.8))
    if x is not None:
        painter.drawLine(QLineF(x, -FAR, x, FAR))
    if y is not None:
        painter.drawLine(QLineF(-FAR, -y, FAR, -y))
    if tool.box:
        painter.setPen(_pen("accent", 1 / scale))
        painter.setBrush(theme.colour("accent", 0.12))
        painter.drawRect(QRectF(*map(point_of, tool.box)))
    if tool.stroke and editor.tool:
        is_paint = editor.tool.key == "points"
        painter.setPen(_pen("floor_black", 12, 0.8) if is_paint else _pen("accent", 2 / scale))
        painter.drawPolyline(list(map(point_of, tool.stroke)))
