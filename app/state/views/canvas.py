"""What the commands know of the canvas, and what they can ask of it."""

from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QTransform

from braitenberg.app.state.user.prompts import SearchEntry

GestureKind: TypeAlias = Literal["drag", "grab"]
"""A drag holds a button down. A grab follows the pointer with none held, until a click."""


class Pointer(NamedTuple):
    """Where the mouse is on the canvas, and which keys are held."""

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


class CanvasState(QObject):
    """The pointer and the gesture on the canvas, and requests to zoom, rename, grab or search."""

    fit_wanted = Signal()
    selection_fit_wanted = Signal()
    zoom_wanted = Signal(float)
    inline_edit_wanted = Signal(str)
    grab_wanted = Signal()
    drop_wanted = Signal()
    search_wanted = Signal(str, object, object)
    """A prompt, its entries, and the point in the scene that it is about, if any."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pointer: Pointer | None = None
        """Where it has last moved to, until it leaves or its place is used."""
        self.gesture: GestureKind | None = None
        self._to_scene = QTransform()

    @property
    def corner(self) -> QPointF:
        """The point in the scene that is at the top left of the view."""
        return self._to_scene.map(QPointF())

    def set_pointer(self, pointer: Pointer | None) -> None:
        self.pointer = pointer

    def set_gesture(self, gesture: GestureKind | None) -> None:
        self.gesture = gesture

    def set_view(self, to_scene: QTransform) -> None:
        self._to_scene = to_scene

    def take_pointer(self) -> QPointF | None:
        """Use up the point under the pointer, so that two things are not put in one place."""
        pointer, self.pointer = self.pointer, None
        return self._to_scene.map(pointer.pixel) if pointer else None

    def fit(self) -> None:
        self.fit_wanted.emit()

    def fit_selection(self) -> None:
        self.selection_fit_wanted.emit()

    def zoom_by(self, factor: float) -> None:
        self.zoom_wanted.emit(factor)

    def edit_inline(self, id_: str) -> None:
        """Let the user type a node's label, a wire's weight or a note's text where it lies."""
        self.inline_edit_wanted.emit(id_)

    def grab_selection(self) -> None:
        """Have the selected cards follow the pointer until a click."""
        self.grab_wanted.emit()

    def drop_grabbed(self) -> None:
        self.drop_wanted.emit()

    def search(self, prompt: str, entries: list[SearchEntry], point: QPointF | None = None) -> None:
        """Offer these entries in a search box: at a point in the scene, or else at the top."""
        self.search_wanted.emit(prompt, entries, point)
