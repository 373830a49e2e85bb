"""How the game is shown: whether the camera follows, the trail, and the projector."""

from PySide6.QtCore import QObject, Signal

from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene


class GameView(QObject):
    """The viewport's options, which the menus and the viewport's own menu share."""

    following_changed = Signal()
    trail_changed = Signal()
    projector_wanted = Signal(object, object)
    """Named programs, and the scene to play them in."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.following = self.trail_shown = False

    def toggle_follow(self) -> None:
        self.following = not self.following
        self.following_changed.emit()

    def toggle_trail(self) -> None:
        self.trail_shown = not self.trail_shown
        self.trail_changed.emit()

    def present(self, entrants: list[tuple[str, Program]], scene: Scene) -> None:
        """Play these side by side on the whole screen."""
        self.projector_wanted.emit(entrants, scene)
