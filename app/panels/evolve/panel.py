"""The evolution panel: terms and buttons on the left, and the plot and hall of fame beside them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSplitter, QWidget

from braitenberg.app.panels.evolve.fitness_plot import FitnessPlot
from braitenberg.app.panels.evolve.settings_form import SettingsForm
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.evolution.evolution_controller import (
    EvolutionController,
    HallOfFameRow,
    Phase,
)
from braitenberg.app.state.evolution.evolved_tabs import BestSoFarTab, sheet_of
from braitenberg.app.state.persistence.files import Files, file_stem
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.theme.safe_text import one_line, sentence
from braitenberg.app.widgets import dialogs
from braitenberg.app.widgets.dialogs import Role
from braitenberg.app.widgets.labels import plain_label, restyle
from braitenberg.app.widgets.panel_layout import lay_out_panel
from braitenberg.app.widgets.row_table import RowTable
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.engine.compiler import is_cached
from braitenberg.sim.evaluation.estimates import estimate_text
from braitenberg.sim.evaluation.tournament import rules_text
from braitenberg.sim.evaluation.tournament_tables import Column
from braitenberg.sim.evolution.checkpoint import SUFFIX
from braitenberg.sim.evolution.run import Evolution
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.model.vehicle import Vehicle

INVITATION = (
    "Press Start to evolve the vehicle on the canvas, in the scene and rules of its game. "
    "It stays as it is, and the best so far plays in a tab of its own."
)
STEERING = {Phase.PAUSED: "Resume", Phase.DONE: "Go on"}
HALL_HELP = (
    "Ranked by the low end of the interval, less the cost of size. Double-click one to open it."
)


def _buttons(*buttons: QPushButton) -> QWidget:
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    for button in buttons:
        row.addWidget(button, 1)
    return holder


class EvolutionPanel(QWidget):
    def __init__(self, bench: Workbench, files: Files, preferences: Preferences) -> None:
        super().__init__()
        self._bench, self._files = bench, files
        self.nursery, self.showcase = EvolutionController(self, preferences), BestSoFarTab(bench)
        self._followed: dict[str, object] = {}
        self.terms, self.plot = SettingsForm(bench), FitnessPlot()
        self.hall = RowTable("Hall of fame", self._columns(), lambda portrait: portrait.data)
        self.hall.setStatusTip(HALL_HELP)
        self.remark = plain_label(INVITATION, "dim", wrap=True)
        self.start, self.steer, self.stop, self.watch, self.keep = (
            QPushButton(text, autoDefault=True)
            for text in ("Start", "Pause", "Stop", "Watch the best", "Save the run…")
        )
        self.stop.setStatusTip("End the run, try its best on fresh games, and open it.")
        self.start.setStatusTip("Start a run from the vehicle on the canvas, on these terms.")
        self.keep.setStatusTip("Save a checkpoint, which File → Open or --resume goes on from.")
        self.outcome = QSplitter(childrenCollapsible=False)
        for widget, stretch in ((self.plot, 1), (self.hall, 0)):
            self.outcome.addWidget(widget)
            self.outcome.setStretchFactor(self.outcome.count() - 1, stretch)
        self.outcome.setSizes([500, 470])
        control = _buttons(self.start, self.steer, self.stop)
        top = (self.remark, self.watch, self.keep)
        lay_out_panel(self, (self.terms,), control, top, self.outcome)
        self.setFocusProxy(self.start)
        self._connect()
        self.nursery.recall()
        self.show_terms()
        self._refresh()

    def show_terms(self) -> None:
        if self.nursery.terms:
            self.terms.show_terms(self.nursery.terms, self.nursery.generations)

    def take_up(self, run: Evolution, scene_name: str = "") -> bool:
        """Whether it has taken the place of the last run."""
        answers = {"Cancel": Role.RejectRole, "Replace it": Role.DestructiveRole}
        question = (
            "The last run is not finished, and this one would replace it. "
            "To keep it, cancel, and press Stop or Save the run."
        )
        unfinished = self.nursery.generation and not self.nursery.verdict
        if unfinished and dialogs.ask(self, question, answers) == "Cancel":
            return False
        self.showcase.let_go()
        for sheet in self._bench.sheets:
            if sheet.lineage and not sheet.document.path:
                sheet.document.saved = None  # its tab is now the only copy
        self._bench.sheets_changed.emit()
        try:
            self.nursery.adopt(run, scene_name)
        except InputError as error:
            dialogs.complain(self, "There is nowhere to keep this run.", error)
            return False
        return True

    def _connect(self) -> None:
        self.start.clicked.connect(self._begin)
        self.steer.clicked.connect(self._steer)
        self.stop.clicked.connect(self.nursery.conclude)
        self.watch.clicked.connect(self._watch)
        self.keep.clicked.connect(self._save)
        self.hall.opened.connect(self._open)
        self.nursery.changed.connect(self._refresh)
        self.nursery.finished.connect(self._hand_over)
        self.nursery.failed.connect(self._bench.refused)
        self._bench.restyled.connect(self._refresh)

    def _columns(self) -> Sequence[Column]:
        def fitness(each: HallOfFameRow) -> str:
            terms = self.nursery.terms
            return estimate_text(each.fitness, terms.fitness.decimals if terms else 0)

        return (
            Column("Hall of fame", lambda each: str(each.place), lambda each: each.place),
            Column("Fitness", fitness, lambda each: each.fitness.mean),
            Column("Games", lambda e: f"{e.fitness.count:,}", lambda each: each.fitness.count),
            Column("Nodes", lambda each: f"{each.nodes:,}", lambda each: each.nodes),
            Column("Generation", lambda each: f"{each.generation:,}", lambda each: each.generation),
        )

    def _begin(self) -> None:
        try:
            run = self.terms.run()
        except InputError as error:
            self._bench.refused.emit(f"It cannot be evolved. {sentence(str(error))}")
            return
        if run and self.take_up(run, self.terms.scene_name):
            self._watch()
            self.nursery.resume(run.generations)
            self.steer.setFocus()
            self._bench.noted.emit("Evolving. You can go on working in any other tab.")

    def _steer(self) -> None:
        nursery, form = self.nursery, self.terms.form
        if nursery.is_busy:
            nursery.pause()
        elif nursery.phase is Phase.PAUSED:
            nursery.resume(nursery.generations)
        elif form.is_sound():
            more = form.values["generations"]
            self._watch()
            nursery.resume(None if more is None else nursery.generation + more)

    def _watch(self) -> None:
        terms, hall = self.nursery.terms, self.nursery.hall
        if sheet := self.showcase.sheet:
            self._bench.show(sheet)
        elif terms:
            best = hall[0].vehicle() if hall else terms.start
            self.showcase.open(sheet_of(best, terms, self.nursery.scene_name))

    def _open(self, portrait: HallOfFameRow) -> None:
        assert self.nursery.terms
        sheet = sheet_of(portrait.vehicle(), self.nursery.terms, self.nursery.scene_name)
        sheet.role = f"From generation {portrait.generation:,}"
        self._bench.show(sheet)

    def _hand_over(self, vehicle: Vehicle) -> None:
        terms, verdict = self.nursery.terms, self.nursery.verdict
        assert terms
        self.showcase.hand_over(sheet_of(vehicle, terms, self.nursery.scene_name, verdict))
        self._bench.noted.emit(f"Evolution has ended, and {vehicle.name} is in a tab.")

    def _save(self) -> None:
        terms, checkpoint = self.nursery.terms, self.nursery.checkpoint
        assert terms and checkpoint  # noqa: PT018
        suggestion = self._files.folder() / f"{file_stem(terms.start.name)}{SUFFIX}"
        if path := dialogs.export(self, "a checkpoint", suggestion, checkpoint.read_bytes):
            self._bench.noted.emit(f"Saved {path}")

    def _refresh(self) -> None:
        nursery, phase = self.nursery, self.nursery.phase
        self.start.setEnabled(not nursery.is_busy)
        self.start.setText("Start" if phase is Phase.IDLE else "Start anew")
        self.steer.setVisible(phase is not Phase.IDLE)
        self.steer.setText(STEERING.get(phase, "Pause"))
        self.stop.setVisible(phase is not Phase.IDLE and not nursery.verdict)
        self.stop.setEnabled(phase is not Phase.CONCLUDING)
        self.stop.setText("Result" if phase is Phase.DONE else "Stop")
        for button, leads_in in ((self.start, Phase.IDLE), (self.steer, Phase.PAUSED)):
            restyle(button, "primary" if phase is leads_in else "narrow")
        self.terms.setEnabled(not nursery.is_busy)
        for widget in (self.watch, self.keep, self.outcome):
            widget.setVisible(phase is not Phase.IDLE)
        self.remark.setText(one_line(self._remark()))
        if nursery.terms:
            title = nursery.terms.fitness.title
            self.plot.show_history(title, nursery.history, nursery.generations)
            self.hall.show_rows(nursery.hall)
        if nursery.hall and self.showcase.sheet and nursery.hall[0].data != self._followed:
            self._followed = nursery.hall[0].data
            self.showcase.follow(nursery.hall[0].vehicle())

    def _remark(self) -> str:
        nursery, terms = self.nursery, self.nursery.terms
        if terms is None or nursery.phase is Phase.IDLE:
            return INVITATION
        of = "" if nursery.generations is None else f" of {nursery.generations:,}"
        state = {
            Phase.RUNNING: f"Generation {nursery.generation:,}{of}.",
            Phase.PAUSED: f"Paused at generation {nursery.generation:,}{of}.",
            Phase.CONCLUDING: f"Playing the best on fresh games… {nursery.concluded}%",
            Phase.DONE: nursery.verdict or f"Ended at generation {nursery.generation:,}.",
        }[nursery.phase]
        if nursery.phase is Phase.RUNNING and not nursery.history:
            ready = is_cached(WORLDS[terms.fitness.scene.world].entry)
            state = "Starting…" if ready else "Compiling the engine, which happens once…"
        rules = rules_text(terms.fitness.scene, self.nursery.scene_name)
        run = f"{terms.start.name[:40]}: {terms.method}, {rules}, seed {terms.seed}."
        return f"{run} {state} {nursery.warning}"
