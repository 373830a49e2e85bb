"""Saving whatever can be painted as an SVG or PNG file."""

import math
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from braitenberg.app import theme
from braitenberg.app.theme.safe_text import elided
from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.io.storage import atomic_write

MARGIN, HEADING = 28, 34
PNG_SCALE, PNG_LONGEST = 2.0, 8000


def picture_kind(path: Path) -> str:
    if path.suffix.lower() not in (".svg", ".png"):
        raise InputError("a picture's name must end in .svg or .png", str(path))
    return path.suffix.lower()


def write_picture(
    path: Path, title: str, extent: QRectF, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Write what `paint` draws within `extent`, under a title. It is given the whole page's box."""
    box = QRectF(extent.adjusted(-MARGIN, -MARGIN - HEADING, MARGIN, MARGIN).toAlignedRect())

    def paint_page(device: QPaintDevice, scale: float) -> None:
        with QPainter(device) as painter:
            painter.scale(scale, scale)
            painter.translate(-box.topLeft())
            painter.fillRect(box, theme.colour("canvas"))
            paint(painter, box)
            font = theme.font(16, bold=True)
            painter.setFont(font)
            painter.setPen(theme.colour("text"))
            name = elided(title, font, box.width() - 2 * MARGIN)
            painter.drawText(round(box.left()) + MARGIN, round(box.top()) + HEADING, name)

    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if picture_kind(path) == ".svg":
        paint_page(_svg_generator(buffer, box, title), 1.0)
        named = b'font-family="Inter"', b'font-family="Inter, Arial, sans-serif"'
        data = bytes(buffer.data().data()).replace(*named)
    else:
        scale = min(PNG_SCALE, PNG_LONGEST / max(box.width(), box.height()))
        size = QSize(math.ceil(box.width() * scale), math.ceil(box.height() * scale))
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(theme.colour("canvas"))
        paint_page(image, scale)
        QImageWriter(buffer, b"png").write(image)
        data = bytes(buffer.data().data())
    with atomic_write(path) as file:
        file.write(data)


def _svg_generator(buffer: QBuffer, box: QRectF, title: str) -> QSvgGenerator:
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(box.size().toSize())
    generator.setViewBox(box.translated(-box.topLeft()))
    generator.setTitle(elided(title, theme.font(), 2000))
    generator.setDescription("A Braitenberg vehicle")
    return generator
