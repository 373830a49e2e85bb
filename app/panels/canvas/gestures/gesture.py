"""What all gestures share. One gesture is at most one undo step."""

from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.panels.canvas.gestures.gesture_view import GestureView
from braitenberg.app.state.views.canvas import Pointer


class Gesture:
    """One press of a mouse button on the canvas, up to its release."""

    hint = ""

    def __init__(self, canvas: GestureView, start: Pointer) -> None:
        self.canvas, self.state, self.start = canvas, canvas.state, start
        self.dragged = False
        self._mark: QGraphicsPathItem | None = None
        self._overlays: list[QGraphicsItem] = []

    def drag(self, pointer: Pointer) -> None:
        """Follow the pointer, once it is far enough from the press for this to be no click."""

    def drop(self, pointer: Pointer) -> None:
        self.state.documents.keep_attempt()

    def click(self) -> None:
        """Act on a button that came up where it went down."""

    def cancel(self) -> None:
        self.state.documents.discard_attempt()

    def overlay(self, item: QGraphicsItem) -> None:
        """Show an item for as long as the gesture lasts."""
        item.setZValue(z_order.GESTURES)
        self.canvas.schematic.addItem(item)
        self._overlays.append(item)

    def mark(self, path: QPainterPath | None, role: str = "accent") -> None:
        """Pick out what letting go would act on."""
        if self._mark is None:
            self._mark = QGraphicsPathItem()
            self.overlay(self._mark)
        self._mark.setPen(theme.pen(role, 6, 0.6))
        self._mark.setPath(QPainterPath() if path is None else path)

    def clean_up(self) -> None:
        while self._overlays:
            self.canvas.schematic.removeItem(self._overlays.pop())
