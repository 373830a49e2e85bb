"""Painting the floor from the very cells that sensors read, in the theme's black and white."""

import math
from typing import Any

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from braitenberg.app import theme
from braitenberg.nodes.runtime.kernel import Table
from braitenberg.nodes.runtime.percept import WHITE, Percept

KEPT = 6
_pictures: dict[tuple[int, int, str], tuple[Table, QImage]] = {}
"""By the cells' identity, so each holds on to its cells."""
_latest: list[Any] = [None, 0]


def has_floor(percept: Percept) -> bool:
    """Whether the floor is anything but plain white."""
    return bool(percept.floor.size or percept.arena["bare"] != 1)


def floor_number(percept: Percept) -> int:
    """A number that is the same for as long as the floor's paint is."""
    if _latest[0] is not percept.floor:
        _latest[:] = percept.floor, _latest[1] + 1
    return int(_latest[1])


def paint_floor(painter: QPainter, percept: Percept, table: QRectF, scale: float) -> None:
    arena, levels = percept.arena, percept.floor
    painter.fillRect(table, _grey(round(255 * float(arena["bare"]))))
    if levels.size:
        cell = float(arena["floor_cell"])
        (rows, columns), left, bottom = levels.shape, arena["floor_left"], arena["floor_bottom"]
        shrink = 2 ** max(0, math.floor(-math.log2(cell * scale * 1.4)))
        box = QRectF(left, -bottom - rows * cell, columns * cell, rows * cell)
        painter.drawImage(box, _picture(levels, shrink))


def _grey(level: int) -> QColor:
    return theme.blend("floor_white", "floor_black", level / 255)


def _picture(levels: Table, shrink: int) -> QImage:
    """The cells, averaged in squares of this side, since Qt would only pick some of them."""
    key = (id(levels), shrink, theme.variant())
    if key not in _pictures:
        if len(_pictures) >= KEPT:
            del _pictures[next(iter(_pictures))]
        grey = Image.fromarray(((levels[::-1] + 100) // (WHITE // 255)).astype("uint8"))
        grey = grey.resize([math.ceil(side / shrink) for side in grey.size], Image.Resampling.BOX)
        pixels = grey.tobytes()
        image = QImage(pixels, grey.width, grey.height, grey.width, QImage.Format.Format_Indexed8)
        image.setColorTable([_grey(level).rgb() for level in range(256)])
        _pictures[key] = levels, image.convertToFormat(QImage.Format.Format_RGB32)
    return _pictures[key][1]
