"""The panel that marks a class's answers to a challenge."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from braitenberg.app.panels.compete.entrants import Entrants
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import menu_text, one_line
from braitenberg.app.widgets.dialogs import Dialogs
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.panel_layout import lay_out_panel
from braitenberg.app.widgets.row_table import RowTable
from braitenberg.app.widgets.series_control import SeriesControl
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.challenges.challenge_file import built_ins, load_challenge
from braitenberg.sim.challenges.mark_tables import MARK_COLUMNS, marks_csv, summary_of
from braitenberg.sim.challenges.marking import Mark, Marking
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.vehicles.document import Document


class MarkingPanel(QWidget):
    """A choice of challenge and a list of answers, beside the table of their marks."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.challenge: Challenge | None = None
        self.marking: Marking | None = None
        self.chooser, self.export = (
            QPushButton(text, autoDefault=True) for text in ("Choose a challenge…", "Export CSV…")
        )
        self.chooser.setMenu(LiveMenu("Challenge", self, self._fill_challenges))
        self.answers, self.control = Entrants(state, usual=False), SeriesControl("Mark")
        self.table = RowTable("Marks", MARK_COLUMNS, lambda mark: mark.file)
        self.table.setStatusTip(
            "Click an answer for its reasons, or double-click to see its worst game."
        )
        self.heading = plain_label("Add the folder of answers, and press Mark.", "dim", wrap=True)
        lay_out_panel(
            self,
            (self.chooser, self.answers),
            self.control,
            (self.heading, self.export),
            self.table,
        )
        self.export.hide()
        self.control.wanted.connect(self._begin)
        self.control.advanced.connect(self._show_marks)
        self.export.clicked.connect(self._export)
        self.table.picked.connect(self._explain)
        self.table.opened.connect(self._replay)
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
        self.marking = Marking(self.challenge, field)
        self.control.play(self.marking)

    def _show_marks(self) -> None:
        assert self.marking
        marks = self.marking.marks()
        self.table.show_rows(marks)
        self.heading.setText(
            one_line(
                " ".join([summary_of(self.marking.challenge, marks), *self.marking.field.remarks])
            )
        )
        self.export.setVisible(not self.control.running)

    def _explain(self) -> None:
        if mark := self.table.chosen:
            self.heading.setText(one_line(f"{mark.file}: {' '.join(mark.reasons) or 'It passes.'}"))

    def _export(self) -> None:
        assert self.marking
        suggestion = self._state.files.suggest(self.marking.challenge.name, "-marks.csv")
        if path := Dialogs(self).export(
            "the marks", suggestion, partial(marks_csv, self.marking.marks())
        ):
            self._state.messages.note(f"Exported {path}")

    def _replay(self, mark: Mark) -> None:
        assert self.marking
        challenge = self.marking.challenge
        if mark.vehicle is None or mark.vehicle.body != challenge.body:
            self._state.messages.refuse(" ".join(mark.reasons))
            return
        seed = mark.headline_result.seed if mark.headline_result else FIRST_SEED
        look = (mark.file, mark.vehicle)
        known = (
            each
            for each in self._state.documents.tabs
            if (each.title, each.document.vehicle) == look
        )
        tab = next(known, None) or OpenVehicle(Document(mark.vehicle), challenge.scene_for(seed))
        tab.set_temporary_title(mark.file)
        tab.start_challenge(challenge, seed, as_guest=True)
        self._state.documents.show(tab)
        self._state.playback.play_ahead()
