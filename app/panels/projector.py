"""The full-screen mode for a projector: one vehicle, or two side by side on one seed."""

import time
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.painting.game_frame import GameFrame, arena_box, fitted
from braitenberg.app.state.playback.playback_state import FRAME_MS
from braitenberg.app.state.playback.speeds import shifted_speed, speed_text
from braitenberg.app.theme.safe_text import elided
from braitenberg.nodes.program.program import Program
from braitenberg.sim.debug.playback import RESULT_SECONDS, Playback
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.runs.readout import Readout

BOLDNESS = 2.8
TITLE_HEIGHT, FOOT_HEIGHT, GAP = 56, 36, 8
KEYS = "Space pauses    R restarts    N next seed    [ ] speed    Esc leaves"


class Projector(QWidget):
    """A full-screen window that plays games of its own."""

    def __init__(self, parent: QWidget, entrants: list[tuple[str, Program]], scene: Scene) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Presenting")
        self.setAccessibleName("Presentation")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.names = [name for name, _ in entrants]
        self.games = [Playback(program, scene) for _, program in entrants]
        self.playing, self.speed = True, 1.0
        self._last, self._since_end = time.perf_counter(), 0.0
        self.timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._on_timer)

    def start(self) -> None:
        """Fill the screen, and set the games going."""
        self.showFullScreen()
        self.activateWindow()
        self.setFocus()
        self.timer.start()

    def elapse(self, seconds: float) -> None:
        """Let real time pass.

        The first game that is not over sets the pace, and the other keeps to its tick.
        """
        going = [game for game in self.games if not game.result]
        if going:
            self._since_end = 0.0
            going[0].set_speed(self.speed)
            going[0].elapse(seconds)
            for game in going[1:]:
                game.run.seek(going[0].run.tick)
        else:
            self._since_end += seconds
            if self._since_end > 2 * RESULT_SECONDS:
                self._for_all(Playback.next_game)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_F11):
            self.close()
        elif key == Qt.Key.Key_Space:
            self.playing = not self.playing
        elif key in (Qt.Key.Key_R, Qt.Key.Key_N):
            self._for_all(Playback.restart if key == Qt.Key.Key_R else Playback.next_game)
        elif key in (Qt.Key.Key_BracketLeft, Qt.Key.Key_BracketRight):
            self.speed = shifted_speed(self.speed, 1 if key == Qt.Key.Key_BracketRight else -1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.width() - GAP * (len(self.games) - 1)) / len(self.games)
        arena, room = arena_box(self.games[0].run), self.height() - TITLE_HEIGHT - FOOT_HEIGHT
        height = min(room, width * arena.height() / arena.width())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            for number, (name, game) in enumerate(zip(self.names, self.games, strict=True)):
                box = QRectF(
                    number * (width + GAP), TITLE_HEIGHT + (room - height) / 2, width, height
                )
                readout = Readout(game.run.program, game.run.signals())
                frame = GameFrame(game.run, readout, boldness=BOLDNESS)
                frame.paint(painter, box, fitted(game.run, box))
                if game.result:
                    frame.paint_result(painter, box, "")
                font = theme.font(30, bold=True)
                above = QRectF(box.left(), box.top() - TITLE_HEIGHT, width, TITLE_HEIGHT)
                painter.setFont(font)
                painter.setPen(theme.colour("text"))
                painter.drawText(above, Qt.AlignmentFlag.AlignCenter, elided(name, font, width))
            pace = speed_text(self.speed) if self.playing else "paused"
            status = f"Seed {self.games[0].run.seed}    {pace}"
            painter.setFont(theme.font(16))
            painter.setPen(theme.colour("dim"))
            foot = QRectF(0, self.height() - FOOT_HEIGHT, self.width(), FOOT_HEIGHT)
            painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, f"{status}          {KEYS}")

    def _for_all(self, act: Callable[[Playback], None]) -> None:
        for game in self.games:
            act(game)

    def _on_timer(self) -> None:
        before, self._last = self._last, time.perf_counter()
        if self.playing:
            self.elapse(self._last - before)
