"""Stamping many small shapes from cached pictures, which is far quicker than painting each."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from braitenberg.app import theme
from braitenberg.app.painting.shapes import placed
from braitenberg.nodes.runtime.kernel import Floats

LARGEST = 64
"""Screen pixels. Few fit in view that are bigger, so those are painted."""
Shape = Callable[..., None]


def stamp(
    painter: QPainter,
    xs: Floats,
    ys: Floats,
    reach: float,
    shape: Shape,
    looks: Sequence[tuple[Hashable, ...]],
) -> None:
    """At each place in view, show `shape(painter, *look)`, which keeps within `reach` of it."""
    to_pixels, device = painter.combinedTransform(), painter.device()
    scale, ratio = to_pixels.m11(), device.devicePixelRatioF()
    half = math.ceil(reach * scale)
    across, down = xs * scale + to_pixels.dx(), to_pixels.dy() - ys * scale
    width, height = device.width() * ratio, device.height() * ratio
    shown = np.flatnonzero(
        (across > -half) & (across < width + half) & (down > -half) & (down < height + half)
    )
    if 2 * half > LARGEST or painter.paintEngine().type() != QPaintEngine.Type.Raster:
        for at in shown.tolist():
            with placed(painter, xs[at], ys[at]):
                shape(painter, *looks[at])
        return
    painter.save()
    painter.setTransform(to_pixels.inverted()[0] * painter.transform())
    pictures = {
        look: _sprite(shape, look, half, round(scale, 2) or scale, theme.variant())
        for look in set(looks)
    }
    corners = np.rint(np.column_stack([across[shown], down[shown]]) - half).astype(int).tolist()
    for at, (x, y) in zip(shown.tolist(), corners, strict=True):
        painter.drawImage(x, y, pictures[looks[at]])
    painter.restore()


@lru_cache(maxsize=2048)
def _sprite(
    shape: Shape, look: tuple[Hashable, ...], half: int, scale: float, variant: str
) -> QImage:
    image = QImage(2 * half, 2 * half, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(QTransform(scale, 0, 0, scale, half, half))
        shape(painter, *look)
    return image
