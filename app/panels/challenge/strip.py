"""The challenge in hand, under the canvas: its brief, its hints, and how the last try went."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from braitenberg.app import theme
from braitenberg.app.state.challenges.challenge_controller import ChallengeController, stage
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.playback.replay import play_ahead
from braitenberg.app.theme.safe_text import one_line, printable, shortened, tooltip
from braitenberg.app.widgets.labels import plain_label, restyle
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.series_control import SeriesControl
from braitenberg.nodes.declare.problems import InputError, counted
from braitenberg.nodes.program.program import Program
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.goals import seconds_text, task_text
from braitenberg.sim.challenges.marking import Mark, Marking
from braitenberg.sim.debug.playback import Playback
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.vehicles.model.limits import node_count
from braitenberg.vehicles.model.vehicle import Vehicle

LONGEST_TEXT, HINTS_SHOWN = 420, 3


def _paragraph(text: str) -> str:
    line = " ".join(printable(text[: 2 * LONGEST_TEXT]).split())
    return shortened(line, LONGEST_TEXT)


def _praise(mark: Mark, challenge: Challenge) -> str:
    over = (mark.nodes or 0) - challenge.par if challenge.par else 0
    if over > 0:
        return f"Solved. It can be done with {counted(over, 'part')} fewer."
    return "Solved, under par!" if over < 0 else "Solved!"


class ChallengeStrip(QFrame):
    judged = Signal()

    def __init__(self, bench: Workbench, school: ChallengeController) -> None:
        super().__init__()
        self._bench, self._school = bench, school
        self.mark: Mark | None = None
        self._marking: Marking | None = None
        self._program: Program | None = None
        self.title, self.tally = plain_label(style="heading"), plain_label(style="dim")
        self.brief, self.goals, self.hint_text, self.verdict, self.step = (
            plain_label(style=style, wrap=True) for style in ("", "dim", "hint", "", "step")
        )
        self.control = SeriesControl("Check")
        self.hint, self.more, self.show_me, self.next = (
            QPushButton(text) for text in ("Hint", "More…", "Show that game", "Next challenge")
        )
        self.more.setMenu(LiveMenu("More", self, self._fill_more))
        self._lay_out()
        self.control.wanted.connect(self.check)
        self.control.advanced.connect(self._read)
        self.hint.clicked.connect(self._next_hint)
        self.show_me.clicked.connect(self._show_failure)
        self.next.clicked.connect(self._go_on)
        bench.opened.connect(self._take_up)
        bench.vehicle_changed.connect(self._follow)

    def instruct(self, text: str) -> None:
        if text != self.step.text():
            self.step.setText(text)
            self.step.setVisible(bool(text))

    def check(self) -> None:
        bench = self._bench
        bench.settle()
        if challenge := bench.sheet.challenge:
            field = EntryList(challenge.body)
            try:
                field.enter(bench.whole)
            except InputError:
                bench.refused.emit("This wiring cannot run. See Problems.")
                return
            self._marking = Marking(challenge, field)
            self.control.play(self._marking)

    def _lay_out(self) -> None:
        self.setObjectName("strip")
        self.setAccessibleName("Challenge")
        self.title.setMinimumWidth(40)
        self.control.setMaximumWidth(200)
        top, outcome, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.title)
        top.addWidget(self.tally, 1)
        outcome.addWidget(self.verdict, 1)
        for row, buttons in ((top, (self.hint, self.more)), (outcome, (self.show_me, self.next))):
            for button in buttons:
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                row.addWidget(button)
        top.addWidget(self.control)
        self.control.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column.setContentsMargins(theme.MARGIN, theme.SPACING, theme.MARGIN, theme.SPACING)
        column.setSpacing(3)
        column.addLayout(top)
        for label in (self.brief, self.goals, self.hint_text, self.step):
            column.addWidget(label)
        column.addLayout(outcome)
        self.step.hide()

    def _take_up(self) -> None:
        challenge = self._bench.sheet.challenge
        self.control.stop()
        self._marking = self.mark = None
        self._program = self._bench.playback.program
        self.setVisible(challenge is not None)
        if challenge:
            self.title.setText(one_line(challenge.name)[:40])
            self.brief.setText(_paragraph(challenge.brief))
            self.brief.setHidden(self._bench.sheet.is_guest)
            self.brief.setToolTip(tooltip(challenge.brief))
            tasks = ". ".join(map(task_text, challenge.goals))
            games = f"{counted(challenge.games, 'game')} of {seconds_text(challenge.ticks)}"
            self.goals.setText(_paragraph(f"Goal: {tasks}. It is checked in {games}."))
            self._show_hints(challenge)
            self._show_mark()

    def _follow(self) -> None:
        if challenge := self._bench.sheet.challenge:
            par = f", par {challenge.par}" if challenge.par else ""
            self.tally.setText(counted(node_count(self._bench.whole), "part") + par)
            self.tally.setToolTip("Par is the number of parts in a good answer.")
            playback = self._bench.playback
            edited, self._program = playback.program is not self._program, playback.program
            if edited and playback.result:
                self._play_afresh()
            if self._marking and edited:
                self.control.stop()
                self._marking = self.mark = None
                self._show_mark()

    def _read(self) -> None:
        if self.control.running or not (self._marking and (marks := self._marking.marks())):
            return
        self.mark, vehicle = marks[0], self._marking.field.entries[0].vehicle
        if not self._bench.sheet.is_guest:
            self._note(self._marking.challenge, vehicle, self.mark.passed)
        self._show_mark()
        self._show_failure()
        if self.mark.passed and self._bench.playback.result:
            self._play_afresh()

    def _note(self, challenge: Challenge, vehicle: Vehicle, passed: bool) -> None:
        try:
            self._school.progress.note(challenge, vehicle, passed)
        except InputError as error:
            self._bench.refused.emit(f"Your progress is not being remembered. {error}")
        else:
            self._bench.document.count_as_saved(vehicle)

    def _play_afresh(self) -> None:
        self._bench.playback.restart()
        self._bench.play(Playback.resume)

    def _show_mark(self) -> None:
        mark, challenge = self.mark, self._bench.sheet.challenge
        if mark and challenge:
            verdict = (
                _praise(mark, challenge) if mark.passed else "Not yet. " + " ".join(mark.reasons)
            )
            self.verdict.setText(_paragraph(verdict))
            restyle(self.verdict, "good" if mark.passed else "error")
        self.verdict.setVisible(mark is not None)
        self.show_me.setVisible(bool(mark and mark.telling and not mark.telling.met))
        self.next.setVisible(
            bool(mark and mark.passed and challenge and self._school.following(challenge))
        )
        self.judged.emit()

    def _show_failure(self) -> None:
        sheet, finding = self._bench.sheet, self.mark and self.mark.telling
        if sheet.challenge and finding and not finding.met:
            stage(sheet, sheet.challenge, finding.seed)
            self._bench.panel_wanted.emit("scopes")
            play_ahead(self._bench)

    def _go_on(self) -> None:
        challenge = self._bench.sheet.challenge
        if following := challenge and self._school.following(challenge):
            self._school.open(following)

    def _next_hint(self) -> None:
        if challenge := self._bench.sheet.challenge:
            self._school.progress.open_hint(challenge)
            self._show_hints(challenge)

    def _show_hints(self, challenge: Challenge) -> None:
        """The last few that have been opened, and all of them in a tooltip."""
        hints, opened = challenge.hints, self._school.progress.hints_opened(challenge)
        lines = [f"Hint {n} of {len(hints)}: {text}" for n, text in enumerate(hints[:opened], 1)]
        self.hint.setVisible(opened < len(hints))
        self.hint_text.setVisible(opened > 0)
        self.hint_text.setText("\n".join(map(_paragraph, lines[-HINTS_SHOWN:])))
        self.hint_text.setToolTip(tooltip("\n".join(lines)))

    def _fill_more(self, menu: LiveMenu) -> None:
        challenge = self._bench.sheet.challenge
        menu.offer("Start over", self._school.start_over)
        if challenge and self._school.progress.solution(challenge):
            menu.offer("Bring back my best solution", self._school.recall_solution)
        menu.offer("Leave the challenge, and keep the vehicle", self._leave)

    def _leave(self) -> None:
        sheet = self._bench.sheet
        sheet.challenge = sheet.playback.staging = None
        self._bench.show(sheet)
