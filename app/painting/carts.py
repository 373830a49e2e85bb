"""Painting carts: one in full, or a crowd quickly."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from braitenberg.app import theme
from braitenberg.app.painting.shapes import placed, vehicle_size
from braitenberg.app.painting.sprites import stamp
from braitenberg.nodes.declare.bodies import CART, PX_PER_CM, Body
from braitenberg.nodes.runtime.kernel import Table

NOSE = QPolygonF([QPointF(0, -8), QPointF(4.5, -1), QPointF(-4.5, -1)])
MANY_CARTS = 24
"""Beyond this, carts are stamped at their true size, and their trails are shorter."""
MARGIN, TURNS = 5.0, 72


@lru_cache(maxsize=64)
def shapes_of(body: Body) -> tuple[QPolygonF, list[QRectF]]:
    """Its hull and its wheels."""
    wheels = [QRectF(x, -y, wide, long) for x, y, wide, long in body.wheels]
    return QPolygonF([QPointF(x, -y) for x, y in body.hull]), wheels


def paint_cart(painter: QPainter, colour: QColor, body: Body = CART) -> None:
    hull, wheels = shapes_of(body)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(hull)
    painter.setBrush(theme.colour("floor_black"))
    painter.drawRects(wheels)
    painter.setBrush(theme.colour("on_accent"))
    painter.drawPolygon(NOSE)


def paint_carts(
    painter: QPainter, carts: Table, colours: Sequence[QColor], body: Body, size: float | None
) -> None:
    """Paint carts of one body at so many times their size, or with no `size` as a crowd."""
    if size is None:
        turns = (np.rint(carts["heading"] * (TURNS / 360)).astype(int) % TURNS).tolist()
        own = None if body is CART else body  # which is far quicker to look up
        looks = [(colour.rgb(), turn, own) for colour, turn in zip(colours, turns, strict=True)]
        reach = max(body.size, body.wheel_base) * PX_PER_CM / 2 + MARGIN
        stamp(painter, carts["x"], carts["y"], reach, _paint_turned, looks)
        return
    for cart, colour in zip(carts, colours, strict=True):
        with placed(painter, cart["x"], cart["y"], cart["heading"], size):
            paint_cart(painter, colour, body)


def cart_size(count: int, scale: float, body: Body) -> float:
    """How many times its true size a cart is painted. A crowd or a real robot is not enlarged."""
    return vehicle_size(scale) if count <= MANY_CARTS and body is CART else 1.0


def _paint_turned(painter: QPainter, rgb: int, turn: int, body: Body | None) -> None:
    painter.rotate(-turn * 360 / TURNS)
    paint_cart(painter, QColor(rgb), body or CART)
