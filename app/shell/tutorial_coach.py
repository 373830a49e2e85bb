"""Following a pupil through a lesson: it says the next step, and rings the place for it."""

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.shell.tutorial_steps import CHECK, LESSONS, Landmarks, Step
from braitenberg.sim.challenges.challenge_file import built_ins

PERIOD_MS, GAP, MOST_RINGS = 200, 6, 2


class Ring(QWidget):
    """The outline that is drawn round the place for a tutorial step."""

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
    """The follower of a lesson, which finds the first step that is not done, and shows it."""

    def __init__(self, window: QWidget, landmarks: Landmarks) -> None:
        self._window, self._landmarks = window, landmarks
        self._state = state = landmarks.state
        self.rings = [Ring(window) for _ in range(MOST_RINGS)]
        self.step: Step | None = None
        self._steps: tuple[Step, ...] = ()
        self._number, self._lesson = 0, ""
        self._timer = QTimer(window, interval=PERIOD_MS)  # panels move without a word to anyone
        self._timer.timeout.connect(self.follow)
        state.documents.opened.connect(self._take_up)
        state.challenges.mark_changed.connect(self.follow)
        for signal in (state.documents.vehicle_changed, state.selection.changed):
            signal.connect(self.follow)

    def follow(self) -> None:
        state = self._state
        if not (self._steps or self.step) or state.document.attempting:
            return
        if self._steps and (mark := state.challenges.mark) and mark.passed:
            solved = next(n for n, step in enumerate(self._steps, 1) if step.done is CHECK.done)
        else:
            solved = 0  # a way of the pupil's own also does for the steps before the check
        pending = (
            (n, step)
            for n, step in enumerate(self._steps, 1)
            if n > solved and not step.done(state)
        )
        number, self.step = next(pending, (0, None))
        passed, self._number = range(self._number, number or len(self._steps) + 1), number
        if passed and passed.start:
            state.playback.restart()  # so that what has been achieved is seen from the start
            state.playback.resume()
        state.challenges.instruct(
            f"Step {number} of {len(self._steps)}, in {self._lesson}. {self.step.text}"
            if self.step
            else ""
        )
        targets = self.step.targets if self.step else ()
        boxes = [box for target in targets if (box := target(self._landmarks))]
        for at, ring in enumerate(self.rings):
            if at < len(boxes):
                box = QRect(self._window.mapFromGlobal(boxes[at].topLeft()), boxes[at].size())
                ring.setGeometry(box.adjusted(-GAP, -GAP, GAP, GAP))
                ring.raise_()
            ring.setVisible(at < len(boxes))

    def _take_up(self) -> None:
        challenge = self._state.tab.own_challenge
        names = (name for name in LESSONS if challenge and built_ins()[name] == challenge)
        self._steps = LESSONS.get(name := next(names, ""), ())
        self._lesson = f"lesson {[*LESSONS, ''].index(name) + 1} of {len(LESSONS)}"
        self._number = 0
        if self._steps:
            self._state.layout.switch_workspace("design")
            for name in ("parts", "scopes", "inspector"):
                self._state.layout.show_panel(name)
            self._timer.start()
        else:
            self._timer.stop()
