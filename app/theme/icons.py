"""Icons, in the theme's colours."""

from functools import cache
from pathlib import Path
from typing import Any

import qtawesome
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPainterPath, QPixmap, QTransform

from braitenberg.app import theme
from braitenberg.app.theme.colours import tile_colours
from braitenberg.nodes.declare.part import PLUGIN_ICON, Part

GLYPH_SIZE = 96
PREFIX = "mdi6"
SIZES = (16, 20, 32, 40)


@cache
def _icon_font() -> Any:
    """Material Design's icons alone. By default qtawesome installs all its fonts on Windows."""
    folder = Path(qtawesome.__file__).with_name("fonts")
    font, names = (next(folder.glob(f"materialdesignicons6-*.{end}")) for end in ("ttf", "json"))
    return qtawesome.IconicFont((PREFIX, font.name, names.name, str(folder)))


def icon(name: str, role: str = "text") -> QIcon:
    return _icon(name, role, theme.variant())


@cache
def _icon(name: str, role: str, variant: str) -> QIcon:
    """An icon made of pictures, since qtawesome's own are drawn afresh at every paint."""
    drawn = _icon_font().icon(
        name, color=theme.colour(role), color_disabled=theme.blend("dim", "panel", 0.45)
    )
    result = QIcon()
    for mode in (QIcon.Mode.Normal, QIcon.Mode.Disabled):
        for size in SIZES:
            result.addPixmap(drawn.pixmap(QSize(size, size), 1.0, mode), mode)
    return result


def paint_badge(painter: QPainter, box: QRectF, part: Part | None) -> None:
    """Paint a part's icon on a tile of its colour."""
    paint_tile(painter, box, part.icon if part else "mdi6.help", theme.part_role(part))


@cache
def tile_icon(name: str, role: str) -> QIcon:
    picture = QPixmap(GLYPH_SIZE, GLYPH_SIZE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_tile(painter, QRectF(picture.rect()), name, role)
    return QIcon(picture)


def paint_tile(painter: QPainter, box: QRectF, name: str, role: str) -> None:
    ground, ink = tile_colours(role)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ground)
    painter.drawRoundedRect(box, 0.22 * box.height(), 0.22 * box.height())
    # As an outline, which is sharp at any zoom and needs no font in an exported drawing.
    glyph = _glyph(name)
    scale, middle = 0.74 * box.height() / GLYPH_SIZE, box.center()
    place = QTransform(scale, 0, 0, scale, middle.x(), middle.y())
    painter.fillPath(place.map(glyph), ink)


@cache
def _glyph(name: str) -> QPainterPath:
    icons, glyph = _icon_font(), str(name).removeprefix(f"{PREFIX}.")
    if glyph not in icons.charmap[PREFIX]:
        return _glyph(PLUGIN_ICON)
    font, letter = icons.font(PREFIX, GLYPH_SIZE), icons.charmap[PREFIX][glyph]
    path = QPainterPath()
    path.addText(0, 0, font, letter)
    return path.translated(-path.boundingRect().center())
