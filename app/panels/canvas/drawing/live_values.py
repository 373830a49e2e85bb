"""Live values on a schematic. Only what has changed since the last frame is touched."""

import numpy as np
from PySide6.QtCore import QRectF

from braitenberg.app.painting.sensor_fields import glow_of
from braitenberg.app.panels.canvas.drawing.meter import Meter
from braitenberg.app.panels.canvas.drawing.schematic import Schematic
from braitenberg.app.panels.canvas.drawing.wire_item import LEVELS, WireItem, levels_of
from braitenberg.app.state.documents.selection import Spotlight
from braitenberg.nodes.program.program import Program
from braitenberg.sim.runs.readout import Readout

FADED = 0.2
SPARE = 150
ABSENT = -1
"""The index of a zero that stands in for whatever is not in the running program."""


class LiveValues:
    """The updater of a schematic's meters, wires and fields on every frame."""

    def __init__(self, schematic: Schematic) -> None:
        self._schematic = schematic
        self._made_for: object = None
        self._covered = QRectF()
        self._wires: list[WireItem] = []
        self._links: list[WireItem] = []
        self._meters: list[Meter] = []
        self._wire_rows = self._places = self._levels = np.zeros(0, np.int64)
        self._shown = np.zeros(0)

    def show(self, readout: Readout, seen: QRectF) -> None:
        """Show one tick's signals. Cards outside the part that is `seen` are left as they are."""
        program = readout.program
        key = (program.wire_ids, program.outputs, set(program.forces), self._schematic.edition)
        if self._made_for != key or not self._covered.contains(seen):
            self._made_for, self._covered = key, seen.adjusted(-SPARE, -SPARE, SPARE, SPARE)
            self._index(program)
        levels = levels_of(np.append(readout.wires, 0.0)[self._wire_rows])
        for index in np.flatnonzero(levels != self._levels).tolist():
            self._wires[index].light(int(levels[index]))
        self._levels = levels
        for link in self._links:
            strength = readout.output(link.strength) if link.strength else None
            if (girth := round(LEVELS * min(abs(strength or 0.0), 1.0))) != link.girth:
                link.thicken(girth)
        values = np.append(readout.bus.signals, 0.0)[self._places].round(2)
        for index in np.flatnonzero(values != self._shown).tolist():
            absent = self._places[index] == ABSENT
            self._meters[index].show(None if absent else float(values[index]))
        self._shown = values
        for id_, mount in self._schematic.mounts.items():
            if mount.field and mount.field.isVisible():
                mount.field.light(glow_of(readout.nearness(id_)))

    def show_spotlight(self, spotlight: Spotlight | None) -> None:
        """Fade whatever is off the path."""
        schematic = self._schematic
        for items in (schematic.cards, schematic.wires, schematic.tags):
            for id_, item in items.items():
                item.setOpacity(FADED if spotlight and id_ not in spotlight.ids else 1.0)

    def _index(self, program: Program) -> None:
        """Work out where in a program's signals each wire and meter finds its value."""
        schematic = self._schematic
        self._wires = list(schematic.wires.values())
        self._links = [wire for wire in self._wires if wire.strength]
        self._wire_rows = np.array([program.wire_rows.get(i, ABSENT) for i in schematic.wires], int)
        self._levels = np.array([wire.level for wire in self._wires], int)
        cards = [] if schematic.plain else list(schematic.cards.values())
        if schematic.crowded:
            cards = [card for card in cards if card.selected or card.box.intersects(self._covered)]
        self._meters = [meter for card in cards for meter in card.meters]
        for meter in self._meters:
            meter.set_forced(meter.end in program.forces)
        self._places = np.array([program.outputs.get(m.end, ABSENT) for m in self._meters], int)
        self._shown = np.full(len(self._meters), np.nan)
