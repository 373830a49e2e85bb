"""Which part of the arena the viewport shows."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from braitenberg.app.painting.game_frame import arena_box, fitted
from braitenberg.sim.runs.timeline import Timeline

NEAREST, FOLLOWING_ZOOM = 12.0, 2.5


class GameCamera:
    """A zoom, and a centre in the world with y down. It leaves the arena no more than it must."""

    def __init__(self) -> None:
        self.zoom, self.centre = 1.0, QPointF()

    def to_pixels(self, run: Timeline, box: QRectF, following: bool) -> QTransform:
        if following:
            x, y, *_ = run.world.status()
            self.centre = QPointF(x, -y)
        arena, scale = arena_box(run), fitted(run, box, self.zoom).m11()
        across = max(0.0, (arena.width() - box.width() / scale) / 2)
        down = max(0.0, (arena.height() - box.height() / scale) / 2)
        x, y = self.centre.x(), self.centre.y()
        self.centre = QPointF(min(max(x, -across), across), min(max(y, -down), down))
        return fitted(run, box, self.zoom, self.centre)

    def zoom_by(self, factor: float, fixed: QPointF | None = None) -> None:
        """Zoom about a place in the world that stays where it is, by default the centre."""
        fixed = self.centre if fixed is None else fixed
        zoom = min(max(self.zoom * factor, 1.0), NEAREST)
        self.centre, self.zoom = fixed + (self.centre - fixed) * (self.zoom / zoom), zoom

    def follow(self, following: bool) -> None:
        self.zoom = max(self.zoom, FOLLOWING_ZOOM) if following else 1.0
