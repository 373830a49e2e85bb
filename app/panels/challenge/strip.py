"""The challenge in hand, under the canvas: its brief, its hints, and how the last try went."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line, printable, shortened, tooltip
from braitenberg.app.widgets.labels import plain_label, restyle
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.series_control import SeriesControl
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.program.program import Program
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.goals import seconds_text, task_text
from braitenberg.sim.challenges.marking import Mark, Marking
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.vehicles.model.limits import node_count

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
    """The strip that shows the current tab's challenge, and checks the answer."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state, self._challenges = state, state.challenges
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
        self.next.setObjectName("primary")
        self._lay_out()
        self.control.wanted.connect(self.check)
        self.control.advanced.connect(self._read)
        self.hint.clicked.connect(self._next_hint)
        self.show_me.clicked.connect(self._show_failure)
        self.next.clicked.connect(self._go_on)
        state.challenges.check_wanted.connect(self.check)
        state.challenges.mark_changed.connect(self._show_mark)
        state.challenges.instruction_changed.connect(self._show_instruction)
        state.documents.opened.connect(self._take_up)
        state.documents.vehicle_changed.connect(self._follow)

    def check(self) -> None:
        state = self._state
        state.documents.settle()
        if challenge := state.tab.challenge:
            field = EntryList(challenge.body)
            try:
                field.enter(state.whole_vehicle)
            except InputError:
                state.messages.refuse("This wiring cannot run. See Problems.")
                return
            self._marking = Marking(challenge, field)
            self.control.play(self._marking)

    def _lay_out(self) -> None:
        self.setObjectName("strip")
        self.setAccessibleName("Challenge")
        self.title.setMinimumWidth(40)
        self.control.setMaximumWidth(200)
        footer, outcome, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        footer.addWidget(self.title)
        footer.addWidget(self.tally, 1)
        outcome.addWidget(self.verdict, 1)
        for row, buttons in (
            (footer, (self.hint, self.more)),
            (outcome, (self.show_me, self.next)),
        ):
            for button in buttons:
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                row.addWidget(button)
        footer.addWidget(self.control)
        self.control.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column.setContentsMargins(theme.MARGIN, theme.SPACING, theme.MARGIN, theme.SPACING)
        column.setSpacing(3)
        for label in (self.brief, self.goals, self.hint_text, self.step):
            column.addWidget(label)
        column.addLayout(outcome)
        column.addLayout(footer)  # last, so that its buttons stay put as the strip grows upward
        self.step.hide()

    def _take_up(self) -> None:
        challenge = self._state.tab.challenge
        self.control.stop()
        self._marking = None
        self._program = self._state.playback.current.program
        self.setVisible(challenge is not None)
        if challenge:
            self.title.setText(one_line(challenge.name)[:40])
            self.brief.setText(_paragraph(challenge.brief))
            self.brief.setHidden(self._state.tab.is_guest)
            self.brief.setToolTip(tooltip(challenge.brief))
            tasks = ". ".join(map(task_text, challenge.goals))
            games = f"{counted(challenge.games, 'game')} of {seconds_text(challenge.ticks)}"
            self.goals.setText(_paragraph(f"Goal: {tasks}. It is checked in {games}."))
            self._show_hints(challenge)
        self._challenges.recall_mark()

    def _follow(self) -> None:
        if challenge := self._state.tab.challenge:
            par = f", par {challenge.par}" if challenge.par else ""
            self.tally.setText(counted(node_count(self._state.whole_vehicle), "part") + par)
            self.tally.setToolTip("Par is the number of parts in a good answer.")
            playback = self._state.playback.current
            edited, self._program = playback.program is not self._program, playback.program
            if edited and (self._marking or self._challenges.mark):
                self.control.stop()
                self._marking = None
                self._challenges.clear_mark()

    def _read(self) -> None:
        if self.control.running or not (self._marking and (marks := self._marking.marks())):
            return
        mark, vehicle = marks[0], self._marking.field.entries[0].vehicle
        self._challenges.record_mark(self._marking.challenge, vehicle, mark)
        self._show_failure()
        if mark.passed and self._state.playback.current.result:
            self._play_afresh()

    def _play_afresh(self) -> None:
        self._state.playback.restart()
        self._state.playback.resume()

    def _show_instruction(self) -> None:
        self.step.setText(self._challenges.instruction)
        self.step.setVisible(bool(self._challenges.instruction))

    def _show_mark(self) -> None:
        mark, challenge = self._challenges.mark, self._state.tab.challenge
        if mark and challenge:
            verdict = (
                _praise(mark, challenge) if mark.passed else "Not yet. " + " ".join(mark.reasons)
            )
            self.verdict.setText(_paragraph(verdict))
            restyle(self.verdict, "good" if mark.passed else "error")
        self.verdict.setVisible(mark is not None)
        self.show_me.setVisible(
            bool(mark and mark.headline_result and not mark.headline_result.met)
        )
        goes_on = bool(mark and mark.passed and challenge and self._challenges.following(challenge))
        self.next.setVisible(goes_on)
        restyle(self.control.button, "" if goes_on else "primary")

    def _show_failure(self) -> None:
        mark = self._challenges.mark
        if mark and mark.headline_result and not mark.headline_result.met:
            self._state.layout.focus_panel("scopes")
            self._challenges.replay(mark.headline_result.seed)

    def _go_on(self) -> None:
        challenge = self._state.tab.challenge
        if following := challenge and self._challenges.following(challenge):
            self._challenges.open(following)

    def _next_hint(self) -> None:
        if challenge := self._state.tab.challenge:
            self._challenges.progress.open_hint(challenge)
            self._show_hints(challenge)

    def _show_hints(self, challenge: Challenge) -> None:
        """Show the last few hints that have been opened, and all of them in a tooltip."""
        hints, opened = challenge.hints, self._challenges.progress.hints_opened(challenge)
        lines = [f"Hint {n} of {len(hints)}: {text}" for n, text in enumerate(hints[:opened], 1)]
        self.hint.setVisible(opened < len(hints))
        self.hint_text.setVisible(opened > 0)
        self.hint_text.setText("\n".join(map(_paragraph, lines[-HINTS_SHOWN:])))
        self.hint_text.setToolTip(tooltip("\n".join(lines)))

    def _fill_more(self, menu: LiveMenu) -> None:
        challenge = self._state.tab.challenge
        menu.offer("Start over", self._challenges.start_over)
        if challenge and self._challenges.progress.solution(challenge):
            menu.offer("Bring back my best solution", self._challenges.recall_solution)
        menu.offer("Leave the challenge, and keep the vehicle", self._challenges.leave)
