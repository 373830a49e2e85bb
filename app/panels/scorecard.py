"""The strip under the canvas that rates the vehicle after every edit."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.number_text import compiling_text
from braitenberg.app.theme.safe_text import elided, tooltip
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.program.builder import build_program, build_pruned_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.compiling.jobs import compiling_share, job_for
from braitenberg.sim.compiling.plans import parts_needed
from braitenberg.sim.evaluation.estimates import estimate_text
from braitenberg.sim.evaluation.rating import (
    RATED_TICKS,
    Verdict,
    is_rated,
    yardstick_of,
)
from braitenberg.sim.evaluation.scorecard import Scorecard, ScorecardReading
from braitenberg.sim.evaluation.tournament import rules_text
from braitenberg.vehicles.model.vehicle import Vehicle

HEIGHT = 42
SHARES = {4: (0.24, 0.21, 0.21, 0.34), 2: (0.6, 0.4)}
"""Of the width, for each of so many cells."""
AFTER_LAUNCH_MS, AFTER_EDIT_MS, POLL_MS = 800, 120, 250
ROLES = {
    Verdict.BETTER: "motors",
    Verdict.MAYBE_BETTER: "motors",
    Verdict.MAYBE_WORSE: "warning",
    Verdict.WORSE: "error",
}
HELP = (
    "The rating is {}, in games of {}. Each ± is a 95% interval. A change is from the last saved "
    "version, on the same seeds."
)


class Cell(NamedTuple):
    """One of the scorecard's figures, with its title and its change."""

    title: str
    figure: str
    change: str = ""
    role: str = "text"


class ScorecardStrip(QWidget):
    """The strip that shows the rating, and how it differs from the saved vehicle's."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.scorecard = Scorecard()
        self.cells: list[Cell] = []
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
            left, room = float(theme.MARGIN), self.width() - theme.MARGIN
            for cell, share in zip(self.cells, SHARES[len(self.cells)], strict=True):
                self._paint_cell(painter, cell, QRectF(left, 4, share * room - 8, 17))
                left += share * room

    def _paint_cell(self, painter: QPainter, cell: Cell, line: QRectF) -> None:
        for text, font, role, box in (
            (
                f"{cell.title} {cell.change}" if cell.change else cell.title,
                theme.font(theme.SMALL),
                "dim",
                line,
            ),
            (cell.figure, theme.font(bold=True), cell.role, line.translated(0, 16)),
        ):
            painter.setFont(font)
            painter.setPen(theme.colour(role))
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, elided(text, font, box.width()))

    def _follow(self, delay: int = AFTER_EDIT_MS) -> None:
        tab, document = self._state.tab, self._state.document
        is_short = tab.challenge is not None and tab.challenge.ticks < RATED_TICKS
        applies = is_rated(tab.playback.scene) and not is_short
        # A tab with a temporary title may be following evolution, which needs the spare core.
        self.setVisible(
            self._state.evaluation.scorecard_shown and applies and not tab.shows_temporary_title
        )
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
            self.cells = [cell._replace(role="dim") for cell in self.cells]
            self.update()
            if not attempting:
                self._timer.start(delay)

    def _on_timer(self) -> None:
        playback = self._state.playback.current
        if self.scorecard.series is None:
            graph = playback.program.graph.pruned()
            program = playback.program if graph is playback.program.graph else build_program(graph)
            self.scorecard.start_rating(program, self._saved_program(), playback.scene)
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
        tab = self._state.tab
        terms = rules_text(tab.playback.scene, tab.scene_name)
        scene = tab.playback.scene
        title, meaning, places = yardstick_of(scene)
        is_terse = (reading and reading.change) or not scene.measure
        titles = [title if is_terse else f"{title}: {meaning}"]
        if not scene.measure or (
            reading and (reading.card.points.mean or reading.card.deaths.mean)
        ):
            titles += ["Points", "Deaths"]
        length = "this scene" if scene.measure else f"{RATED_TICKS:,} ticks with unlimited lives"
        self.setToolTip(tooltip(HELP.format(meaning, length)))
        if reading is None:
            self.cells = [
                *(Cell(t, "–", role="dim") for t in titles),
                Cell(terms, waiting, role="dim"),
            ]
        else:
            self.cells = [
                Cell(
                    title,
                    estimate_text(reading.card[at], decimals),
                    estimate_text(reading.change[at], decimals, True) if reading.change else "",
                )
                for at, (title, decimals) in enumerate(zip(titles, (places, 0, 2), strict=False))
            ]
            games = counted(reading.card.rating.count, "game")
            self.cells.append(self._verdict(reading)._replace(title=f"{games}, {terms}"))
        self.setAccessibleDescription(". ".join(" ".join(cell[:3]) for cell in self.cells))
        self.update()

    def _verdict(self, reading: ScorecardReading) -> Cell:
        if reading.verdict in ROLES and reading.verdict:
            return Cell("", f"{reading.verdict.value} than saved", role=ROLES[reading.verdict])
        if reading.verdict:
            return Cell("", reading.verdict.value)
        if self._state.tab.scene.dirty and not self._state.document.dirty:
            return Cell("", "In the changed scene", role="dim")
        if self._saved[1] is None:
            return Cell("", "Save it to compare edits", role="dim")
        return (
            Cell("", "Unchanged")
            if self._state.document.dirty
            else Cell("", "As saved", role="dim")
        )
