"""The viewport widget: the whole arena, to scale, and the result when a game ends."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from braitenberg.app.look import theme
from braitenberg.app.viewport import asteroids
from braitenberg.app.workbench import Workbench
from braitenberg.nodes.percept import TICKS_PER_SECOND
from braitenberg.nodes.problems import counted
from braitenberg.sim.playing import ENDINGS, GameResult


def result_lines(result: GameResult, playing: bool) -> tuple[str, str, str]:
    minutes, seconds = divmod(result.ticks // TICKS_PER_SECOND, 60)
    points, deaths = counted(result.score, "point"), counted(result.deaths, "death")
    return (
        ENDINGS[result.end],
        f"{points} in {minutes}:{seconds:02}, {deaths}",
        "The next game is about to start" if playing else "Play starts the next game",
    )


class Viewport(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.setAccessibleName("Game")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumSize(240, 135)
        bench.frame.connect(self.update)
        bench.selection_changed.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(544, 306)

    def arena_box(self) -> QRectF:
        """In world pixels."""
        arena = self._bench.playback.run.world.percept(0).arena
        width, height = float(arena["width"]), float(arena["height"])
        return QRectF(-width / 2, -height / 2, width, height)

    def to_pixels(self) -> QTransform:
        """From the world, with y down."""
        arena = self.arena_box()
        scale = min(self.width() / arena.width(), self.height() / arena.height())
        return QTransform(scale, 0, 0, scale, self.width() / 2, self.height() / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        bench, to_pixels = self._bench, self.to_pixels()
        run, scale, box = bench.playback.run, to_pixels.m11(), to_pixels.mapRect(self.arena_box())
        percept, tick = run.world.percept(0), run.world.tick
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            painter.fillRect(box, theme.colour("space"))
            painter.setClipRect(box.toRect())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(to_pixels)
            if percept.pose["alive"]:
                asteroids.paint_fields(painter, percept, bench.readout, bench.selection)
            asteroids.paint_objects(painter, percept, bench.readout, bench.selection, scale)
            if percept.pose["alive"]:
                asteroids.paint_ship(painter, percept.pose, bench.readout, tick, scale)
            asteroids.paint_bursts(painter, run.events, tick, scale)
            painter.resetTransform()
            painter.setClipping(False)
            asteroids.paint_score(painter, box, percept.pose, run.world.stage())
            if result := bench.playback.result:
                self._paint_result(painter, result)

    def _paint_result(self, painter: QPainter, result: GameResult) -> None:
        painter.fillRect(self.rect(), theme.colour("space", 0.72))
        lines = result_lines(result, self._bench.playback.playing)
        for text, size, role, y in zip(
            lines, (20, theme.BODY, theme.SMALL), ("text", "text", "dim"), (-24, 4, 28), strict=True
        ):
            painter.setFont(theme.font(size, bold=size > theme.BODY))
            painter.setPen(theme.colour(role))
            painter.drawText(self.rect().translated(0, y), Qt.AlignmentFlag.AlignCenter, text)
