"""Conversions between headings and points on the screen, where y runs down and 0° is up."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from braitenberg.nodes.sensing.area import direction


def toward(heading: float, length: float) -> QPointF:
    """The point that lies so far from the origin at a heading."""
    x, y = direction(heading)
    return QPointF(x * length, -y * length)


def heading_of(offset: QPointF) -> float:
    return math.degrees(math.atan2(-offset.x(), -offset.y()))


def length_of(offset: QPointF) -> float:
    return math.hypot(offset.x(), offset.y())


def sector_path(heading: float, spread: float, length: float) -> QPainterPath:
    """The outline of a slice of a disc, with its tip at the origin and y down."""
    box, path = QRectF(-length, -length, 2 * length, 2 * length), QPainterPath()
    if spread >= 360:
        path.addEllipse(box)
    else:
        path.arcTo(box, 90 + heading - spread / 2, spread)
        path.closeSubpath()
    return path
