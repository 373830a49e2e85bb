"""What all gestures share. One gesture is at most one undo step."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order

if TYPE_CHECKING:
    from braitenberg.app.panels.canvas.canvas import Canvas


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
    hands_free = False
    """It follows the pointer with no button held, and a click ends it."""

    def __init__(self, canvas: "Canvas", start: Pointer) -> None:
        self.canvas, self.bench, self.start = canvas, canvas.bench, start
        self.dragged = False
        self._mark: QGraphicsPathItem | None = None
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
