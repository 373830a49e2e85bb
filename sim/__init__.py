"""Scenes and games. The names in `__all__` are public; all else here is private."""

from braitenberg.sim.playing import GameResult, play
from braitenberg.sim.scene import Scene
from braitenberg.sim.scene_file import load_scene, save_scene

__all__ = ["GameResult", "Scene", "load_scene", "play", "save_scene"]
