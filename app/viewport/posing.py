"""Moving, aiming, adding and deleting things in the game by hand. Points have y down."""

import math
from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from braitenberg.app.canvas.geometry import heading_of, length_of, toward
from braitenberg.app.look import theme
from braitenberg.app.workbench import Workbench
from braitenberg.nodes.kernel import Record
from braitenberg.nodes.parameters import Params
from braitenberg.nodes.percept import SEEN_ONLY_IF_ASKED
from braitenberg.sim.world import VEHICLE, Posing

GRIP = 9.0
"""In screen pixels, as is the next."""
ARROW_STUB = 14.0
ARROW_TICKS = 30
SHIP_RADIUS, FASTEST = 12.0, 50.0


class Poser:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._choice: tuple[int | None, object, int] = (None, None, 0)

    @property
    def chosen(self) -> int | None:
        """A choice holds for one tick, since at another its index may be another object's."""
        index, run, tick = self._choice
        return (
            index
            if run is self._bench.playback.run and tick == self._bench.playback.run.tick
            else None
        )

    @chosen.setter
    def chosen(self, index: int | None) -> None:
        run = self._bench.playback.run
        self._choice = (index, None if index is None else run, run.tick)

    def thing(self, index: int | None) -> Record:
        """`None` if there is no such thing, or no longer."""
        percept = self._bench.playback.run.world.percept(0)
        if index == VEHICLE:
            return percept.pose if percept.pose["alive"] else None
        if index is None or index >= len(percept.objects):
            return None
        return (
            percept.objects[index] if percept.objects[index]["kind"] & ~SEEN_ONLY_IF_ASKED else None
        )

    def pick(self, point: QPointF, scale: float) -> int | None:
        count = len(self._bench.playback.run.world.percept(0).objects)
        near = []
        for index in (VEHICLE, *range(count)):
            if (thing := self.thing(index)) is not None:
                gap = length_of(_centre(thing) - point)
                if gap <= max(self._radius(index), GRIP / scale):
                    near.append((gap, index))
        return min(near)[1] if near else None

    def arrow_tip(self, scale: float) -> QPointF | None:
        """The ship's arrow is its heading, and an object's its velocity."""
        if self.chosen is None or (thing := self.thing(self.chosen)) is None:
            return None
        stub = self._radius(self.chosen) + ARROW_STUB / scale
        if self.chosen == VEHICLE:
            return _centre(thing) + toward(float(thing["heading"]), 2 * stub)
        velocity = QPointF(thing["vx"], -thing["vy"])
        heading = heading_of(velocity) if length_of(velocity) else 0.0
        return _centre(thing) + toward(heading, stub + ARROW_TICKS * length_of(velocity))

    def grip(self, point: QPointF, scale: float) -> Callable[[QPointF], None] | None:
        """What a drag from here does, if it is on something."""
        tip = self.arrow_tip(scale)
        if tip is not None and length_of(tip - point) <= GRIP / scale:
            return lambda to: self._aim(to, scale)
        self.chosen = index = self.pick(point, scale)
        if index is None:
            return None
        offset = _centre(self.thing(index)) - point
        return lambda to: self._pose(index, _place(to + offset))

    def add(self, kind: str, point: QPointF, scale: float) -> None:
        self._pose(None, {"kind": kind, **_place(point)})
        self.chosen = self.pick(point, scale)

    def delete(self) -> None:
        if self.thing(self.chosen) is not None:
            self._pose(self.chosen, None)

    def paint(self, painter: QPainter, scale: float) -> None:
        if self.chosen is not None and (tip := self.arrow_tip(scale)) is not None:
            centre, radius = _centre(self.thing(self.chosen)), self._radius(self.chosen) + 4 / scale
            painter.setPen(theme.pen("accent", 1.5 / scale))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, radius, radius)
            painter.drawLine(QLineF(centre + toward(heading_of(tip - centre), radius), tip))
            painter.setBrush(theme.colour("text"))
            painter.drawEllipse(tip, 4 / scale, 4 / scale)

    def _radius(self, index: int) -> float:
        return SHIP_RADIUS if index == VEHICLE else float(self.thing(index)["radius"])

    def _aim(self, point: QPointF, scale: float) -> None:
        if self.chosen is None:
            return
        offset = point - _centre(self.thing(self.chosen))
        if self.chosen == VEHICLE:
            self._pose(VEHICLE, {"heading": float(round(heading_of(offset)))})
            return
        length = length_of(offset) - self._radius(self.chosen) - ARROW_STUB / scale
        velocity = toward(heading_of(offset), min(max(length, 0.0) / ARROW_TICKS, FASTEST))
        self._pose(self.chosen, {"vx": round(velocity.x(), 3), "vy": round(-velocity.y(), 3)})

    def _pose(self, index: int | None, values: Params | None) -> None:
        self._bench.playback.pause()
        self._bench.play(lambda playback: playback.pose(Posing(index, values)))


def _centre(thing: Record) -> QPointF:
    return QPointF(thing["x"], -thing["y"])


def _place(point: QPointF) -> dict[str, float]:
    return {"x": float(math.floor(point.x() + 0.5)), "y": float(math.floor(0.5 - point.y()))}
