"""Painting a moment of the tabletop."""

import math
from collections.abc import Container, Iterator, Sequence
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QRadialGradient

from braitenberg.app import theme
from braitenberg.app.painting.carts import MANY_CARTS, cart_size, paint_cart, paint_carts, shapes_of
from braitenberg.app.painting.centimetres import paint_centimetres
from braitenberg.app.painting.effects import paint_glow
from braitenberg.app.painting.floor import floor_number, has_floor, paint_floor
from braitenberg.app.painting.heat_map import heat_map
from braitenberg.app.painting.layer_cache import LayerCache
from braitenberg.app.painting.shapes import (
    LONGEST_STEP,
    box_of,
    centre_of,
    placed,
    polygon_of,
)
from braitenberg.app.painting.sprites import stamp
from braitenberg.app.painting.teams import team_colours
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.runtime.kernel import Table
from braitenberg.nodes.runtime.percept import (
    BLOCK,
    EDGE,
    NOBODY,
    PUCK,
    QUALITIES,
    SOURCE,
    TICKS_PER_SECOND,
    Percept,
)
from braitenberg.sim.engine.world import WATCHED, World
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.worlds.tabletop.game import Tabletop
from braitenberg.sim.worlds.tabletop.state import SOURCE_RADIUS

LAMP_RADIUS, MANY_PUCKS, MOST_TRAILS = 26.0, 150, 300
TRAIL_SHADES = ((-28, -16, 0.1), (-17, -7, 0.22), (-8, None, 0.4))
"""Spans of a trail's points, each with its opacity."""
HALO = 42.0
ORIGIN = QPointF()
EDGE_LOOKS = {
    "lethal": ("error", 2.0, Qt.PenStyle.SolidLine),
    "walls": ("rock", 5.0, Qt.PenStyle.SolidLine),
    "wrap": ("dim", 0.0, Qt.PenStyle.DashLine),
}


_GROUND = LayerCache()


def paint_ground(painter: QPainter, world: World, scale: float) -> None:
    assert isinstance(world, Tabletop)
    percept = world.percept(WATCHED)
    lights = percept.emitters[: percept.arena["emitters"]].tobytes()
    arena = percept.arena[["width", "height", "bare"]].tolist()
    blocks = percept.objects[["x", "y", "sin"]][percept.shades].tolist()
    scenery = (floor_number(percept), blocks, percept.outlines[percept.shades].tobytes())
    look = (world.edges, world.shows_centimetres, scale)
    _GROUND.paint(painter, (scenery, lights, arena, look), partial(_paint_table, percept, *look))


def _paint_table(
    percept: Percept, edges: str, ruled: bool, scale: float, painter: QPainter
) -> None:
    table = box_of(percept)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    if has_floor(percept) or not percept.arena["emitters"]:
        paint_floor(painter, percept, table, scale)
    if percept.arena["emitters"]:
        painter.drawImage(table, heat_map(percept, opaque=not has_floor(percept)))
    if ruled:
        paint_centimetres(painter, table, scale)
    role, thickness, style = EDGE_LOOKS[edges]
    pen = theme.pen(role, thickness / scale, 0.9)
    pen.setStyle(style)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(table.adjusted(*(way / scale for way in (1, 1, -1, -1))))


def paint_trails(painter: QPainter, world: World) -> None:
    assert isinstance(world, Tabletop)
    if not 1 < world.stage() <= MOST_TRAILS:
        return
    trails, crowded = world.trails(), world.stage() > MANY_CARTS
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not crowded)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for first, last, opacity in ((-4, None, 0.2),) if crowded else TRAIL_SHADES:
        painter.setPen(theme.pen("text", 0, opacity))
        painter.drawPath(_trail_path(trails[:, first:last]))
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
    assert isinstance(world, Tabletop)
    percept = world.percept(WATCHED)
    things = percept.objects
    lit = things[(things["kind"] == SOURCE) & (things["intensity"] > 0)]
    halos = [(quality,) for quality in lit["quality"].tolist()]
    stamp(painter, lit["x"], lit["y"], HALO, _paint_halo, halos)
    for row in np.flatnonzero(things["kind"] & (SOURCE | BLOCK | EDGE)).tolist():
        thing, marked = things[row], row in sensed
        if thing["kind"] == SOURCE:
            role = QUALITIES[thing["quality"]]
            _paint_route(painter, world.placed_as(row).get("path") or (), role, scale)
            _paint_source(
                painter, centre_of(thing), role, thing["intensity"] > 0, thing["fragile"], scale
            )
        elif thing["kind"] == BLOCK or marked:
            painter.setPen(theme.pen("sensors", 2 / scale) if marked else theme.pen("rock", line))
            painter.setBrush(theme.colour("block"))
            _paint_outline(painter, percept, row, world.edges == "wrap" and thing["kind"] == BLOCK)
    _paint_pucks(painter, things, sensed)
    _paint_lamps(painter, world)
    carts, teams = world.bodies(), team_colours(world)
    slots = np.flatnonzero(carts["alive"][1:]) + 1
    own = things[["quality", "intensity"]][carts["thing"][slots]].tolist()
    colours = [
        theme.colour("wire")
        if row in sensed
        else teams[slot] or theme.colour(QUALITIES[quality] if intensity else "signals")
        for slot, row, (quality, intensity) in zip(
            slots.tolist(), carts["thing"][slots].tolist(), own, strict=True
        )
    ]
    for body, own_slots in world.slots_by_body().items():
        at = np.flatnonzero(np.isin(slots, own_slots))
        size = None if len(slots) > MANY_CARTS else cart_size(len(slots), scale, body)
        paint_carts(painter, carts[slots[at]], [colours[n] for n in at.tolist()], body, size)


