"""The window's run of evolution: starting, pausing and ending it, and what is known of it."""

import secrets
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs
from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.evolution.worker_process import WorkerProcess
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.evaluation.estimates import Estimate, Tally
from braitenberg.sim.evolution.checkpoint import (
    SUFFIX,
    line_from_data,
    load_checkpoint,
    save_checkpoint,
)
from braitenberg.sim.evolution.run import Evolution, Generation
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.sim.evolution.worker import news_of
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.model.vehicle import Vehicle


class Phase(Enum):
    IDLE = auto()
    RUNNING = auto()
    PAUSED = auto()
    CONCLUDING = auto()
    DONE = auto()


class HallOfFameRow(NamedTuple):
    """One of the hall of fame. Its vehicle is read only if it is asked for."""

    place: int
    generation: int
    fitness: Estimate
    nodes: int
    data: dict[str, Any]

    def vehicle(self) -> Vehicle:
        return vehicle_from_data(self.data)


class EvolutionController(QObject):
    changed = Signal()
    finished = Signal(object)
    """With the vehicle that won."""
    failed = Signal(str)

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.phase = Phase.IDLE
        self.terms: EvolutionSettings | None = None
        self.checkpoint: Path | None = None
        self.generations: int | None = None
        self.history: list[Generation] = []
        self.hall: list[HallOfFameRow] = []
        self.scene_name = self.warning = self.verdict = ""
        self.concluded = 0
        """The percentage of the closing games that have been played."""
        self._errand = WorkerProcess(self)
        self._errand.news.connect(self._hear)
        self._errand.failed.connect(self._on_failure)

    @property
    def generation(self) -> int:
        return max(0, len(self.history) - 1)

    @property
    def is_busy(self) -> bool:
        return self.phase in (Phase.RUNNING, Phase.CONCLUDING)

    def recall(self) -> None:
        """Take up the run that the studio had when it was last closed, or killed."""
        path, self.scene_name, *_ = *self._preferences.words("evolution"), "", ""
        with suppress(InputError):
            if path:
                self._show(load_checkpoint(Path(path)), Path(path))

    def adopt(self, run: Evolution, scene_name: str) -> None:
        """In place of the present run, and paused. Raises `InputError` if it cannot be kept."""
        folder = platformdirs.user_state_path("braitenberg-studio") / "evolution"
        path, old = folder / f"{secrets.token_hex(6)}{SUFFIX}", self.checkpoint
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        save_checkpoint(run, path)
        self._errand.stop()
        self._preferences.put("evolution", [str(path), scene_name])
        self.scene_name = scene_name
        with suppress(OSError):
            if old:
                old.unlink()
        self._show(run, path)

    def resume(self, generations: int | None) -> None:
        """Until there have been so many in all."""
        self.generations, self.verdict, self.concluded = generations, "", 0
        known, path = len(self.history), str(self.checkpoint)
        self._errand.start("evolve", checkpoint=path, known=known, generations=generations)
        self._enter(Phase.RUNNING)

    def pause(self) -> None:
        if self._errand.running:
            self._errand.stop()
            self._enter(Phase.PAUSED)

    def conclude(self) -> None:
        if self.hall:
            self.resume(self.generation)
            self._enter(Phase.CONCLUDING)
        else:
            self._errand.stop()
            self._enter(Phase.IDLE)

    def _show(self, run: Evolution, path: Path) -> None:
        self.terms, self.checkpoint, self.verdict = run.terms, path, ""
        self.phase = Phase.DONE if run.is_over else Phase.PAUSED
        self._hear(json_text.tidy(news_of(run)))

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.changed.emit()

    def _hear(self, news: dict[str, Any]) -> None:
        if "result" in news:
            self.verdict = news["words"]
            self._enter(Phase.DONE)
            self.finished.emit(vehicle_from_data(news["result"]))
        elif "concluding" in news:
            self.concluded = news["concluding"]
            self._enter(Phase.CONCLUDING)
        else:
            lines = enumerate(news["history"], news["known"])
            self.history[news["known"] :] = [line_from_data(*line) for line in lines]
            self.generations, self.warning = news["generations"], news["warning"]
            self.hall = [
                HallOfFameRow(
                    at, e["generation"], Tally(*e["tally"]).estimate, e["nodes"], e["vehicle"]
                )
                for at, e in enumerate(news["hall"], 1)
            ]
            self.changed.emit()

    def _on_failure(self, cause: str) -> None:
        self._enter(Phase.PAUSED)
        self.failed.emit(f"Evolution has paused, because {cause}")
