"""How the game is shown: the camera, the trails and fields, and the projector."""

from PySide6.QtCore import QObject, Signal

from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene


class GameView(QObject):
    """The viewport's options, which the menus and the viewport's own menu share."""

    changed = Signal()
    following_changed = Signal()
    zoom_wanted = Signal(float)
    """A factor, or 0 to show the whole arena."""
    projector_wanted = Signal(object, object)
    """Named programs, and the scene to play them in."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.following = self.fields_shown = self.nudging = False
        """With `nudging`, a drag in the World workspace changes this game and not the scene."""
        self.trail_shown = True
        self.pointer: complex | None = None
        """Where in the world the mouse is, while it is over the game."""

    def toggle_follow(self) -> None:
        self.following = not self.following
        self.following_changed.emit()
        self.changed.emit()

    def toggle_trail(self) -> None:
        self.trail_shown = not self.trail_shown
        self.changed.emit()

    def toggle_fields(self) -> None:
        self.fields_shown = not self.fields_shown
        self.changed.emit()

    def set_nudging(self, nudging: bool) -> None:
        self.nudging = nudging
        self.changed.emit()

    def set_pointer(self, pointer: complex | None) -> None:
        self.pointer = pointer

    def zoom_by(self, factor: float) -> None:
        self.zoom_wanted.emit(factor)

    def fit(self) -> None:
        if self.following:
            self.toggle_follow()
        self.zoom_wanted.emit(0.0)

    def present(self, entrants: list[tuple[str, Program]], scene: Scene) -> None:
        """Play these side by side on the whole screen."""
        self.projector_wanted.emit(entrants, scene)
