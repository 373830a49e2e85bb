"""Moving, aiming, adding and deleting things in the game by hand. Points have y down."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from braitenberg.app import theme
from braitenberg.app.painting.headings import heading_of, length_of, toward
from braitenberg.app.painting.shapes import centre_of
from braitenberg.app.state.studio import StudioState
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import Record
from braitenberg.nodes.runtime.percept import PAINT, SEEN_ONLY_IF_ASKED
from braitenberg.sim.engine.world import VEHICLE, MultiVehicleWorld, PoseEdit

GRIP = 9.0
"""In screen pixels, as is the next."""
ARROW_STUB = 14.0
ARROW_TICKS = 30
SHIP_RADIUS, FASTEST = 12.0, 50.0


class PoseTool:
    """The object that is chosen in the game, and the drags that move and aim it."""

    def __init__(self, state: StudioState) -> None:
        self._state = state
        self._choice: tuple[int | None, object, int] = (None, None, 0)

    @property
    def crowd(self) -> MultiVehicleWorld | None:
        """The world, if its things keep their indexes, so that posing need not stop the game."""
        world = self._state.playback.run.world
        return world if isinstance(world, MultiVehicleWorld) else None

    def hold_still(self) -> None:
        if self.crowd is None:
            self._state.playback.pause()

    @property
    def chosen(self) -> int | None:
        """The index of the chosen object, if any.

        A choice holds for one tick, since at another its index may be another object's.
        """
        index, run, tick = self._choice
        now = self._state.playback.run
        return index if run is now and (tick == now.tick or self.crowd) else None

    @chosen.setter
    def chosen(self, index: int | None) -> None:
        run = self._state.playback.run
        self._choice = (index, None if index is None else run, run.tick)

    def thing(self, index: int | None) -> Record:
        """An object's record, or `None` if there is no such thing, or no longer."""
        percept = self._state.playback.run.world.percept(0)
        if index == VEHICLE:
            return percept.pose if percept.pose["alive"] else None
        if index is None or index >= len(percept.objects):
            return None
        return (
            percept.objects[index]
            if percept.objects[index]["kind"] & ~(SEEN_ONLY_IF_ASKED | PAINT)
            else None
        )

    def pick(self, point: QPointF, scale: float) -> int | None:
        things, near = self._state.playback.run.world.percept(0).objects, []
        gaps = np.hypot(things["x"] - point.x(), things["y"] + point.y())
        for index in (VEHICLE, *np.flatnonzero(gaps <= things["radius"] + GRIP / scale).tolist()):
            if (thing := self.thing(index)) is not None:
                gap = length_of(centre_of(thing) - point)
                if gap <= max(self._radius(index), GRIP / scale):
                    near.append((gap, index))
        return min(near)[1] if near else None

    def arrow_tip(self, scale: float) -> QPointF | None:
        """Where the chosen object's arrow ends.

        The arrow is a heading, or for an object in flight its velocity.
        """
        if self.chosen is None or (thing := self.thing(self.chosen)) is None:
            return None
        stub = self._radius(self.chosen) + ARROW_STUB / scale
        if self.chosen == VEHICLE:
            return centre_of(thing) + toward(float(thing["heading"]), 2 * stub)
        if crowd := self.crowd:
            facing = crowd.item_of(self.chosen).get("heading")
            return None if facing is None else centre_of(thing) + toward(facing, stub)
        velocity = QPointF(thing["vx"], -thing["vy"])
        heading = heading_of(velocity) if length_of(velocity) else 0.0
        return centre_of(thing) + toward(heading, stub + ARROW_TICKS * length_of(velocity))

    def grip(self, point: QPointF, scale: float) -> Callable[[QPointF], None] | None:
        """What a drag from here does, if it is on something."""
        tip = self.arrow_tip(scale)
        if tip is not None and length_of(tip - point) <= GRIP / scale:
            return lambda to: self._aim(to, scale)
        self.chosen = index = self.pick(point, scale)
        if index is None:
            return None
        offset = centre_of(self.thing(index)) - point
        return lambda to: self._pose(index, _place(to + offset))

    def add(self, item: Params, point: QPointF, scale: float) -> None:
        self._pose(None, {**item, **_place(point)})
        self.chosen = self.pick(point, scale)

    def change(self, values: Params) -> None:
        if self.thing(self.chosen) is not None:
            self._pose(self.chosen, values)

    def delete(self) -> None:
        if self.thing(self.chosen) is not None:
            self._pose(self.chosen, None)
            if self.thing(self.chosen) is None:
                self._state.messages.note("Deleted from this game. Restart brings it back.")

    def paint(self, painter: QPainter, scale: float) -> None:
        if self.chosen is not None and self.thing(self.chosen) is not None:
            centre = centre_of(self.thing(self.chosen))
            radius = self._radius(self.chosen) + 4 / scale
            painter.setPen(theme.pen("accent", 1.5 / scale))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, radius, radius)
        if (tip := self.arrow_tip(scale)) is not None:
            painter.drawLine(QLineF(centre + toward(heading_of(tip - centre), radius), tip))
            painter.setBrush(theme.colour("text"))
            painter.drawEllipse(tip, 4 / scale, 4 / scale)

    def _radius(self, index: int) -> float:
        return SHIP_RADIUS if index == VEHICLE else float(self.thing(index)["radius"])

    def _aim(self, point: QPointF, scale: float) -> None:
        if self.chosen is None or self.thing(self.chosen) is None:
            return
        offset = point - centre_of(self.thing(self.chosen))
        if self.chosen == VEHICLE or self.crowd:
            self._pose(self.chosen, {"heading": float(round(heading_of(offset)))})
            return
        length = length_of(offset) - self._radius(self.chosen) - ARROW_STUB / scale
        velocity = toward(heading_of(offset), min(max(length, 0.0) / ARROW_TICKS, FASTEST))
        self._pose(self.chosen, {"vx": round(velocity.x(), 3), "vy": round(-velocity.y(), 3)})

    def _pose(self, index: int | None, values: Params | None) -> None:
        self.hold_still()
        self._state.playback.pose(PoseEdit(index, values))


def _place(point: QPointF) -> dict[str, float]:
    return {"x": float(math.floor(point.x() + 0.5)), "y": float(math.floor(0.5 - point.y()))}
