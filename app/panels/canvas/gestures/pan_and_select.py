"""Gestures that change what is seen or selected, and never the vehicle."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QGraphicsRectItem

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing.picking import wires_crossing
from braitenberg.app.panels.canvas.gestures.gesture import Gesture
from braitenberg.app.panels.canvas.gestures.gesture_view import GestureView
from braitenberg.app.state.views.canvas import Pointer


class Pan(Gesture):
    """A drag that moves the view."""

    def __init__(self, canvas: GestureView, start: Pointer) -> None:
        super().__init__(canvas, start)
        self._last = start.pixel

    def drag(self, pointer: Pointer) -> None:
        self.canvas.pan(pointer.pixel - self._last)
        self._last = pointer.pixel


class PanOrAsk(Pan):
    """A pan by the right button, whose click asks for the menu of what is under it."""

    def click(self) -> None:
        hit = self.canvas.hit_at(self.start.point)
        if hit.id not in self.state.selection.ids:
            self.state.selection.select({hit.id} if hit.kind != "field" else ())
        self.canvas.ask_for_menu(self.start.pixel)


class BoxSelect(Gesture):
    """A drag that selects what its box touches.

    Without a drag, this selects the wire or field that was clicked, or nothing.
    """

    hint = "A box that touches no card selects wires. Shift adds to the selection."

    def __init__(self, canvas: GestureView, start: Pointer, clicked: str) -> None:
        super().__init__(canvas, start)
        self._clicked = {clicked} if clicked else set()
        self._before = self.state.selection.ids
        self._kept = self._before if start.shift or start.control else frozenset()
        self._band = QGraphicsRectItem()
        self._band.setPen(theme.pen("accent", 0))
        self._band.setBrush(theme.colour("accent", 0.12))

    def drag(self, pointer: Pointer) -> None:
        if self._band.scene() is None:
            self.overlay(self._band)
        box = QRectF(self.start.point, pointer.point).normalized()
        self._band.setRect(box)
        schematic = self.canvas.schematic
        inside = {id_ for id_, card in schematic.cards.items() if card.box.intersects(box)}
        inside |= {
            i for i, note in schematic.notes.items() if note.sceneBoundingRect().intersects(box)
        }
        corners = QPolygonF(box)
        self.state.selection.select(self._kept | (inside or wires_crossing(schematic, corners)))

    def click(self) -> None:
        self.state.selection.select(self._kept ^ self._clicked)

    def cancel(self) -> None:
        self.state.selection.select(self._before)
