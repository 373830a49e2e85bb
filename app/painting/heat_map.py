"""The table's fields as a picture, each quality in its own colour, with the shadows of blocks."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter

from braitenberg.app import theme
from braitenberg.nodes.parts.field import LIGHT
from braitenberg.nodes.runtime.percept import INVERSE_SQUARE, LINEAR, QUALITIES, Percept
from braitenberg.nodes.sensing.geometry import out_of_frame

COLUMNS, SHADED_COLUMNS, FEWEST_COLUMNS = 192, 420, 48
MOST_WORK = 250_000
"""Cells times sources."""
MOST_SOURCES, MOST_SHADOWS = 250, 4000
"""A sample stands for more sources than this. More lights times sides cast no shadows here."""
STRONGEST_TINT, BRIGHTEST = 0.62, 2.0
"""An inverse square is shown as at most so many times its intensity, or it would be only a dot."""
Grid = NDArray[np.float32]
Side = tuple[complex, complex]


def heat_map(percept: Percept, opaque: bool) -> QImage:
    """The picture of all that shines. Unless it is `opaque`, the floor shows through."""
    arena, emitters = percept.arena, percept.emitters[: percept.arena["emitters"]]
    keys = ("x", "y", "intensity", "falloff", "quality", "law")
    sample = emitters[:: 1 + len(emitters) // (MOST_SOURCES + 1)]
    sources = np.array([sample[key] for key in keys], np.float32)
    sources[2] *= len(emitters) / max(len(sample), 1)
    shadows = percept.objects["corners"][percept.shades].sum() * (sample["quality"] == LIGHT).sum()
    sides = _sides_of(percept) if 0 < shadows <= MOST_SHADOWS else ()
    size = float(arena["width"]), float(arena["height"])
    return _picture(sources.tobytes(), sides, *size, opaque, theme.variant())


def _sides_of(percept: Percept) -> tuple[Side, ...]:
    sides: list[Side] = []
    for row in percept.shades.tolist():
        block = percept.objects[row]
        outline, centre = percept.outlines[row, : block["corners"]], complex(block["x"], block["y"])
        corners = [centre + complex(*out_of_frame(block, x, y)) for x, y in outline.tolist()]
        sides += zip(corners, corners[1:] + corners[:1], strict=True)
    return tuple(sides)


@lru_cache(maxsize=4)
def _picture(
    sources: bytes, sides: Sequence[Side], width: float, height: float, opaque: bool, variant: str
) -> QImage:
    """The heat map of some sources, which are given as bytes so that it can be cached.

    A field is shown against a strength of 1, or against its peak if that is more.
    """
    x, y, intensity, falloff, quality, law = np.frombuffer(sources, np.float32).reshape(6, -1)
    finest = SHADED_COLUMNS if sides else COLUMNS
    fineness = np.clip((MOST_WORK / max(len(x), 1)) ** 0.5, FEWEST_COLUMNS, finest)
    columns, rows = (
        max(2, round(fineness * side / max(width, height))) for side in (width, height)
    )
    xs, ys = (((np.arange(n) + 0.5) / n - 0.5).astype(np.float32) for n in (columns, rows))
    inks, total = np.zeros((4, rows, columns), np.float32), np.zeros((rows, columns), np.float32)
    for number in np.unique(quality):
        own = quality == number
        across = np.square((width * xs - x[own, None]) / falloff[own, None])
        down = np.square((-height * ys - y[own, None]) / falloff[own, None])
        fields = _strengths(down[:, :, None] + across[:, None, :], law[own])
        if sides and number == LIGHT:
            for field, at in zip(fields, np.flatnonzero(own), strict=True):
                field *= _daylight(complex(x[at], y[at]), sides, width, height, columns, rows)
        field = np.einsum("s,syx->yx", intensity[own], fields)
        share = np.power(field / max(1.0, field.max()), 0.7)
        inks, total = inks + share * _rgba(QUALITIES[int(number)]), total + share
    inks *= STRONGEST_TINT / np.maximum(total, 1)
    if opaque:
        inks += (1 - inks[3] / 255) * _rgba("floor_white")
    pixels = np.ascontiguousarray(inks.transpose(1, 2, 0), np.uint8)
    image = QImage(pixels.data, columns, rows, QImage.Format.Format_RGBA8888_Premultiplied)
    fast = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    return image.convertToFormat(fast)


def _strengths(far2: Grid, laws: Grid) -> Grid:
    """Each source's field at an intensity of 1, from the squares of distance ÷ falloff."""
    fields: Grid = np.reciprocal(1 + far2)
    fields[laws == INVERSE_SQUARE] = 1 / np.maximum(far2[laws == INVERSE_SQUARE], 1 / BRIGHTEST)
    fields[laws == LINEAR] = np.maximum(0, 1 - 0.5 * np.sqrt(far2[laws == LINEAR]))
    return fields


def _daylight(
    light: complex, sides: Sequence[Side], width: float, height: float, columns: int, rows: int
) -> Grid:
    """The share of each cell that a light reaches past these sides."""
    mask = QImage(columns, rows, QImage.Format.Format_RGB32)
    mask.fill(Qt.GlobalColor.white)
    far = 2 * (width + height + abs(light))
    with QPainter(mask) as painter:
        painter.translate(columns / 2, rows / 2)
        painter.scale(columns / width, -rows / height)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        for a, b in sides:
            to_a, to_b = _unit(a - light), _unit(b - light)
            beyond = (light + far * way for way in (to_b, _unit(to_a + to_b), to_a))
            painter.drawPolygon([QPointF(each.real, each.imag) for each in (a, b, *beyond)])
    lit = np.frombuffer(mask.constBits(), np.uint8)[1::4].reshape(rows, columns) / np.float32(255)
    padded = np.pad(lit, 1, mode="edge")  # a blur hides the steps of its edges
    lit = padded[:-2] + padded[1:-1] + padded[2:]
    return ((lit[:, :-2] + lit[:, 1:-1] + lit[:, 2:]) / 9).astype(np.float32)


def _unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1.0)


def _rgba(role: str) -> Grid:
    colour = theme.colour(role)
    return np.array([colour.red(), colour.green(), colour.blue(), 255], np.float32)[:, None, None]
