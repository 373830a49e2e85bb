"""Icons, in the theme's colours."""

import qtawesome
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter

from braitenberg.app.look import theme
from braitenberg.nodes.part import Part


def icon(name: str, role: str = "text") -> QIcon:
    result: QIcon = qtawesome.icon(name, color=theme.colour(role))
    return result


def paint_badge(painter: QPainter, box: QRectF, part: Part | None) -> None:
    """A part's icon on a tile of its colour."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(theme.part_role(part)))
    painter.drawRoundedRect(box, 5, 5)
    icon(part.icon if part else "mdi6.help", "canvas").paint(
        painter, box.adjusted(2, 2, -2, -2).toRect()
    )
