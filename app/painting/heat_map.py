"""The table's fields as a picture, each quality in its own colour."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from braitenberg.app import theme
from braitenberg.nodes.runtime.kernel import Table
from braitenberg.nodes.runtime.percept import QUALITIES

COLUMNS, FEWEST_COLUMNS = 192, 48
MOST_WORK = 250_000
"""Cells times sources."""
STRONGEST_TINT = 0.62


def heat_map(things: Table, width: float, height: float) -> QImage:
    shining = things[(things["intensity"] > 0) & (things["kind"] != 0)]
    keys = ("x", "y", "intensity", "falloff", "quality")
    sources = np.array([shining[key] for key in keys], np.float32)
    return _picture(sources.tobytes(), width, height, theme.variant())


@lru_cache(maxsize=4)
def _picture(sources: bytes, width: float, height: float, variant: str) -> QImage:
    """The heat map of some sources, which are given as bytes so that it can be cached.

    A field is shown against a strength of 1, or against its peak if that is more.
    """
    x, y, intensity, falloff, quality = np.frombuffer(sources, np.float32).reshape(5, -1)
    fineness = np.clip((MOST_WORK / max(len(x), 1)) ** 0.5, FEWEST_COLUMNS, COLUMNS)
    columns, rows = (
        max(2, round(fineness * side / max(width, height))) for side in (width, height)
    )
    xs, ys = (((np.arange(n) + 0.5) / n - 0.5).astype(np.float32) for n in (columns, rows))
    ground = _rgb("space")
    inks, total = np.zeros((rows, columns, 3), np.float32), np.zeros((rows, columns, 1), np.float32)
    for number in np.unique(quality):
        own = quality == number
        across = np.square((width * xs - x[own, None]) / falloff[own, None])
        down = 1 + np.square((-height * ys - y[own, None]) / falloff[own, None])
        dimming = down[:, :, None] + across[:, None, :]
        field = np.divide(intensity[own, None, None], dimming, out=dimming).sum(axis=0)
        share = np.power(field / max(1.0, field.max()), 0.7)[..., None]
        inks, total = inks + share * (_rgb(QUALITIES[int(number)]) - ground), total + share
    pixels = np.ascontiguousarray(ground + STRONGEST_TINT * inks / np.maximum(total, 1), np.uint8)
    image = QImage(pixels.data, columns, rows, 3 * columns, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def _rgb(role: str) -> NDArray[np.float32]:
    colour = theme.colour(role)
    return np.array([colour.red(), colour.green(), colour.blue()], np.float32)
