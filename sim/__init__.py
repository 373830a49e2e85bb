"""Scenes, games and tournaments. The names in `__all__` are public; all else here is private."""

from braitenberg.sim.judging.estimates import Estimate
from braitenberg.sim.judging.ranking import Standing
from braitenberg.sim.judging.rating import rate
from braitenberg.sim.judging.tournament import Tournament, hold_tournament
from braitenberg.sim.playing import GameResult, Recording, play, record
from braitenberg.sim.scene import Scene
from braitenberg.sim.scene_file import load_scene, save_scene

__all__ = [
    "Estimate",
    "GameResult",
    "Recording",
    "Scene",
    "Standing",
    "Tournament",
    "hold_tournament",
    "load_scene",
    "play",
    "rate",
    "record",
    "save_scene",
]
