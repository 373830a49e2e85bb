"""Putting one game of a series on the bench."""

import time
from dataclasses import replace

from braitenberg.app.sheet import Sheet
from braitenberg.app.workbench import Workbench
from braitenberg.sim.scene import Scene
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.vehicle import Vehicle

AHEAD_SECONDS, AHEAD_TICKS = 0.5, 2000


def replay(bench: Workbench, vehicle: Vehicle, scene: Scene, seed: int, scene_name: str) -> None:
    """As much as is quick is played at once, so that its deaths can be gone to straight away."""
    scene = replace(scene, seed=seed)
    already = (sheet for sheet in bench.sheets if sheet.document.vehicle == vehicle)
    sheet = next(already, None) or Sheet(Document(vehicle), scene)
    sheet.scene_name, sheet.scene_as_chosen = scene_name, scene
    bench.show(sheet)
    playback, until = sheet.playback, time.perf_counter() + AHEAD_SECONDS
    if playback.forces:
        playback.force({})
    playback.restart(seed, scene)
    while time.perf_counter() < until and playback.run.advance(AHEAD_TICKS):
        pass
    playback.seek(0)
    playback.resume(playback.speed)  # as an errand, so that it stops at the end
    bench.played()
    bench.noted.emit(
        f"Replaying seed {seed}. Events lists its deaths, and End goes to the latest tick."
    )
