"""One tick's signals, by the ids of nodes and wires."""

from functools import cached_property

import numpy as np

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.part import MAIN
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Integers

FAINTEST = 0.02


class Readout:
    """A view of one tick's signals, by the ids of nodes and wires.

    A value is `None`, or empty, for anything that is not in the running program.
    """

    def __init__(self, program: Program, bus: Bus) -> None:
        self.program = program
        self.bus = bus

    @cached_property
    def wires(self) -> Floats:
        """What each wire carries, in the order of `program.wire_ids`."""
        return self.program.wire_values(self.bus.signals)

    def wire(self, id_: str) -> float | None:
        index = self.program.wire_rows.get(id_)
        return None if index is None else float(self.wires[index])

    def output(self, end: End) -> float | None:
        place = self.program.outputs.get(end)
        return None if place is None else float(self.bus.signals[place])

    def input(self, id_: str, port: str = MAIN) -> float | None:
        place = self.program.inputs.get(End(id_, port))
        return None if place is None else float(self.bus.signals[place])

    def level(self, motor_type: str) -> float:
        """The sum over all motors of one type."""
        return float(self._levels[BODIES[self.program.graph.body].motors.index(motor_type)])

    @cached_property
    def _levels(self) -> Floats:
        motors, count = self.program.code.motors, len(BODIES[self.program.graph.body].motors)
        levels = np.bincount(motors["channel"], self.bus.signals[motors["signal"]], count)
        return levels.astype(np.float64)

    def sensed(self, id_: str) -> Integers:
        """For each of a sensor's rays, the index of its nearest object, or `UNSEEN`."""
        return self.bus.sensed[self._rays(id_)]

    def nearness(self, id_: str) -> Floats:
        """For each ray, from 0 at full range to 1 at the mount, and −1 if it senses nothing."""
        node = self.program.graph.nodes.get(id_)
        if node and node.area and not node.area.ranged:
            readings = self.bus.readings[self._rays(id_)]
            return np.where(readings > FAINTEST, readings.clip(0.0, 1.0), -1.0)
        reach = node.area.reach if node and node.area else 1.0
        return (1.0 - self.bus.distances[self._rays(id_)] / reach).clip(-1.0, 1.0)

    def _rays(self, id_: str) -> slice:
        return self.program.rays_of(id_) if id_ in self.program.rows else slice(0)
