"""What all gestures share. One gesture is at most one undo step."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QGraphicsItem

from braitenberg.app.canvas import layers

if TYPE_CHECKING:
    from braitenberg.app.canvas.view import Canvas


class Pointer(NamedTuple):
    point: QPointF
    """In the scene."""
    pixel: QPointF
    """In the view."""
    modifiers: Qt.KeyboardModifier

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)

    @property
    def control(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ControlModifier)

    @property
    def alt(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.AltModifier)


class Gesture:
    hint = ""

    def __init__(self, canvas: "Canvas", start: Pointer) -> None:
        self.canvas, self.bench, self.start = canvas, canvas.bench, start
        self.dragged = False
        self._overlays: list[QGraphicsItem] = []

    def drag(self, pointer: Pointer) -> None:
        """The pointer has moved, and is far enough from the press for this to be no click."""

    def drop(self, pointer: Pointer) -> None:
        self.bench.document.keep()

    def click(self) -> None:
        """The button came up where it went down."""

    def cancel(self) -> None:
        self.bench.document.discard()

    def overlay(self, item: QGraphicsItem) -> None:
        """Show an item for as long as the gesture lasts."""
        item.setZValue(layers.GESTURES)
        self.canvas.schematic.addItem(item)
        self._overlays.append(item)

    def clean_up(self) -> None:
        while self._overlays:
            self.canvas.schematic.removeItem(self._overlays.pop())
