"""Small pictures of a vehicle's path and of a challenge, from the games themselves."""

import time
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from braitenberg.app import theme
from braitenberg.app.painting.game_frame import GameFrame, fitted
from braitenberg.app.painting.goals import paint_goals
from braitenberg.app.painting.shapes import paint_path
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.program.builder import build_program, empty_program
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import create_world
from braitenberg.vehicles.gallery import load_vehicle

PICTURE = QSize(208, 117)
SHARPNESS = 2
TICKS, SLICE, SEED = 750, 25, 8
FRAME_MS, TICKS_A_FRAME, LONGEST_FILM = 33, 4, 4000


def path_picture(name: str) -> Iterator[QImage | None]:
    run = _game_of(name)
    while run.tick < TICKS and run.advance(SLICE):
        yield None
    run.seek(0)
    yield _picture(run, ())


def moving_picture(name: str) -> Iterator[QImage]:
    """The frames of a vehicle's game, which starts again when it ends."""
    run = _game_of(name)
    while True:
        started = time.monotonic()
        for _ in range(TICKS_A_FRAME):
            if not run.advance(1) or run.tick > LONGEST_FILM:
                run = _game_of(name)
            if time.monotonic() - started > FRAME_MS / 2000:  # a swarm on the plain engine
                break
        yield _picture(run, (), has_path=False)


def _game_of(name: str) -> Timeline:
    vehicle = load_vehicle(name)
    return Timeline(create_world(scene_for(vehicle)), build_program(vehicle.graph()), SEED)


def challenge_picture(challenge: Challenge) -> Iterator[QImage | None]:
    world = create_world(challenge.scene_for(FIRST_SEED))
    yield _picture(Timeline(world, empty_program(challenge.body), FIRST_SEED), challenge.goals)


def _picture(run: Timeline, goals: Sequence[Params], has_path: bool = True) -> QImage:
    image = QImage(PICTURE * SHARPNESS, QImage.Format.Format_RGB32)
    box = QRectF(image.rect())
    to_pixels = fitted(run, box)
    with QPainter(image) as painter:
        GameFrame(run, Readout(run.program, run.signals()), scored=False).paint(
            painter, box, to_pixels
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(to_pixels)
        xs, ys = (run.record.read(f"ship.{axis}", 0, run.head) for axis in "xy")
        if has_path:
            paint_path(painter, xs, ys, theme.pen("motors", 3 / to_pixels.m11()))
        paint_goals(painter, goals, to_pixels.m11() / SHARPNESS)
    return image
