"""One tick of a run, painted whole: for the viewport, the projector and animations alike."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QRegion, QTransform

from braitenberg.app import theme
from braitenberg.app.painting import effects, shapes
from braitenberg.app.painting.plans import paint_plans
from braitenberg.app.painting.world_painters import WorldPainter, painter_of
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.event_text import clock_text
from braitenberg.app.theme.safe_text import one_line
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.runs.result import ENDING_TEXTS
from braitenberg.sim.runs.timeline import Timeline


def arena_box(run: Timeline) -> QRectF:
    return shapes.box_of(run.world.percept(0))


def fitted(
    run: Timeline, box: QRectF, zoom: float = 1.0, centre: QPointF | None = None
) -> QTransform:
    """The transform from the world, with y down, to a box that the arena is fitted into."""
    arena = arena_box(run)
    scale = zoom * min(box.width() / arena.width(), box.height() / arena.height())
    origin = box.center() - (centre or QPointF()) * scale
    return QTransform(scale, 0, 0, scale, origin.x(), origin.y())


@dataclass
class GameFrame:
    """One tick of a run, with what is to be picked out in it, ready to be painted."""

    run: Timeline
    readout: Readout
    selection: frozenset[str] = frozenset()
    comparison: Timeline | None = None
    culprits: frozenset[int] | None = None
    """Objects to mark and tie to the ship, in place of all that are sensed."""
    trail: bool = True
    all_fields: bool = False
    boldness: float = 1.0
    scored: bool = True

    @property
    def _look(self) -> WorldPainter:
        return painter_of(self.run.world)

    @property
    def arena(self) -> QRectF:
        return arena_box(self.run)

    def paint(self, painter: QPainter, box: QRectF, to_pixels: QTransform) -> None:
        arena = to_pixels.mapRect(self.arena) & box
        painter.save()
        painter.setClipRegion(QRegion(box.toAlignedRect()) - QRegion(arena.toRect()))
        painter.fillRect(box, theme.colour("canvas"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(arena.toRect())
        painter.setTransform(to_pixels)
        self._paint_world(painter, to_pixels.m11() / self.boldness)
        painter.setTransform(QTransform.fromScale(self.boldness, self.boldness))
        painter.setClipping(False)
        corner = QRectF(arena.topLeft() / self.boldness, arena.size() / self.boldness)
        if self.scored:
            self._look.paint_score(painter, corner, self.run.world)
        painter.restore()

    def paint_result(self, painter: QPainter, box: QRectF, footnote: str) -> None:
        world, body = self.run.world, self.run.world.bodies()[0]
        points, deaths = counted(body["score"], "point"), counted(body["deaths"], "death")
        story = f"{points} in {clock_text(world.tick)}, {deaths}"
        painter.fillRect(box, theme.colour("space", 0.72))
        for text, size, role, y in (
            (ENDING_TEXTS[world.end or "tick_limit"], 20, "text", -24),
            (story if body["score"] else f"After {clock_text(world.tick)}", theme.BODY, "text", 4),
            (footnote, theme.SMALL, "dim", 28),
        ):
            painter.setFont(theme.font(round(size * self.boldness), bold=size > theme.BODY))
            painter.setPen(theme.colour(role))
            painter.drawText(
                box.translated(0, y * self.boldness), Qt.AlignmentFlag.AlignCenter, text
            )

    def _paint_world(self, painter: QPainter, scale: float) -> None:
        run, percept = self.run, self.run.world.percept(0)
        line, ship = 0 if self.boldness == 1 else 1 / scale, percept.pose
        self._look.paint_ground(painter, run.world, scale)
        if ship["alive"]:
            shapes.paint_fields(
                painter, percept, self.readout, self.selection, line / 2, self.all_fields
            )
        if self.comparison:
            effects.paint_trail(painter, self.comparison, "signals", scale)
        if self.trail:
            self._look.paint_trails(painter, run.world)
            effects.paint_trail(painter, run, "motors", scale)
        sensed = shapes.sensed_things(self.readout, self.selection, self.all_fields)
        self._look.paint_objects(
            painter, run.world, sensed if self.culprits is None else self.culprits, scale, line
        )
        painter.setPen(theme.pen("wire", 1.5 / scale))
        for thing in percept.objects[[i for i in self.culprits or () if i < len(percept.objects)]]:
            painter.drawLine(QLineF(ship["x"], -ship["y"], thing["x"], -thing["y"]))
        if self.comparison and self.comparison.tick == run.tick:
            shapes.paint_ghost(
                painter,
                self.comparison.world.bodies()[0],
                self.comparison.program.graph.built_body,
                scale,
            )
        if ship["alive"]:
            paint_plans(painter, percept, self.readout, scale)
            self._look.paint_vehicle(painter, run.world, self.readout, scale)
        effects.paint_events(painter, run, scale)


def frame_on_show(state: StudioState) -> GameFrame:
    """The current tab's game, as the user has chosen to see it."""
    playback, spotlight = state.playback.current, state.selection.spotlight
    return GameFrame(
        playback.run,
        state.playback.readout,
        spotlight.ids if spotlight else state.selection.ids,
        playback.comparison.run if playback.comparison else None,
        spotlight.things if spotlight else None,
        state.game_view.trail_shown,
        state.game_view.fields_shown,
    )


def paint_caption(painter: QPainter, box: QRectF, lines: list[tuple[str, str]], high: bool) -> None:
    """Paint lines of text, each in its colour, at the bottom left or under the score."""
    bottom = box.top() + 52 + 17 * len(lines) if high else box.bottom() - 6
    painter.setFont(theme.font(12))
    for number, (text, role) in enumerate(reversed(lines)):
        text = painter.fontMetrics().elidedText(
            one_line(text), Qt.TextElideMode.ElideRight, int(box.width()) - 24
        )
        width = painter.fontMetrics().horizontalAdvance(text) + 12
        strip = QRectF(box.left() + 6, bottom - 17 * (number + 1), width, 17)
        painter.fillRect(strip, theme.colour("space", 0.75))
        painter.setPen(theme.colour(role))
        painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, text)
