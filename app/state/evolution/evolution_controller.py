"""The window's run of evolution: starting, pausing and ending it, and what is known of it."""

import os
import secrets
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

import platformdirs
from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.evolution.evolved_tabs import BestSoFarTab, evolved_tab
from braitenberg.app.state.evolution.worker_process import WorkerProcess
from braitenberg.app.state.persistence.claim import Claim
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.state.user.prompts import Prompts, Role
from braitenberg.app.state.views.layout import Layout
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.evaluation.rating import is_rated
from braitenberg.sim.evolution.checkpoint import SUFFIX, load_checkpoint, save_checkpoint
from braitenberg.sim.evolution.history import Generation
from braitenberg.sim.evolution.messages import (
    CompilingProgress,
    ConcludingProgress,
    EvolveRequest,
    FileData,
    GenerationReport,
    HallOfFameRow,
    Reply,
    Result,
)
from braitenberg.sim.evolution.replies import generation_report
from braitenberg.sim.evolution.run import Evolution
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.vehicles.io.storage import make_folder

UNFINISHED = (
    "The last run is not finished, and this one would replace it. "
    "To keep it, cancel, and press Stop or Save the run."
)
NOTHING_TO_GAIN = (
    "Paused, since it already survives every game. In World, choose what it is judged by."
)


class Phase(Enum):
    """How far a run has got. While it is concluding, its best play fresh games."""

    IDLE = auto()
    RUNNING = auto()
    PAUSED = auto()
    CONCLUDING = auto()
    DONE = auto()


