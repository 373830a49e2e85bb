"""A figure for a report: a scene, with the paths that were taken in it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from braitenberg.app import theme
from braitenberg.app.painting.floor import has_floor
from braitenberg.app.painting.goals import paint_measure
from braitenberg.app.painting.headings import toward
from braitenberg.app.painting.picture_file import write_picture
from braitenberg.app.painting.shapes import LONGEST_STEP, paint_path
from braitenberg.app.painting.teams import team_colours
from braitenberg.app.painting.world_painters import painter_of
from braitenberg.app.theme.safe_text import elided
from braitenberg.nodes.declare.bodies import PX_PER_CM
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.percept import PUCK
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import WATCHED, World
from braitenberg.sim.evaluation.estimates import estimate
from braitenberg.sim.evaluation.rating import rating_of, yardstick_of
from braitenberg.sim.runs.paths import GamePaths
from braitenberg.sim.worlds.registry import create_world

WIDEST, TALLEST, FOOTER = 960.0, 720.0, 26.0
USUAL_TICKS = 2000
FEW_PATHS, MOST_INK, FAINTEST = 24, 0.12, 0.03
INKS = ("inverter", "motors", "negative", "signals", "flame", "sensors")


def write_paths_figure(path: Path, title: str, scene: Scene, games: Sequence[GamePaths]) -> None:
    """Write the figure in the present theme. Each game has a colour, unless each team has one."""
    backdrop = _backdrop(scene, games[0])
    arena = backdrop.percept(WATCHED).arena
    width, height = float(arena["width"]), float(arena["height"])
    scale = min(WIDEST / width, TALLEST / height)
    table = QRectF(-width / 2, -height / 2, width, height)
    frame = QRectF(table.topLeft() * scale, table.size() * scale)
    caption = _caption(scene, games)

    def paint(painter: QPainter, page: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.save()
        painter.setClipRect(frame)
        painter.scale(scale, scale)
        look = painter_of(backdrop)
        look.paint_ground(painter, backdrop, scale)
        paint_measure(painter, scene.measure, scale)
        _paint_paths(painter, games, scale, min(width, height) / 2)
        look.paint_objects(painter, backdrop, (), scale, 1 / scale)
        painter.restore()
        painter.setPen(theme.pen("border"))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(frame)
        _paint_footer(
            painter,
            QRectF(extent.left(), frame.bottom() + 8, extent.width(), 18),
            caption,
            scale,
            bool(scene.rules.get("centimetres")),
        )

    spare = max(0.0, TALLEST - frame.width()) / 2
    extent = frame.adjusted(-spare, 0, spare, FOOTER)
    write_picture(path, title, extent, paint)


def _backdrop(scene: Scene, game: GamePaths) -> World:
    """The scene without its vehicles: as it began or, if it has pucks, as it ended."""
    has_pucks = (game.world.percept(WATCHED).objects["kind"] == PUCK).any()
    scene = game.world.as_scene() if has_pucks else scene
    alone = tuple({**start, "count": 1} for start in scene.starts[:1])
    world = create_world(replace(scene, starts=alone))
    world.reset(game.result.seed, [game.world.program(WATCHED)])
    return world


def _caption(scene: Scene, games: Sequence[GamePaths]) -> str:
    first, last = games[0].result.seed, games[-1].result.seed
    seeds = f"Seed {first}" if first == last else f"Seeds {first} to {last}"
    text = f"{seeds}, {counted(max(game.result.ticks for game in games), 'tick')}."
    if scene.measure:
        yardstick, figure = yardstick_of(scene), estimate(rating_of(g.result) for g in games)
        text += f" {yardstick.title}: {yardstick.text(figure)}."
    return f"{text} A path goes from a ring to an arrow, or to a cross if the vehicle was lost."


def _paint_paths(painter: QPainter, games: Sequence[GamePaths], scale: float, half: float) -> None:
    few = sum(len(game.poses) for game in games) <= FEW_PATHS
    opacity = min(0.9 if few else 0.5, _room_for_ink(games, scale, half))
    for number, game in enumerate(games):
        teams, step = team_colours(game.world), min(max(LONGEST_STEP, 6 * game.every), half)
        for slot, poses in enumerate(game.poses):
            usual = INKS[(slot if len(games) == 1 and few else number) % len(INKS)]
            colour = QColor(teams[slot] or theme.colour(usual))
            ink = QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))
            has_halo = opacity > 0.5 and has_floor(game.world.percept(WATCHED))
            halo = [theme.pen("space", 3.4 / scale, 0.7)] * has_halo
            for pen in (*halo, QPen(ink, (1.6 if few else 0.8) / scale)):
                paint_path(painter, poses[:, 0], poses[:, 1], pen, step)
            _paint_ends(painter, poses, colour, scale * (1.0 if few else 1.5))


def _room_for_ink(games: Sequence[GamePaths], scale: float, half: float) -> float:
    """The opacity at which these paths would tint the figure, and not bury it."""
    steps = (np.hypot(*np.diff(game.poses[..., :2], axis=1).T) for game in games)
    length = sum(float(each[each < half].sum()) for each in steps) * scale
    return max(FAINTEST, MOST_INK * WIDEST * TALLEST / max(length, 1.0))


def _paint_ends(painter: QPainter, poses: Floats, colour: QColor, scale: float) -> None:
    living = poses[~np.isnan(poses[:, 0])]
    if not len(living):
        return
    start, end = (QPointF(x, -y) for x, y, _ in living[[0, -1]].tolist())
    painter.setPen(QPen(colour, 1.6 / scale))
    painter.setBrush(theme.colour("space"))
    painter.drawEllipse(start, 4 / scale, 4 / scale)
    if np.isnan(poses[-1, 0]):
        arm = 5 / scale
        painter.drawLines([QLineF(-arm, -way, arm, way).translated(end) for way in (arm, -arm)])
    else:
        painter.setBrush(colour)
        corners = (toward(float(poses[-1, 2]) + turn, 6 / scale) for turn in (0, 140, -140))
        painter.drawPolygon([end + corner for corner in corners])


def _paint_footer(painter: QPainter, line: QRectF, caption: str, scale: float, in_cm: bool) -> None:
    """The caption, and a bar of a round length."""
    power = 10.0 ** math.floor(math.log10(100 / scale))
    length = max(power * size for size in (1, 2, 5) if power * size * scale <= 100)
    font, left = theme.font(12), line.right() - length * scale
    painter.setFont(font)
    painter.setPen(theme.pen("dim", 2))
    painter.drawLine(QLineF(left, line.center().y(), line.right(), line.center().y()))
    label = f"{length / PX_PER_CM:,g} cm" if in_cm else f"{length:,.0f} px"
    beside = left - 8 - painter.fontMetrics().horizontalAdvance(label)
    painter.drawText(QPointF(beside, line.bottom() - 5), label)
    text = elided(caption, font, beside - line.left() - 12)
    painter.drawText(QPointF(line.left(), line.bottom() - 5), text)
