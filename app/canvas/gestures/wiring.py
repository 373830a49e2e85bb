"""Drawing a wire from one port to another."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsPathItem

from braitenberg.app.canvas.geometry import Jack, jacks, wire_path
from braitenberg.app.canvas.gestures.gesture import Gesture, Pointer
from braitenberg.app.canvas.picking import cards_near, jack_point, nearest_jack
from braitenberg.app.look import theme
from braitenberg.vehicles.edits import Add, new_wire

if TYPE_CHECKING:
    from braitenberg.app.canvas.view import Canvas

SNAP = 18.0


class DrawWire(Gesture):
    hint = "Let go on a card to connect it. Esc cancels."

    def __init__(self, canvas: "Canvas", start: Pointer, jack: Jack) -> None:
        super().__init__(canvas, start)
        self._jack = jack
        self._line = QGraphicsPathItem()
        self._ring = QGraphicsEllipseItem(-9, -9, 18, 18)
        self._ring.setPen(theme.pen("text", 2))
        self._ring.hide()
        self.overlay(self._line)
        self.overlay(self._ring)

    def drag(self, pointer: Pointer) -> None:
        nodes, other = self.bench.vehicle.node_by_id, self._landing(pointer.point)
        fixed = jack_point(nodes[self._jack.end.node], self._jack)
        loose = jack_point(nodes[other.end.node], other) if other else pointer.point
        pen = theme.pen("text", 2)
        pen.setStyle(Qt.PenStyle.SolidLine if other else Qt.PenStyle.DashLine)
        self._line.setPen(pen)
        forward = self._jack.side == "output"
        self._line.setPath(wire_path(fixed, loose) if forward else wire_path(loose, fixed))
        self._ring.setPos(loose)
        self._ring.setVisible(other is not None)

    def drop(self, pointer: Pointer) -> None:
        if other := self._landing(pointer.point):
            ends = {self._jack.side: self._jack.end, other.side: other.end}
            wire = new_wire(self.bench.vehicle, ends["output"], ends["input"])
            if self.bench.apply(Add(wires=(wire,))):
                self.bench.select({wire.id})

    def click(self) -> None:
        self.bench.select({self._jack.end.node})

    def _landing(self, point: QPointF) -> Jack | None:
        for node in cards_near(self.canvas.schematic, point, SNAP):
            if node.id != self._jack.end.node:
                legal = [jack for jack in jacks(node) if jack.side != self._jack.side]
                return nearest_jack(node, legal, point)
        return None