class EvolutionController(QObject):
    """The one run of evolution that the window has, which goes on in a worker process."""

    changed = Signal()
    checkpoint_opened = Signal()
    """A run from a file has taken the place of the last one."""

    def __init__(
        self,
        documents: OpenDocuments,
        layout: Layout,
        messages: Messages,
        prompts: Prompts,
        preferences: Preferences,
    ) -> None:
        super().__init__(documents)
        self._documents, self._layout = documents, layout
        self._messages, self._prompts, self._preferences = messages, prompts, preferences
        self.phase = Phase.IDLE
        self.settings: EvolutionSettings | None = None
        self.checkpoint: Path | None = None
        self.generations: int | None = None
        """The generation to stop at, or `None` for no limit."""
        self.history: list[Generation] = []
        self.hall: tuple[HallOfFameRow, ...] = ()
        self.scene_name = self.warning = self.verdict = ""
        self.concluded = 0
        """The percentage of the closing games that have been played."""
        self.compiled: int | None = None
        """The percentage of the engine that has been compiled, while that goes on."""
        self.best_so_far = BestSoFarTab(documents)
        self._followed: FileData = {}
        self._claim: Claim | None = None
        self._worker = WorkerProcess(self)
        self._worker.replied.connect(self._on_reply)
        self._worker.failed.connect(self._on_failure)
        self._recall()

    @property
    def generation(self) -> int:
        return max(0, len(self.history) - 1)

    @property
    def is_busy(self) -> bool:
        return self.phase in (Phase.RUNNING, Phase.CONCLUDING)

    def start(self, run: Evolution, scene_name: str) -> bool:
        """Set a new run going in place of the last. Returns whether the user allowed that."""
        if started := self._adopt(run, scene_name):
            self.watch_best()
            self.resume(run.generations)
            self._messages.note("Evolving. You can go on working in any other tab.")
        return started

    def open_checkpoint(self, run: Evolution) -> None:
        """Show a run from a file, paused, in place of the last."""
        self._layout.focus_panel("evolution")
        if self._adopt(run, ""):
            self.checkpoint_opened.emit()

    def resume(self, generations: int | None) -> None:
        """Go on until there have been so many generations in all."""
        self.generations, self.verdict, self.concluded = generations, "", 0
        self.compiled = None
        known, path = len(self.history), str(self.checkpoint)
        self._worker.start(EvolveRequest(checkpoint=path, known=known, generations=generations))
        self._enter(Phase.RUNNING)

    def pause(self) -> None:
        if self._worker.running:
            self._worker.stop()
            self._enter(Phase.PAUSED)

    def shut_down(self) -> None:
        """Pause, and leave the run for the next studio to take up."""
        self.pause()
        if self.checkpoint and self.generation and not self.verdict:
            self._remember(self.checkpoint, self.scene_name)
        self._let_go()

    def conclude(self) -> None:
        """End the run here, try its best on fresh games, and open the winner."""
        if self.hall:
            self.resume(self.generation)
            self._enter(Phase.CONCLUDING)
        else:
            self._worker.stop()
            self._enter(Phase.IDLE)

    def watch_best(self) -> None:
        """Show the tab that follows the best so far."""
        if tab := self.best_so_far.tab:
            self._documents.show(tab)
        elif self.settings:
            best = self.hall[0].vehicle() if self.hall else self.settings.start
            self.best_so_far.open(evolved_tab(best, self.settings, self.scene_name))

    def open_from_hall(self, row: HallOfFameRow) -> None:
        assert self.settings
        tab = evolved_tab(row.vehicle(), self.settings, self.scene_name)
        tab.set_temporary_title(f"From generation {row.generation:,}")
        self._documents.show(tab)

    def _recall(self) -> None:
        """Take up the run that the studio had when it was last closed, or killed.

        A run that another studio has open is left to that one.
        """
        self._preferences.reload()
        path, self.scene_name, *_ = *self._preferences.words("evolution"), "", ""
        with suppress(InputError):
            if path and not Claim(None, _lock_of(Path(path))).may_be_held():
                self._show(load_checkpoint(Path(path)), Path(path))

    def _adopt(self, run: Evolution, scene_name: str) -> bool:
        """Put a run in the place of the last, paused. Returns whether that was done."""
        answers = {"Cancel": Role.REJECT, "Replace it": Role.DESTRUCTIVE}
        unfinished = self.generation and not self.verdict
        if unfinished and self._prompts.ask(UNFINISHED, answers) == "Cancel":
            return False
        self.best_so_far.let_go()
        for tab in self._documents.tabs:
            if tab.lineage and not tab.document.path:
                tab.document.count_as_unsaved()
        try:
            self._replace_checkpoint(run, scene_name)
        except InputError as error:
            self._prompts.complain("There is nowhere to keep this run.", error)
            return False
        return True

    def _replace_checkpoint(self, run: Evolution, scene_name: str) -> None:
        folder = platformdirs.user_state_path("braitenberg-studio") / "evolution"
        path, old = folder / f"{secrets.token_hex(6)}{SUFFIX}", self.checkpoint
        make_folder(folder)
        save_checkpoint(run, path)
        self._worker.stop()
        self._remember(path, scene_name)
        self.scene_name = scene_name
        with suppress(OSError):
            if old:
                old.unlink()
        self._show(run, path)

    def _show(self, run: Evolution, path: Path) -> None:
        self._let_go()
        self._claim = Claim(self, _lock_of(path))
        self._claim.renew()
        self.settings, self.checkpoint, self.verdict = run.settings, path, ""
        self.phase = Phase.DONE if run.is_over else Phase.PAUSED
        self._take_report(generation_report(run))

    def _remember(self, path: Path, scene_name: str) -> None:
        """Name a run as the one to take up next. Another studio's goes to the recent files."""
        self._preferences.reload()
        for last in map(Path, self._preferences.words("evolution")[:1]):
            if last != self.checkpoint and os.path.isfile(last):
                self._preferences.remember_file(last)
        self._preferences.put("evolution", [str(path), scene_name])

    def _let_go(self) -> None:
        if self._claim:
            self._claim.release()

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.changed.emit()
        if self.hall and self.best_so_far.tab and self.hall[0].vehicle_data != self._followed:
            self._followed = self.hall[0].vehicle_data
            self.best_so_far.follow(self.hall[0].vehicle())

    def _on_reply(self, reply: Reply) -> None:
        match reply:
            case GenerationReport():
                is_first = not self.history
                self._take_report(reply)
                if is_first and self._has_nothing_to_gain():
                    self.pause()
                    self._messages.refuse(NOTHING_TO_GAIN)
            case CompilingProgress():
                self.compiled = reply.percent
                self.changed.emit()
            case ConcludingProgress():
                self.concluded = reply.percent
                self._enter(Phase.CONCLUDING)
            case Result():
                self._take_result(reply)

    def _has_nothing_to_gain(self) -> bool:
        """Whether the run is for survival, for want of a measure, where the start never dies."""
        assert self.settings
        fitness = self.settings.fitness
        return bool(self.warning) and fitness.kind == "survival" and not is_rated(fitness.scene)

    def _take_report(self, report: GenerationReport) -> None:
        self.history[report.known :] = report.history
        self.generations, self.warning, self.hall = report.generations, report.warning, report.hall
        self._enter(self.phase)

    def _take_result(self, result: Result) -> None:
        assert self.settings
        self.verdict, winner = result.summary, result.vehicle()
        self._enter(Phase.DONE)
        self.best_so_far.hand_over(
            evolved_tab(winner, self.settings, self.scene_name, self.verdict)
        )
        self._messages.note(f"Evolution has ended, and {winner.name} is in a tab.")

    def _on_failure(self, cause: str) -> None:
        self._enter(Phase.PAUSED)
        self._messages.refuse(f"Evolution has paused, because {cause}")


def _lock_of(checkpoint: Path) -> Path:
    return checkpoint.with_suffix(".lock")
