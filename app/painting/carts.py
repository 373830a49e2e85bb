"""Painting carts: one in full, or a crowd quickly."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from braitenberg.app import theme
from braitenberg.app.painting.shapes import placed, vehicle_size
from braitenberg.app.painting.sprites import stamp
from braitenberg.nodes.declare.bodies import CART
from braitenberg.nodes.runtime.kernel import Table

HULL = QPolygonF([QPointF(x, -y) for x, y in CART.hull])
NOSE = QPolygonF([QPointF(0, -8), QPointF(4.5, -1), QPointF(-4.5, -1)])
WHEELS = [QRectF(x, -y, wide, long) for x, y, wide, long in CART.wheels]
MANY_CARTS = 24
"""Beyond this, carts are stamped at their true size, and their trails are shorter."""
REACH, TURNS = 16.0, 72


def paint_cart(painter: QPainter, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(HULL)
    painter.setBrush(theme.colour("floor_black"))
    painter.drawRects(WHEELS)
    painter.setBrush(theme.colour("on_accent"))
    painter.drawPolygon(NOSE)


def paint_carts(painter: QPainter, carts: Table, colours: Sequence[QColor], scale: float) -> None:
    if len(carts) > MANY_CARTS:
        turns = (np.rint(carts["heading"] * (TURNS / 360)).astype(int) % TURNS).tolist()
        looks = list(zip((colour.rgb() for colour in colours), turns, strict=True))
        stamp(painter, carts["x"], carts["y"], REACH, _paint_turned, looks)
        return
    for cart, colour in zip(carts, colours, strict=True):
        with placed(painter, cart["x"], cart["y"], cart["heading"], cart_size(len(carts), scale)):
            paint_cart(painter, colour)


def cart_size(count: int, scale: float) -> float:
    """How many times its true size a cart is painted. A crowd must not seem to overlap."""
    return vehicle_size(scale) if count <= MANY_CARTS else 1.0


def _paint_turned(painter: QPainter, rgb: int, turn: int) -> None:
    painter.rotate(-turn * 360 / TURNS)
    paint_cart(painter, QColor(rgb))
