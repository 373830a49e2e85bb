"""A vehicle's schematic as an SVG or PNG picture."""

import math
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsItem

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing.schematic import Schematic
from braitenberg.app.theme.safe_text import elided
from braitenberg.nodes.declare.problems import InputError, errors_in
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.io.storage import atomic_write
from braitenberg.vehicles.model.circuit_view import CircuitView, view_of
from braitenberg.vehicles.model.vehicle import Vehicle

MARGIN, HEADING = 28, 34
PNG_SCALE, PNG_LONGEST = 2.0, 8000
WIRE_LEVEL = 3


def picture_kind(path: Path) -> str:
    if path.suffix.lower() not in (".svg", ".png"):
        raise InputError("a picture's name must end in .svg or .png", str(path))
    return path.suffix.lower()


def export_picture(vehicle: Vehicle, path: Path) -> None:
    """Write the wiring, or one circuit's, with no live values and in the present theme."""
    draw = _svg if picture_kind(path) == ".svg" else _png
    schematic = Schematic(live=False)
    if isinstance(vehicle, CircuitView):
        schematic.show(vehicle, frozenset(), ())
    else:
        faults = errors_in(diagnose(vehicle, vehicle.graph()))
        schematic.show(view_of(vehicle, ""), frozenset(), faults)
    for wire in schematic.wires.values():
        wire.light(0 if wire.wire.muted else WIRE_LEVEL)
    for item in schematic.items():
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    box = schematic.extent().adjusted(-MARGIN, -MARGIN - HEADING, MARGIN, MARGIN)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    data = draw(schematic, QRectF(box.toAlignedRect()), buffer)
    schematic.wipe()
    with atomic_write(path) as file:
        file.write(data)


def _svg(schematic: Schematic, box: QRectF, buffer: QBuffer) -> bytes:
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(box.size().toSize())
    generator.setViewBox(box.translated(-box.topLeft()))
    generator.setTitle(elided(schematic.vehicle.name, theme.font(), 2000))
    generator.setDescription("A Braitenberg vehicle")
    _paint(generator, schematic, box, 1.0)
    text = bytes(buffer.data().data())
    return text.replace(b'font-family="Inter"', b'font-family="Inter, Arial, sans-serif"')


def _png(schematic: Schematic, box: QRectF, buffer: QBuffer) -> bytes:
    scale = min(PNG_SCALE, PNG_LONGEST / max(box.width(), box.height()))
    size = QSize(math.ceil(box.width() * scale), math.ceil(box.height() * scale))
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(theme.colour("canvas"))
    _paint(image, schematic, box, scale)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _paint(device: QPaintDevice, schematic: Schematic, box: QRectF, scale: float) -> None:
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        painter.translate(-box.topLeft())
        painter.fillRect(box, theme.colour("canvas"))
        schematic.paint_hull(painter)
        schematic.render(painter, box, box)
        font = theme.font(16, bold=True)
        painter.setFont(font)
        painter.setPen(theme.colour("text"))
        name = elided(schematic.vehicle.name, font, box.width() - 2 * MARGIN)
        painter.drawText(round(box.left()) + MARGIN, round(box.top()) + HEADING, name)
