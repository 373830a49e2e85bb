"""A scene with a challenge's goals on it. A click or a drag names a place."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app.painting.game_frame import GameFrame, fitted
from braitenberg.app.painting.goals import paint_goals
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.program.builder import empty_program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import WORLDS, create_world


class GoalMap(QWidget):
    """A small picture of a scene, on which goals are placed."""

    placed = Signal(float, float)

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.goals: list[Params] = []
        self.run = Timeline(create_world(scene), empty_program(WORLDS[scene.world].body), 1)
        self.setAccessibleName("Map")
        self.setFixedSize(QSize(400, 225))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, run = QRectF(self.rect()), self.run
        with QPainter(self) as painter:
            GameFrame(run, Readout(run.program, run.signals()), scored=False).paint(
                painter, box, fitted(run, box)
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(fitted(run, box))
            paint_goals(painter, self.goals, painter.transform().m11())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = fitted(self.run, QRectF(self.rect())).inverted()[0].map(event.position())
        self.placed.emit(round(point.x()), round(-point.y()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
