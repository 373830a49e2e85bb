"""Icons, in the theme's colours."""

from functools import cache
from pathlib import Path
from typing import Any

import qtawesome
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPainterPath, QTransform

from braitenberg.app import theme
from braitenberg.nodes.declare.part import PLUGIN_ICON, Part

GLYPH_SIZE = 96
PREFIX = "mdi6"


@cache
def _icon_font() -> Any:
    """Material Design's icons alone. By default qtawesome installs all its fonts on Windows."""
    folder = Path(qtawesome.__file__).with_name("fonts")
    font, names = (next(folder.glob(f"materialdesignicons6-*.{end}")) for end in ("ttf", "json"))
    return qtawesome.IconicFont((PREFIX, font.name, names.name, str(folder)))


def icon(name: str, role: str = "text") -> QIcon:
    result: QIcon = _icon_font().icon(name, color=theme.colour(role))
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
    icons, glyph = _icon_font(), str(name).removeprefix(f"{PREFIX}.")
    if glyph not in icons.charmap[PREFIX]:
        return _glyph(PLUGIN_ICON)
    font, letter = icons.font(PREFIX, GLYPH_SIZE), icons.charmap[PREFIX][glyph]
    path = QPainterPath()
    path.addText(0, 0, font, letter)
    return path.translated(-path.boundingRect().center())
