"""A vehicle's wires as a matrix of weights: a row for each output, a column for each input."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import counted, quoted
from braitenberg.nodes.graph.elements import WEIGHT, End, Wire
from braitenberg.vehicles.edits.basic import Add, Remove
from braitenberg.vehicles.edits.edit import with_wires
from braitenberg.vehicles.model.ids import FreshIds, wire_stem
from braitenberg.vehicles.model.vehicle import Vehicle

Cell = tuple[End, End]
MOST_PASTED = 5_000_000
"""Characters."""


class WeightMatrix:
    """The ends that can be wired, in the order in which the cards are read, and their wires."""

    def __init__(self, vehicle: Vehicle) -> None:
        nodes = sorted(
            vehicle.nodes, key=lambda n: (bool(n.inputs), not n.outputs, n.position[::-1])
        )
        self.sources = [End(node.id, port) for node in nodes for port in node.outputs]
        self.targets = [End(node.id, port) for node in nodes for port in node.inputs]
        self.wires: dict[Cell, list[Wire]] = defaultdict(list)
        self.titles = {end: vehicle.end_title(end) for end in (*self.sources, *self.targets)}
        for wire in vehicle.wires:
            self.wires[wire.source, wire.target].append(wire)

    def wires_at(self, row: int, column: int) -> list[Wire]:
        return self.wires.get((self.sources[row], self.targets[column]), [])

    def weight(self, row: int, column: int) -> float | None:
        """The sum of a cell's wires, if it has any."""
        wires = self.wires_at(row, column)
        return sum(wire.weight for wire in wires) if wires else None

    def pasted(
        self, text: str, row: int, column: int, number: Callable[[str], object]
    ) -> "SetWeights":
        """The edit for a spreadsheet's cells, from this corner on or by their titles.

        `number` reads a cell, and gives its text back if it is no number.
        """
        if len(text) > MOST_PASTED:
            raise InputError("that is too much to paste")
        lines = io.StringIO(text, newline="")
        try:
            table = [cells or [""] for cells in csv.reader(lines, "excel-tab")]
        except csv.Error:
            raise InputError("that is not a spreadsheet's cells") from None
        sources, targets = self.sources[row:], self.targets[column:]
        if len(table) > 1 and any(isinstance(number(c), str) and c.strip() for c in table[0][1:]):
            targets = self._named(table[0][1:], self.targets, "input")
            sources = self._named([cells[0] for cells in table[1:]], self.sources, "output")
            table = [cells[1:] for cells in table[1:]]
        width = max(map(len, table), default=0)
        if len(table) > len(sources) or width > len(targets):
            raise InputError(
                f"{counted(len(table), 'row')} of {counted(width, 'cell')} do not fit from here"
            )
        return SetWeights(
            {
                (source, target): WEIGHT.read(number(cell)) if cell.strip() else None
                for source, cells in zip(sources, table, strict=False)
                for target, cell in zip(targets, cells, strict=False)
            }
        )

    def _named(self, titles: Sequence[str], ends: list[End], side: str) -> list[End]:
        """The ends with these titles. Of those that share one, each is taken in turn."""
        waiting: dict[str, list[End]] = defaultdict(list)
        for end in reversed(ends):
            waiting[self.titles[end].removeprefix("'")].append(end)
        found = []
        for title in (title.strip().removeprefix("'") for title in titles):
            if not waiting[title]:
                raise InputError(f"there is no {side} called {quoted(title)}")
            found.append(waiting[title].pop())
        return found


@dataclass(frozen=True)
class SetWeights:
    """The edit that gives each of some cells one wire of a weight, or for `None`, no wire."""

    weights: Mapping[Cell, float | None]

    def title(self, vehicle: Vehicle) -> str:
        return f"Change {counted(len(self.weights), 'weight')}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        present, ids = WeightMatrix(vehicle).wires, FreshIds(vehicle.taken)
        changed, added = [], []
        gone: set[str] = set()
        for cell, weight in self.weights.items():
            wires = present[cell]
            if weight is None:
                gone |= {wire.id for wire in wires}
            elif not wires and weight:
                added.append(Wire(ids.claim(wire_stem(*cell)), *cell, weight))
            elif wires and weight != sum(wire.weight for wire in wires):
                changed.append(replace(wires[0], weight=weight))
                gone |= {wire.id for wire in wires[1:]}
        edited = Remove(frozenset(gone)).apply(with_wires(vehicle, *changed))
        return Add(wires=tuple(added)).apply(edited)
