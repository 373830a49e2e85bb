"""What evolving or simplifying gives."""

from dataclasses import dataclass, field
from typing import Any

from braitenberg.sim.evaluation.estimates import Estimate, estimate_cells
from braitenberg.sim.evolution.fitness import Fitness
from braitenberg.sim.evolution.outcome import Outcome
from braitenberg.sim.evolution.run import Evolution
from braitenberg.sim.runs.tabular import Tabular
from braitenberg.vehicles.model.vehicle import Vehicle


@dataclass(frozen=True)
class Improvement(Tabular):
    """A new `vehicle`, with an `Estimate` of the fitness `before` and `after`, and its `change`.

    Those are from fresh games. Its table has a row for each generation, if it was evolved.

    >>> from braitenberg.sim import simplify
    >>> simplify("book-1", games=10).change.count
    400
    """

    vehicle: Vehicle
    before: Estimate
    after: Estimate
    change: Estimate
    _start: Vehicle = field(repr=False)
    _fitness: Fitness = field(repr=False)
    _run: Evolution | None = field(default=None, repr=False)

    @property
    def _outcome(self) -> Outcome:
        return Outcome(self.vehicle, self.before, self.after, self.change)

    def _caption(self) -> str:
        return self._outcome.summary(self._fitness)

    def _rows(self) -> list[dict[str, Any]]:
        if self._run is None:
            figures = {"before": self.before, "after": self.after, "change": self.change}
            return [{"which": name, **estimate_cells("fitness", e)} for name, e in figures.items()]
        return [
            {"generation": line.number, "median": line.median, **estimate_cells("best", line.best)}
            for line in self._run.history
        ]
