"""The recent past of every wire, in a ring that never grows with time."""

import numpy as np
from numpy.typing import NDArray

from braitenberg.nodes.kernel import Floats
from braitenberg.nodes.percept import TICKS_PER_SECOND
from braitenberg.nodes.program import Program
from braitenberg.sim.world import STATUS

LONGEST = 60 * TICKS_PER_SECOND + 1
SHORTEST = 10 * TICKS_PER_SECOND + 1
MOST_RETIRED = 200
CELLS = 8_000_000
"""A vehicle with very many wires keeps a shorter past, down to `SHORTEST` ticks."""


class Recorder:
    """A `Run`'s listener. A wire keeps its past across edits, even a deletion that is undone."""

    def __init__(self) -> None:
        self.tick = -1
        self._ring = np.zeros((LONGEST, 0), np.float32)
        self._wires: tuple[str, ...] = ()
        self._columns: dict[str, int] = {}
        self._retired: dict[str, tuple[int, NDArray[np.float32]]] = {}

    def __call__(self, first_tick: int, trace: Floats, program: Program) -> None:
        if program.wire_ids != self._wires:
            self._rearrange(program.wire_ids)
        self.tick = first_tick + len(trace) - 1
        kept = trace[-len(self._ring) :, len(STATUS) :]
        self._ring[self._rows(len(kept))] = program.wire_values(kept)

    def recent(self, wire: str, ticks: int) -> NDArray[np.float32]:
        """A wire's last values, oldest first: fewer than asked for if there are no more."""
        if wire not in self._columns:
            return np.zeros(0, np.float32)
        values: NDArray[np.float32] = self._ring[self._rows(ticks), self._columns[wire]]
        return values[~np.isnan(values)]

    def _rows(self, ticks: int) -> NDArray[np.int64]:
        ticks = min(ticks, len(self._ring), self.tick + 1)
        return np.arange(self.tick + 1 - ticks, self.tick + 1) % len(self._ring)

    def _rearrange(self, wires: tuple[str, ...]) -> None:
        length = min(LONGEST, max(SHORTEST, CELLS // max(1, len(wires))))
        for wire in list(self._columns.keys() - set(wires))[:MOST_RETIRED]:
            self._retired[wire] = (self.tick, self.recent(wire, length))
        kept = [column for column, wire in enumerate(wires) if wire in self._columns]
        past = self._ring[self._rows(length)][:, [self._columns[wires[each]] for each in kept]]
        self._ring = np.full((length, len(wires)), np.nan, np.float32)
        self._ring[self._rows(len(past))[:, None], kept] = past
        self._wires = wires
        self._columns = {wire: column for column, wire in enumerate(wires)}
        for wire in self._retired.keys() & self._columns.keys():
            last_tick, values = self._retired.pop(wire)
            gap = np.zeros(min(self.tick - last_tick, length), np.float32)
            values = np.concatenate([values, gap])[-length:]
            self._ring[self._rows(len(values)), self._columns[wire]] = values
        self._retired = dict(list(self._retired.items())[-MOST_RETIRED:])
