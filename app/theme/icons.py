"""Icons, in the theme's colours."""

from functools import cache

import qtawesome
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPainterPath, QTransform

from braitenberg.app import theme
from braitenberg.nodes.declare.part import PLUGIN_ICON, Part

GLYPH_SIZE = 96


def icon(name: str, role: str = "text") -> QIcon:
    result: QIcon = qtawesome.icon(name, color=theme.colour(role))
    return result


def paint_badge(painter: QPainter, box: QRectF, part: Part | None) -> None:
    """Paint a part's icon on a tile of its colour."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(theme.part_role(part)))
    painter.drawRoundedRect(box, 5, 5)
    # As an outline, which is sharp at any zoom and needs no font in an exported drawing.
    glyph = _glyph(part.icon if part else "mdi6.help")
    scale, middle = 0.78 * box.height() / GLYPH_SIZE, box.center()
    place = QTransform(scale, 0, 0, scale, middle.x(), middle.y())
    painter.fillPath(place.map(glyph), theme.colour("canvas"))


@cache
def _glyph(name: str) -> QPainterPath:
    try:
        font, letter = qtawesome.font(name.partition(".")[0], GLYPH_SIZE), qtawesome.charmap(name)
    except Exception:  # all that qtawesome raises when a plug-in names an icon that it lacks
        return _glyph(PLUGIN_ICON)
    path = QPainterPath()
    path.addText(0, 0, font, letter)
    return path.translated(-path.boundingRect().center())
