"""Following a pupil through a lesson: it says the next step, and rings the place for it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.shell.tutorial_steps import LESSONS, Step
from braitenberg.sim.challenges.challenge_file import built_ins

if TYPE_CHECKING:
    from braitenberg.app.shell.window import StudioWindow

PERIOD_MS, GAP, MOST_RINGS = 200, 6, 2


class Ring(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.pen("flame", 3))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 12, 12)


class TutorialCoach:
    def __init__(self, window: "StudioWindow") -> None:
        self._window = window
        self.rings = [Ring(window) for _ in range(MOST_RINGS)]
        self.step: Step | None = None
        self._steps: tuple[Step, ...] = ()
        self._timer = QTimer(window, interval=PERIOD_MS)  # panels move without a word to anyone
        self._timer.timeout.connect(self.follow)
        window.bench.opened.connect(self._take_up)
        window.challenge.judged.connect(self.follow)
        for signal in (window.bench.vehicle_changed, window.bench.selection_changed):
            signal.connect(self.follow)

    def follow(self) -> None:
        window = self._window
        if not (self._steps or self.step) or window.bench.document.attempting:
            return
        pending = ((n, step) for n, step in enumerate(self._steps, 1) if not step.done(window))
        number, self.step = next(pending, (0, None))
        window.challenge.instruct(
            f"Step {number} of {len(self._steps)}. {self.step.text}" if self.step else ""
        )
        targets = self.step.targets if self.step else ()
        boxes = [box for target in targets if (box := target(window))]
        for at, ring in enumerate(self.rings):
            if at < len(boxes):
                box = QRect(window.mapFromGlobal(boxes[at].topLeft()), boxes[at].size())
                ring.setGeometry(box.adjusted(-GAP, -GAP, GAP, GAP))
                ring.raise_()
            ring.setVisible(at < len(boxes))

    def _take_up(self) -> None:
        challenge = self._window.bench.sheet.own_challenge
        names = (name for name in LESSONS if challenge and built_ins()[name] == challenge)
        self._steps = LESSONS.get(next(names, ""), ())
        if self._steps:
            self._window.panels.switch("design")
            for name in ("parts", "scopes", "inspector"):
                self._window.panels.present(name)
            self._timer.start()
        else:
            self._timer.stop()
