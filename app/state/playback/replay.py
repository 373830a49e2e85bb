"""Putting one game of a series on the bench."""

import time
from dataclasses import replace

from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.sim.engine.scene import Scene
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.model.vehicle import Vehicle

AHEAD_SECONDS, AHEAD_TICKS = 0.5, 500


def replay(bench: Workbench, vehicle: Vehicle, scene: Scene, seed: int, scene_name: str) -> None:
    scene = replace(scene, seed=seed)
    sheet = bench.sheet_with(vehicle) or OpenVehicle(Document(vehicle), scene)
    sheet.scene_name, sheet.scene_as_chosen = scene_name, scene
    sheet.playback.restart(seed, scene)
    bench.show(sheet)
    play_ahead(bench)


def play_ahead(bench: Workbench) -> None:
    """Play as much of a new game as is quick, so that it can all be gone to, and show it."""
    playback, until = bench.playback, time.perf_counter() + AHEAD_SECONDS
    if playback.forces:
        playback.force({})
        playback.restart(scene=playback.scene)
    while time.perf_counter() < until and playback.run.advance(AHEAD_TICKS):
        pass
    playback.seek(0)
    playback.resume(playback.speed)  # as an errand, so that it stops at the end
    bench.played()
    bench.noted.emit(f"Replaying seed {playback.run.seed}. Drag in the scopes to go to any moment.")
