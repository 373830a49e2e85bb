"""Scenes, games and marking. The names in `__all__` are public; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from braitenberg.sim.api.games import Recording, play, record
from braitenberg.sim.api.simulation import Simulation
from braitenberg.sim.conformance import check_world
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import Estimate
from braitenberg.sim.evaluation.rating import rate
from braitenberg.sim.evaluation.standings import Standing
from braitenberg.sim.evaluation.tournament import Tournament, hold_tournament
from braitenberg.sim.runs.reporter import Interrupted
from braitenberg.sim.runs.result import GameResult
from braitenberg.sim.scenes.scene_file import build_scene, load_scene, save_scene
from braitenberg.sim.worlds.simple.declaration import declare_world
from braitenberg.sim.worlds.simple.objects import ObjectKind

if TYPE_CHECKING:
    from braitenberg.sim.api.evolving import evolve
    from braitenberg.sim.api.exporting import Export, export
    from braitenberg.sim.api.improvement import Improvement
    from braitenberg.sim.api.marking import mark
    from braitenberg.sim.api.simplifying import simplify
    from braitenberg.sim.api.sweeping import SweepResult, sweep
    from braitenberg.sim.grading.gradebook import Grade, Gradebook

__all__ = [
    "Estimate", "Export", "GameResult", "Grade", "Gradebook", "Improvement", "Interrupted",
    "ObjectKind", "Recording", "Scene", "Simulation", "Standing", "SweepResult", "Tournament",
    "build_scene", "check_world", "declare_world", "evolve", "export", "hold_tournament",
    "load_scene", "mark", "play", "rate", "record", "save_scene", "simplify", "sweep",
]  # fmt: skip

_LATER = {
    "api.evolving": ("evolve",),
    "api.exporting": ("Export", "export"),
    "api.improvement": ("Improvement",),
    "api.marking": ("mark",),
    "grading.gradebook": ("Grade", "Gradebook"),
    "api.simplifying": ("simplify",),
    "api.sweeping": ("SweepResult", "sweep"),
}
"""The modules that are loaded only when wanted, which keeps the studio's launch quick."""


def __getattr__(name: str) -> object:
    for module, names in _LATER.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
