"""The strip under the canvas that rates the vehicle after every edit."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QLineF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.panels.scorecard.ladder_painting import paint_ladder
from braitenberg.app.panels.scorecard.wording import LAST_EDIT, SAVED, Words, help_for, words_for
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.views.workspaces import WORKSPACES
from braitenberg.app.theme.number_text import compiling_text
from braitenberg.app.theme.safe_text import elided, sentence, tooltip
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.builder import build_program, build_pruned_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.compiling.jobs import compiling_share, job_for
from braitenberg.sim.compiling.plans import parts_needed
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.ladder import has_rivals
from braitenberg.sim.evaluation.rating import (
    RATED_TICKS,
    is_rated,
)
from braitenberg.sim.evaluation.scorecard import Scorecard, ScorecardReading
from braitenberg.sim.evaluation.tournament import rules_text
from braitenberg.sim.worlds.registry import WORLDS, usual_scene
from braitenberg.vehicles.model.vehicle import Vehicle

HEIGHT, LADDER_HEIGHT, LINE = 46, 34, 18
AFTER_LAUNCH_MS, AFTER_EDIT_MS, POLL_MS = 800, 120, 250
MIDDLE, RIGHT = Qt.AlignmentFlag.AlignVCenter, Qt.AlignmentFlag.AlignRight


class ScorecardStrip(QWidget):
    """The strip that shows whom the vehicle beats, and what the last edit did."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.scorecard = Scorecard()
        self.words = Words("")
        self.reading: ScorecardReading | None = None
        self.is_stale = True
        self._versions: WeakKeyDictionary[OpenVehicle, list[Program]] = WeakKeyDictionary()
        """For each tab, its program before the last edit that made a difference, and after."""
        self._started = False
        self._subject: tuple[object, ...] = ()
        self._saved: tuple[Vehicle | None, Program | None] = (None, None)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._on_timer)
        self.setFixedHeight(HEIGHT)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Scorecard")
        self._show(None, "Rating…")
        for signal in (
            state.documents.vehicle_changed,
            state.playback.changed,
            state.evaluation.scorecard_toggled,
            state.layout.workspace_chosen,
        ):
            signal.connect(self._follow)

    def start(self) -> None:
        self._started = True
        self._follow(AFTER_LAUNCH_MS)

    def stop(self) -> None:
        self._started, self._subject = False, ()
        self._timer.stop()
        self.scorecard.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            painter.setPen(theme.pen("border", 0))
            painter.drawLine(QLineF(0, 0, self.width(), 0))
            words, faded = self.words, "dim" if self.is_stale else ""
            line = QRectF(theme.MARGIN, 5, self.width() - 2 * theme.MARGIN, LINE)
            _paint_line(
                painter,
                line,
                (words.headline, faded or "text"),
                (words.edit, faded or words.edit_role),
                True,
            )
            if self.height() > HEIGHT:
                box = QRectF(line.left(), line.bottom() + 4, line.width(), LADDER_HEIGHT - 3)
                paint_ladder(painter, box, self.reading.ladder if self.reading else None)
            line.moveBottom(self.height() - 4)
            _paint_line(painter, line, (words.figures, "dim"), (words.since_saved, "dim"), False)

    def _follow(self, delay: int = AFTER_EDIT_MS) -> None:
        tab, document = self._state.tab, self._state.document
        is_short = tab.challenge is not None and tab.challenge.ticks < RATED_TICKS
        space = WORKSPACES[self._state.layout.workspace]
        applies = is_rated(tab.playback.scene) and not is_short and space.scorecard != "none"
        # A tab with a temporary title may be following evolution, which needs the spare core.
        self.setVisible(
            self._state.evaluation.scorecard_shown and applies and not tab.shows_temporary_title
        )
        has_ladder = space.scorecard == "ladder" and applies and has_rivals(tab.playback.scene)
        self.setFixedHeight(HEIGHT + LADDER_HEIGHT * has_ladder)
        design = (tab.playback.program, tab.can_run, self.isHidden())
        attempting = document.attempting or tab.scene.attempting
        subject = (design, attempting, id(document.saved), tab.playback.scene)
        if not self._started or subject == self._subject:
            return
        if document.attempting and self._subject[:1] == (design,):
            return  # a card is being moved
        self._subject = subject
        self.scorecard.stop()
        self._timer.stop()
        if not tab.can_run:
            self._show(None, "It cannot run")
        elif not self.isHidden():
            self.is_stale = True
            self.update()
            if not attempting:
                self._timer.start(delay)

    def _on_timer(self) -> None:
        playback = self._state.playback.current
        if self.scorecard.series is None:
            graph = playback.program.graph.pruned()
            program = playback.program if graph is playback.program.graph else build_program(graph)
            earlier = {LAST_EDIT: self._before(program), SAVED: self._saved_program()}
            known = {name: each for name, each in earlier.items() if each}
            self.scorecard.start_rating(program, known, self._scene()[0])
        reading, series = self.scorecard.reading(), self.scorecard.series
        job = series and job_for(series.scene.world, parts_needed(series.scene, series.programs))
        if job and job.fault:  # a thousand games on the plain engine would slow the window for good
            self.scorecard.stop()
            self._show(None, "It cannot be compiled")
            return
        waiting = series and series.waits_for_engine
        self._show(reading, compiling_text(compiling_share()) if waiting else "Rating…")
        if not (reading and reading.finished):
            self._timer.start(POLL_MS)

    def _scene(self) -> tuple[Scene, str]:
        """The scene to rate in, and its name. A new ship's practice is no test of it."""
        tab = self._state.tab
        scene, world = tab.playback.scene, WORLDS[tab.playback.scene.world]
        if tab.scene_name == world.practice_scene and not (tab.scene.dirty or scene.measure):
            return usual_scene(world.body).with_preset(world.preset_of(scene)), ""
        return scene, tab.scene_name

    def _before(self, program: Program) -> Program | None:
        versions = self._versions.setdefault(self._state.tab, [program])
        if not versions[-1].acts_like(program):
            versions[:] = versions[-1], program
        return versions[0] if len(versions) > 1 else None

    def _saved_program(self) -> Program | None:
        saved = self._state.document.saved
        if saved is not self._saved[0]:
            try:
                self._saved = (
                    saved,
                    build_pruned_program(saved.graph()) if saved and saved.nodes else None,
                )
            except InputError:
                self._saved = (saved, None)
        return self._saved[1]

    def _show(self, reading: ScorecardReading | None, waiting: str) -> None:
        scene, name = self._scene()
        terms, self.reading, self.is_stale = rules_text(scene, name), reading, reading is None
        self.words = (
            words_for(reading, scene, terms) if reading else Words(waiting, figures=sentence(terms))
        )
        self.setToolTip(tooltip(help_for(reading, scene)))
        self.setAccessibleDescription(
            f"{self.words.headline} {self.words.edit} {self.words.figures}"
        )
        self.update()


def _paint_line(
    painter: QPainter, line: QRectF, left: tuple[str, str], right: tuple[str, str], is_first: bool
) -> None:
    """Paint two texts, each with its colour's role. The left one gets what room is left."""
    painter.setFont(theme.font(12 if is_first else theme.SMALL))
    painter.setPen(theme.colour(right[1]))
    painter.drawText(line, MIDDLE | RIGHT, right[0])
    room = line.width() - painter.fontMetrics().horizontalAdvance(right[0]) - 8
    painter.setFont(font := theme.font(bold=True) if is_first else theme.font(theme.SMALL))
    painter.setPen(theme.colour(left[1]))
    painter.drawText(line, MIDDLE, elided(left[0], font, room))
