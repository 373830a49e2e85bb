"""Dragging cards: ones that are on the canvas, and new ones from the palette."""

from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from braitenberg.app.panels.canvas.drawing.geometry import card_rect, hull_outline, mount_at
from braitenberg.app.panels.canvas.drawing.picking import cards_near, wire_at
from braitenberg.app.panels.canvas.gestures.gesture import Gesture
from braitenberg.app.panels.canvas.gestures.gesture_view import GestureView
from braitenberg.app.state.views.canvas import Pointer
from braitenberg.app.theme.key_names import ALT, CTRL
from braitenberg.nodes.graph.elements import Node
from braitenberg.vehicles.edits.basic import Add, Move, Remove
from braitenberg.vehicles.edits.edit import CompoundEdit, Edit, new_node
from braitenberg.vehicles.edits.grouping import Embed
from braitenberg.vehicles.edits.part_type import ChangePartType, can_change_type
from braitenberg.vehicles.edits.rewiring import Splice
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.gallery import gallery_path
from braitenberg.vehicles.io.vehicle_file import read_vehicle
from braitenberg.vehicles.layout.placement import default_place
from braitenberg.vehicles.model.vehicle import Vehicle

SNAP = 12
WIRE_REACH = 22.0


class CarryCard(Gesture):
    """The base of the drags that carry a card.

    A card with no wires can be let go in a wire, or on a card that it then replaces.
    """

    instead: Edit | None = None
    chosen = ""
    """What to select afterwards."""

    def decline(self) -> None:
        self.instead, self.chosen = None, ""
        self.mark(None)

    def offer(self, node: Node, point: QPointF, arrive: Edit, leave: Edit | None) -> Edit | None:
        """What letting go here would do instead of `arrive`. `leave` takes the card away."""
        schematic, vehicle = self.canvas.schematic, self.state.documents.settled
        for other in cards_near(schematic, point):
            if node.part and other.id != node.id and other.id in vehicle.ids:
                if not can_change_type(vehicle.node_by_id[other.id], node.type):
                    break
                outline = QPainterPath()
                outline.addRoundedRect(card_rect(other), 8, 8)
                self.mark(outline)
                self.state.messages.hint(
                    f"Let go to make {other.title} a {node.part.title}, with its wires."
                )
                self.chosen = other.id
                change = ChangePartType(other.id, node.type)
                return CompoundEdit([change, leave]) if leave else change
        self.chosen = node.id
        if node.part and node.part.passes_through:
            wire = wire_at(schematic, QPointF(*node.position), WIRE_REACH, vehicle.wire_by_id)
            if wire:
                self.mark(schematic.wires[wire].route)
                self.state.messages.hint(f"Let go to put it into this wire. {ALT} prevents that.")
                return CompoundEdit([arrive, Splice(node.id, wire)], f"Insert {node.title}")
        return None

    def drop(self, pointer: Pointer) -> None:
        if self.instead:
            self.state.documents.discard_attempt()
            self.state.documents.apply(self.instead)
        else:
            super().drop(pointer)
        if self.chosen:
            self.state.selection.select({self.chosen}, reveal=True)


class MoveCards(CarryCard):
    """A drag that moves the selected cards and notes."""

    hint = f"Moving a card only tidies the drawing. {CTRL} snaps to the grid; Esc cancels."

    def __init__(self, canvas: GestureView, start: Pointer, id_: str) -> None:
        super().__init__(canvas, start)
        self._id = id_
        self._adding = start.shift or start.control
        self._was_selected = id_ in self.state.selection.ids
        if not self._was_selected:
            self.state.selection.select(
                {id_} | (self.state.selection.ids if self._adding else set())
            )
        vehicle, selection = self.state.vehicle, self.state.selection.ids
        self._from = {i: QPointF(*place) for i, place in vehicle.places.items() if i in selection}
        wired = any(id_ in (wire.source.node, wire.target.node) for wire in vehicle.wires)
        self._loose = len(self._from) == 1 and id_ in vehicle.node_by_id and not wired

    def drag(self, pointer: Pointer) -> None:
        shift = pointer.point - self.start.point
        if pointer.control:
            held = self._from[self._id]
            shift = QPointF(((held + shift) / SNAP).toPoint()) * SNAP - held
        move = Move({i: (at.x() + shift.x(), at.y() + shift.y()) for i, at in self._from.items()})
        self.state.documents.attempt(move)
        self.decline()
        if self._loose and not pointer.alt:
            node, leave = self.state.vehicle.node_by_id[self._id], Remove(frozenset({self._id}))
            self.instead = self.offer(node, pointer.point, move, leave)

    def click(self) -> None:
        if not self._adding:
            self.state.selection.select({self._id})
        elif self._was_selected:
            self.state.selection.select(self.state.selection.ids - {self._id})


def node_dropped_at(vehicle: Vehicle, type_: str, point: QPointF) -> Node:
    """The new node for a part that is dropped at a point.

    Dropped on the hull, a sensor is mounted at that spot and a card moves clear of the ship.
    """
    node = new_node(vehicle, type_, (point.x(), point.y()))
    hull = hull_outline(vehicle.built_body).boundingRect().adjusted(-8, -8, 8, 8)
    if not hull.contains(point) or not node.part or node.part.group == "signals":
        return node
    if node.area:
        x, y = mount_at(point)
        node = replace(node, params={**node.params, "x": x, "y": y})
    return replace(node, position=default_place(vehicle, node))


class PlacePart(CarryCard):
    """A drag that brings a new part from the palette."""

    hint = "Let go to place it: on the hull to mount it, in a wire to insert it, or on its like."

    def __init__(self, canvas: GestureView, start: Pointer, type_: str) -> None:
        super().__init__(canvas, start)
        self._type = type_

    def drag(self, pointer: Pointer) -> None:
        self.decline()
        if not self.canvas.viewport().rect().contains(pointer.pixel.toPoint()):
            self.state.documents.discard_attempt()
            return
        node = node_dropped_at(self.state.documents.settled, self._type, pointer.point)
        if self.state.documents.attempt(Add((node,))):
            self.chosen = node.id
            if not pointer.alt:
                self.instead = self.offer(node, pointer.point, Add((node,)), None)

    def drop(self, pointer: Pointer) -> None:
        super().drop(pointer)
        self.canvas.setFocus()


class PlaceInstinct(Gesture):
    """A drag that brings a gallery vehicle from the palette, as a circuit."""

    hint = "Let go to put a copy of this vehicle into yours, as an instinct."

    def __init__(self, canvas: GestureView, start: Pointer, name: str) -> None:
        super().__init__(canvas, start)
        self._other = read_vehicle(gallery_path(name))

    def drag(self, pointer: Pointer) -> None:
        if self.canvas.viewport().rect().contains(pointer.pixel.toPoint()):
            place = (pointer.point.x(), pointer.point.y())
            self.state.documents.attempt(
                WithinCircuit(None, Embed(self._other, place, self.state.tab.scope))
            )
        else:
            self.state.documents.discard_attempt()

    def drop(self, pointer: Pointer) -> None:
        added = self.state.vehicle.ids - self.state.documents.settled.ids
        super().drop(pointer)
        self.state.selection.select(added, reveal=True)
        self.canvas.setFocus()
