"""Dragging cards: ones that are on the canvas, and new ones from the palette."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from braitenberg.app.canvas.geometry import hull_outline, mount_at
from braitenberg.app.canvas.gestures.gesture import Gesture, Pointer
from braitenberg.nodes.elements import Node
from braitenberg.vehicles.edits import Add, Move, new_node
from braitenberg.vehicles.layout import usual_place
from braitenberg.vehicles.vehicle import Vehicle

if TYPE_CHECKING:
    from braitenberg.app.canvas.view import Canvas

SNAP = 12


class MoveCards(Gesture):
    hint = "Moving a card only tidies the drawing. Ctrl snaps to the grid; Esc cancels."

    def __init__(self, canvas: "Canvas", start: Pointer, id_: str) -> None:
        super().__init__(canvas, start)
        self._id = id_
        self._adding = start.shift or start.control
        self._was_selected = id_ in self.bench.selection
        if not self._was_selected:
            self.bench.select({id_} | (self.bench.selection if self._adding else set()))
        nodes = self.bench.vehicle.nodes
        self._from = {n.id: QPointF(*n.position) for n in nodes if n.id in self.bench.selection}

    def drag(self, pointer: Pointer) -> None:
        shift = pointer.point - self.start.point
        if pointer.control:
            held = self._from[self._id]
            shift = QPointF(((held + shift) / SNAP).toPoint()) * SNAP - held
        places = {id_: (at.x() + shift.x(), at.y() + shift.y()) for id_, at in self._from.items()}
        self.bench.attempt(Move(places))

    def click(self) -> None:
        if not self._adding:
            self.bench.select({self._id})
        elif self._was_selected:
            self.bench.select(self.bench.selection - {self._id})


def node_dropped_at(vehicle: Vehicle, type_: str, point: QPointF) -> Node:
    """Dropped on the hull, a sensor is mounted at that spot and a card moves clear of the ship."""
    node = new_node(vehicle, type_, (point.x(), point.y()))
    hull = hull_outline(vehicle.body).boundingRect().adjusted(-8, -8, 8, 8)
    if not hull.contains(point) or not node.part or node.part.group == "signals":
        return node
    if node.area:
        x, y = mount_at(point)
        node = replace(node, params={**node.params, "x": x, "y": y})
    return replace(node, position=usual_place(vehicle, node))


class PlacePart(Gesture):
    hint = "Let go to place it. Dropped on the hull, a sensor is mounted at that spot."

    def __init__(self, canvas: "Canvas", start: Pointer, type_: str) -> None:
        super().__init__(canvas, start)
        self._type = type_
        self._id = ""

    def drag(self, pointer: Pointer) -> None:
        if self.canvas.viewport().rect().contains(pointer.pixel.toPoint()):
            node = node_dropped_at(self.bench.document.settled, self._type, pointer.point)
            self._id = node.id if self.bench.attempt(Add((node,))) else ""
        else:
            self._id = ""
            self.bench.document.discard()

    def drop(self, pointer: Pointer) -> None:
        super().drop(pointer)
        if self._id:
            self.bench.select({self._id}, reveal=True)
            self.canvas.setFocus()
