"""How each world is painted."""

from collections.abc import Container
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from braitenberg.app.painting import asteroids, tabletop
from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.readout import Readout


class WorldPainter(Protocol):
    """The functions that a module needs in order to paint a world.

    The painter is in world pixels with y down, and `scale` screen pixels go to each.
    """

    def paint_ground(self, painter: QPainter, world: World, scale: float) -> None: ...

    def paint_objects(
        self, painter: QPainter, world: World, sensed: Container[int], scale: float, line: float
    ) -> None: ...

    def paint_vehicle(
        self, painter: QPainter, world: World, readout: Readout, scale: float
    ) -> None: ...

    def paint_score(self, painter: QPainter, box: QRectF, world: World) -> None:
        """Paint the score and the like, in the widget's own pixels."""


WORLD_PAINTERS: dict[str, WorldPainter] = {"ship": asteroids, "cart": tabletop}
"""By the body that lives there."""
