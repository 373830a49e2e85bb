"""A vehicle's schematic as an SVG or PNG picture."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from braitenberg.app import theme
from braitenberg.app.painting.picture_file import write_picture
from braitenberg.app.panels.canvas.drawing.schematic import Schematic
from braitenberg.nodes.declare.problems import errors_in
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.model.circuit_view import view_of
from braitenberg.vehicles.model.vehicle import Vehicle

WIRE_LEVEL = 3


def export_picture(vehicle: Vehicle, path: Path, scope: str = "", hull: bool = True) -> None:
    """Write the wiring, or one circuit's, with no live values and in the present theme."""
    schematic = Schematic(live=False)
    schematic.set_hull_shown(hull)
    faults = () if scope else errors_in(diagnose(vehicle, vehicle.graph()))
    schematic.show(view_of(vehicle, scope), frozenset(), faults, theme.node_roles(vehicle.nodes))
    for wire in schematic.wires.values():
        wire.light(0 if wire.wire.muted else WIRE_LEVEL)
    for item in schematic.items():
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def paint(painter: QPainter, box: QRectF) -> None:
        schematic.paint_hull(painter)
        schematic.render(painter, box, box)

    try:
        write_picture(path, schematic.vehicle.name, schematic.extent(whole_fields=True), paint)
    finally:
        schematic.wipe()
