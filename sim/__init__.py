"""Scenes, games and tournaments. The names in `__all__` are public; all else here is private."""

from braitenberg.sim.conformance import check_world
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import Estimate
from braitenberg.sim.evaluation.rating import rate
from braitenberg.sim.evaluation.standings import Standing
from braitenberg.sim.evaluation.tournament import Tournament, hold_tournament
from braitenberg.sim.runs.headless import Recording, play, record
from braitenberg.sim.runs.result import GameResult
from braitenberg.sim.scenes.scene_file import load_scene, save_scene
from braitenberg.sim.worlds.simple.declaration import declare_world
from braitenberg.sim.worlds.simple.objects import ObjectKind

__all__ = [
    "Estimate",
    "GameResult",
    "ObjectKind",
    "Recording",
    "Scene",
    "Standing",
    "Tournament",
    "check_world",
    "declare_world",
    "hold_tournament",
    "load_scene",
    "play",
    "rate",
    "record",
    "save_scene",
]
