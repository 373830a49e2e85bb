"""Painting a grid of centimetres on the table, by which a real one can be laid out."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from braitenberg.app import theme
from braitenberg.nodes.declare.bodies import PX_PER_CM

CLOSEST_LINES, CLOSEST_FIGURES = 14, 56
"""In the screen's pixels."""


def round_step(least: float) -> float:
    """The least of 1, 2, 5, 10, 20 and so on that is at least this."""
    power = 10.0 ** math.floor(math.log10(max(least, 1.0)))
    return next(power * size for size in (1, 2, 5, 10) if power * size >= least)


def paint_centimetres(painter: QPainter, table: QRectF, scale: float) -> None:
    """The figures count from the middle, as the inspector's places do."""
    seen = table & painter.clipBoundingRect() if painter.hasClipping() else table
    every = 10 ** math.ceil(math.log10(max(CLOSEST_LINES / scale / PX_PER_CM, 1.0))) * PX_PER_CM
    painter.setPen(theme.pen("dim", 0, 0.22))
    painter.drawLines(
        [QLineF(x, seen.top(), x, seen.bottom()) for x in _steps(seen.left(), seen.right(), every)]
        + [
            QLineF(seen.left(), y, seen.right(), y)
            for y in _steps(seen.top(), seen.bottom(), every)
        ]
    )
    every = round_step(CLOSEST_FIGURES / scale / PX_PER_CM) * PX_PER_CM
    painter.save()
    painter.scale(1 / scale, 1 / scale)
    painter.setFont(theme.font(theme.SMALL))
    painter.setPen(theme.colour("text", 0.7))
    for x in _steps(seen.left() + 30 / scale, seen.right() - 30 / scale, every):
        text = f"{x / PX_PER_CM:g}".replace("-", "−") + " cm" * (x == 0)
        half = painter.fontMetrics().horizontalAdvance(text) / 2
        painter.drawText(QPointF(x * scale - half, seen.bottom() * scale - 8), text)
    for y in _steps(seen.top() + 34 / scale, seen.bottom() - 24 / scale, every):
        text = f"{0 - y / PX_PER_CM:g}".replace("-", "−")
        painter.drawText(QPointF(seen.left() * scale + 8, y * scale + 4), text)
    painter.restore()


def _steps(first: float, last: float, step: float) -> list[float]:
    return [at * step for at in range(math.ceil(first / step), math.floor(last / step) + 1)]
