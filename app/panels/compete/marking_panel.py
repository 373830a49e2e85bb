"""The panel that marks a class's answers to a challenge."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from braitenberg.app.panels.compete.entrants import Entrants
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import menu_text, one_line, tooltip
from braitenberg.app.widgets.dialogs import Dialogs
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.panel_layout import lay_out_panel
from braitenberg.app.widgets.row_table import RowTable
from braitenberg.app.widgets.series_control import SeriesControl
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import built_ins, load_challenge
from braitenberg.sim.challenges.marking import Marking
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.grading.grade_tables import GRADE_COLUMNS, grades_csv
from braitenberg.sim.grading.gradebook import Grade, Grader
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.model.vehicle import Vehicle


class MarkingPanel(QWidget):
    """A choice of challenge and a list of answers, beside the table of their grades."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.challenge: Challenge | None = None
        self.grader: Grader | None = None
        self._guest: tuple[OpenVehicle, Vehicle] | None = None
        """The tab of the answer that was opened last, which the next one takes the place of."""
        self.secret = QLineEdit(placeholderText="Secret word (optional)")
        self.secret.setAccessibleName("Secret word")
        self.secret.setToolTip(
            "With a word here, answers are marked on games that nobody has seen."
        )
        self.chooser, self.export = (
            QPushButton(text, autoDefault=True) for text in ("Choose a challenge…", "Save grades…")
        )
        self.chooser.setMenu(LiveMenu("Challenge", self, self._fill_challenges))
        self.answers, self.control = Entrants(state, usual=False), SeriesControl("Mark")
        self.table = RowTable("Grades", GRADE_COLUMNS, lambda g: (g.student, g.id, g.file))
        self.table.setStatusTip("Click a student to see the worst game of their answer.")
        invitation = "Add the zip or the folder of answers, and press Mark."
        self.heading = plain_label(invitation, "dim", wrap=True)
        lay_out_panel(
            self,
            (self.chooser, self.answers, self.secret),
            self.control,
            (self.heading, self.export),
            self.table,
        )
        self.export.hide()
        self.control.wanted.connect(self._begin)
        self.control.advanced.connect(self._show_marks)
        self.secret.textEdited.connect(self._follow_secret)
        self.export.clicked.connect(self._export)
        self.table.picked.connect(self._explain)
        self.table.opened.connect(self._replay)
        self.table.clicked.connect(self._replay_chosen)
        state.challenges.class_marking_wanted.connect(self.choose)

    def choose(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.chooser.setText(menu_text(challenge.name[:30]))

    def _fill_challenges(self, menu: LiveMenu) -> None:
        menu.offer("A file…", self._choose_file)
        in_tabs = [tab.challenge for tab in self._state.documents.tabs if tab.challenge]
        known = list(built_ins().values())
        for challenge in [each for each in in_tabs if each not in known] + known:
            menu.offer(challenge.name, partial(self.choose, challenge), challenge == self.challenge)

    def _choose_file(self) -> None:
        if path := Dialogs(self).file_to_open(
            "Choose a challenge", self._state.files.folder(), "Challenges (*.json)"
        ):
            try:
                self.choose(load_challenge(path))
            except InputError as error:
                Dialogs(self).complain("This challenge cannot be opened.", error)

    def _begin(self) -> None:
        if self.challenge is None or not self.answers.sources:
            self._state.messages.refuse(
                "Add some answers first." if self.challenge else "Choose a challenge first."
            )
            return
        field = EntryList(self.challenge.body)
        self.answers.enter_into(field)
        self.grader = Grader(Marking(self.challenge, field, self.secret.text().strip() or None))
        self.control.play(self.grader.marking)

    def _show_marks(self) -> None:
        assert self.grader
        book, field = self.grader.gradebook(), self.grader.marking.field
        files = {each.file for each in field.found}
        refused = (str(error) for error in field.left_out if error.source not in files)
        self.table.show_rows(book.grades)
        self.heading.setText(one_line(" ".join([book._caption(), *refused])))
        self.heading.setToolTip(tooltip("\n".join(field.remarks)))
        self.export.setVisible(not self.control.running and bool(book.grades))

    def _explain(self) -> None:
        if grade := self.table.chosen:
            notes = f" ({grade.notes})" if grade.notes else ""
            self.heading.setText(one_line(f"{grade.student}{notes}: {grade.feedback}"))

    def _export(self) -> None:
        assert self.grader
        book = self.grader.gradebook()
        suggestion = self._state.files.suggest(book.challenge, "-grades.csv")
        if path := Dialogs(self).export("the grades", suggestion, partial(grades_csv, book)):
            self._state.messages.note(f"Exported {path}")

    def _replay_chosen(self) -> None:
        if grade := self.table.chosen:
            self._replay(grade)

    def _replay(self, grade: Grade) -> None:
        assert self.grader
        marking, documents, mark = self.grader.marking, self._state.documents, grade._mark
        if (
            mark is None
            or mark.vehicle is None
            or body_family(mark.vehicle.body) != body_family(marking.challenge.body)
        ):
            self._state.messages.note(f"{grade.student} has no vehicle that can be played.")
            self._replace_guest(None)
            return
        seed = mark.headline_result.seed if mark.headline_result else marking.first_seed
        tab = OpenVehicle(Document(mark.vehicle), marking.challenge.scene_for(seed))
        tab.set_temporary_title(grade.student)
        tab.start_challenge(marking.challenge, seed, as_guest=True)
        documents.show(tab)
        self._replace_guest((tab, mark.vehicle))
        self._state.playback.play_ahead()

    def _replace_guest(self, guest: tuple[OpenVehicle, Vehicle] | None) -> None:
        last, self._guest = self._guest, guest
        if last and last[0] in self._state.documents.tabs and last[0].document.vehicle is last[1]:
            self._state.files.close(last[0])

    def _follow_secret(self, word: str) -> None:
        if self.grader and (word.strip() or None) != self.grader.marking.secret:
            self.heading.setText("These grades are from before that word. Press Mark again.")
        elif self.grader:
            self._show_marks()
