"""The part of the canvas that gestures work on."""

from PySide6.QtCore import QPoint, QPointF, Signal

from braitenberg.app.panels.canvas.drawing.camera import CameraView
from braitenberg.app.panels.canvas.drawing.picking import Hit, pick
from braitenberg.app.state.studio import StudioState
from braitenberg.vehicles.model.jacks import Jack


class GestureView(CameraView):
    """A view of the schematic that knows the state, and what lies under a point."""

    part_wanted = Signal(QPointF, object)
    """For a part to add at this place, and the `Jack` to wire it to, if any."""
    menu_wanted = Signal(QPoint)

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self.state = state

    def hit_at(self, point: QPointF) -> Hit:
        return pick(self.schematic, point, self.zoom)

    def ask_for_part(self, point: QPointF, jack: Jack | None = None) -> None:
        self.part_wanted.emit(point, jack)

    def ask_for_menu(self, pixel: QPointF) -> None:
        self.menu_wanted.emit(self.viewport().mapToGlobal(pixel.toPoint()))