def _paint_outline(painter: QPainter, percept: Percept, row: int, wraps: bool) -> None:
    """Paint a block or an edge and, if the table wraps, what it has across the edges."""
    thing, copies = percept.objects[row], (-1, 0, 1) if wraps else (0,)
    width, height = float(percept.arena["width"]), float(percept.arena["height"])
    heading, radius = math.degrees(math.atan2(thing["sin"], thing["cos"])), float(thing["radius"])
    for x, y in ((thing["x"] + i * width, thing["y"] + j * height) for i in copies for j in copies):
        if abs(x) - radius <= width / 2 and abs(y) - radius <= height / 2:
            with placed(painter, x, y, heading):
                painter.drawPolygon(polygon_of(percept.outlines[row, : thing["corners"]].tobytes()))


def _paint_route(
    painter: QPainter, path: Sequence[Sequence[float]], role: str, scale: float
) -> None:
    pen = theme.pen(role, 1 / scale, 0.55)
    pen.setStyle(Qt.PenStyle.DotLine)
    painter.setPen(pen)
    painter.drawPolyline([QPointF(x, -y) for x, y in (*path, *path[:1])])


def _paint_pucks(painter: QPainter, things: Table, sensed: Container[int]) -> None:
    rows = np.flatnonzero(things["kind"] == PUCK)
    pucks = things[["x", "y", "radius"]][rows]
    looks = [
        (radius, row in sensed)
        for row, radius in zip(rows.tolist(), pucks["radius"].tolist(), strict=True)
    ]
    if len(rows) > MANY_PUCKS:
        stamp(painter, pucks["x"], pucks["y"], pucks["radius"].max() + 1, _paint_puck, looks)
        return
    for (x, y, _), look in zip(pucks.tolist(), looks, strict=True):
        _paint_puck(painter, *look, QPointF(x, -y))


def _paint_puck(painter: QPainter, radius: float, marked: bool, centre: QPointF = ORIGIN) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("wire" if marked else "puck"))
    painter.drawEllipse(centre, radius, radius)
    painter.setBrush(theme.colour("space", 0.25))
    painter.drawEllipse(centre, 0.55 * radius, 0.55 * radius)


def _paint_lamps(painter: QPainter, world: Tabletop) -> None:
    """Paint a glow round each cart that shines."""
    lamps = world.state.emitters[: world.state.arena[0]["emitters"]]
    lamps = lamps[lamps["slot"] != NOBODY]
    levels = np.ceil(lamps["intensity"].clip(0, 1) * 8) / 8
    looks = list(zip(lamps["quality"].tolist(), levels.tolist(), strict=True))
    stamp(painter, lamps["x"], lamps["y"], LAMP_RADIUS, _paint_glow, looks)


def _paint_glow(painter: QPainter, quality: int, level: float) -> None:
    glow = QRadialGradient(ORIGIN, LAMP_RADIUS)
    for share, opacity in ((0.4, 0.95), (0.65, 0.35), (1.0, 0.0)):
        glow.setColorAt(share, theme.colour(QUALITIES[quality], opacity * level))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(ORIGIN, LAMP_RADIUS, LAMP_RADIUS)


def _paint_halo(painter: QPainter, quality: int) -> None:
    paint_glow(painter, ORIGIN, HALO, QUALITIES[quality], 0.95)


def _paint_source(
    painter: QPainter, centre: QPointF, role: str, lit: bool, fragile: bool, scale: float
) -> None:
    radius = SOURCE_RADIUS * max(1.0, 0.55 / scale)
    if lit and not fragile:
        # The rim would have the fill's colour, and stroking costs more than filling.
        radius += 0.75 / scale
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        painter.setPen(theme.pen("text" if fragile else role, 1.5 / scale, 1.0 if lit else 0.45))
    painter.setBrush(theme.colour(role, 1.0 if lit else 0.1))
    painter.drawEllipse(centre, radius, radius)
    if lit:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("on_accent", 0.75))
        painter.drawEllipse(centre, 0.6 * radius, 0.6 * radius)


def paint_vehicle(painter: QPainter, world: World, readout: Readout, scale: float) -> None:
    cart, body = world.bodies()[0], readout.program.graph.built_body
    size = cart_size(world.stage() - 1, scale, body)
    with placed(painter, cart["x"], cart["y"], cart["heading"], size):
        if world.stage() > 1:
            painter.setPen(theme.pen("text", 1.2, 0.8))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(), body.size + 8, body.size + 8)
        paint_cart(painter, team_colours(world)[WATCHED] or theme.colour("inverter"), body)
        for wheel, motor in zip(shapes_of(body)[1], body.motors, strict=False):
            if level := readout.level(motor):
                role = "motors" if level > 0 else "negative"
                painter.fillRect(wheel, theme.colour(role, 0.3 + 0.7 * min(abs(level), 1.0)))


def paint_score(painter: QPainter, box: QRectF, world: World) -> None:
    assert isinstance(world, Tabletop)
    painter.setFont(theme.font(12))
    if words := ", ".join(_figures(world)):
        width = painter.fontMetrics().horizontalAdvance(words) + 12
        strip = QRectF(box.left() + 6, box.top() + 7, width, 19)
        painter.fillRect(strip, theme.colour("space", 0.75))
        painter.setPen(theme.colour("text"))
        painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, words)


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
    if pucks := int(np.count_nonzero(world.state.things["kind"] == PUCK)):
        yield counted(pucks, "puck")
