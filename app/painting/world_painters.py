"""How each world is painted."""

import importlib
from collections.abc import Container
from functools import cache
from typing import Protocol, cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from braitenberg.sim.engine.world import World
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.worlds.registry import WORLDS


class WorldPainter(Protocol):
    """The functions that a module needs in order to paint a world.

    The painter is in world pixels with y down, and `scale` screen pixels go to each.
    """

    def paint_ground(self, painter: QPainter, world: World, scale: float) -> None:
        """Fill the whole arena."""

    def paint_trails(self, painter: QPainter, world: World) -> None:
        """Paint where the vehicles other than the watched one have been."""

    def paint_objects(
        self, painter: QPainter, world: World, sensed: Container[int], scale: float, line: float
    ) -> None: ...

    def paint_vehicle(
        self, painter: QPainter, world: World, readout: Readout, scale: float
    ) -> None: ...

    def paint_score(self, painter: QPainter, box: QRectF, world: World) -> None:
        """Paint the score and the like, in the widget's own pixels."""


def painter_of(world: World) -> WorldPainter:
    """The module of this folder that a world's declaration names."""
    return _load(WORLDS[world.name].painter)


@cache
def _load(name: str) -> WorldPainter:
    return cast(WorldPainter, importlib.import_module(f"{__package__}.{name}"))
