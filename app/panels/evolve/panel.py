"""The evolution panel: settings and buttons, and beside them the plot and the hall of fame."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSplitter, QWidget

from braitenberg.app.panels.evolve.fitness_plot import FitnessPlot
from braitenberg.app.panels.evolve.settings_form import SettingsForm
from braitenberg.app.state.evolution.evolution_controller import Phase
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line, sentence
from braitenberg.app.widgets.dialogs import Dialogs
from braitenberg.app.widgets.labels import plain_label, restyle
from braitenberg.app.widgets.panel_layout import lay_out_panel
from braitenberg.app.widgets.row_table import RowTable
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.evaluation.columns import Column
from braitenberg.sim.evaluation.estimates import estimate_text
from braitenberg.sim.evaluation.tournament import rules_text
from braitenberg.sim.evolution.checkpoint import SUFFIX
from braitenberg.sim.evolution.messages import HallOfFameRow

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
    """The panel that starts, steers and shows the window's run of evolution."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self._evolution = state.evolution
        self.settings, self.plot = SettingsForm(state), FitnessPlot()
        self.hall = RowTable("Hall of fame", self._columns(), lambda row: row.vehicle_data)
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
        lay_out_panel(self, (self.settings,), control, top, self.outcome)
        self.setFocusProxy(self.start)
        self._connect()
        self._show_settings()
        self._refresh()

    def _show_settings(self) -> None:
        if self._evolution.settings:
            self.settings.show_settings(self._evolution.settings, self._evolution.generations)

    def _connect(self) -> None:
        self.start.clicked.connect(self._begin)
        self.steer.clicked.connect(self._steer)
        self.stop.clicked.connect(self._evolution.conclude)
        self.watch.clicked.connect(self._evolution.watch_best)
        self.keep.clicked.connect(self._save)
        self.hall.opened.connect(self._evolution.open_from_hall)
        self._evolution.changed.connect(self._refresh)
        self._evolution.checkpoint_opened.connect(self._show_settings)
        self._state.appearance.changed.connect(self._refresh)

    def _columns(self) -> Sequence[Column]:
        def fitness(each: HallOfFameRow) -> str:
            settings = self._evolution.settings
            return estimate_text(each.fitness, settings.fitness.decimals if settings else 0)

        return (
            Column("Hall of fame", lambda each: str(each.place), lambda each: each.place),
            Column("Fitness", fitness, lambda each: each.fitness.mean),
            Column("Games", lambda e: f"{e.fitness.count:,}", lambda each: each.fitness.count),
            Column("Nodes", lambda each: f"{each.nodes:,}", lambda each: each.nodes),
            Column("Generation", lambda each: f"{each.generation:,}", lambda each: each.generation),
        )

    def _begin(self) -> None:
        try:
            run = self.settings.run()
        except InputError as error:
            self._state.messages.refuse(f"It cannot be evolved. {sentence(str(error))}")
            return
        if run and self._evolution.start(run, self.settings.scene_name):
            self.steer.setFocus()

    def _steer(self) -> None:
        evolution, form = self._evolution, self.settings.form
        if evolution.is_busy:
            evolution.pause()
        elif evolution.phase is Phase.PAUSED:
            evolution.resume(evolution.generations)
        elif form.is_sound():
            more = form.values["generations"]
            self._evolution.watch_best()
            evolution.resume(None if more is None else evolution.generation + more)

    def _save(self) -> None:
        settings, checkpoint = self._evolution.settings, self._evolution.checkpoint
        assert settings and checkpoint  # noqa: PT018
        suggestion = self._state.files.suggest(settings.start.name, SUFFIX)
        if path := Dialogs(self).export("a checkpoint", suggestion, checkpoint.read_bytes):
            self._state.messages.note(f"Saved {path}")

    def _refresh(self) -> None:
        evolution, phase = self._evolution, self._evolution.phase
        self.start.setEnabled(not evolution.is_busy)
        self.start.setText("Start" if phase is Phase.IDLE else "Start anew")
        self.steer.setVisible(phase is not Phase.IDLE)
        self.steer.setText(STEERING.get(phase, "Pause"))
        self.stop.setVisible(phase is not Phase.IDLE and not evolution.verdict)
        self.stop.setEnabled(phase is not Phase.CONCLUDING)
        self.stop.setText("Result" if phase is Phase.DONE else "Stop")
        for button, leads_in in ((self.start, Phase.IDLE), (self.steer, Phase.PAUSED)):
            restyle(button, "primary" if phase is leads_in else "narrow")
        self.settings.setEnabled(not evolution.is_busy)
        for widget in (self.watch, self.keep, self.outcome):
            widget.setVisible(phase is not Phase.IDLE)
        self.remark.setText(one_line(self._remark()))
        if evolution.settings:
            title = evolution.settings.fitness.title
            self.plot.show_history(title, evolution.history, evolution.generations)
            self.hall.show_rows(evolution.hall)

    def _remark(self) -> str:
        evolution, settings = self._evolution, self._evolution.settings
        if settings is None or evolution.phase is Phase.IDLE:
            return INVITATION
        of = "" if evolution.generations is None else f" of {evolution.generations:,}"
        progress = {
            Phase.RUNNING: f"Generation {evolution.generation:,}{of}.",
            Phase.PAUSED: f"Paused at generation {evolution.generation:,}{of}.",
            Phase.CONCLUDING: f"Playing the best on fresh games… {evolution.concluded}%",
            Phase.DONE: evolution.verdict or f"Ended at generation {evolution.generation:,}.",
        }[evolution.phase]
        if evolution.phase is Phase.RUNNING and not evolution.history:
            progress = "Starting…"
        if evolution.is_busy and evolution.compiled is not None:
            progress += f" It is slow until the engine is compiled: {evolution.compiled}%."
        rules = rules_text(settings.fitness.scene, self._evolution.scene_name)
        run = f"{settings.start.name[:40]}: {settings.method}, {rules}, seed {settings.seed}."
        return f"{run} {progress} {evolution.warning}"
