"""Tuning: CMA-ES over a vehicle's numbers, with the wiring left as it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.vehicles.genetics.genes import (
    Gene,
    bounds_in_steps,
    genes_of,
    stepped,
    to_steps,
    with_genes,
)
from braitenberg.vehicles.model.vehicle import Vehicle

FIRST_SPREAD, WIDEST = 0.35, 3.0
"""In steps. Where games tell nothing, the spread wanders, and must not run away."""
MOST_GENES = 300
"""The covariance, and so a checkpoint, grows with the square of this."""


def tuned_genes(terms: EvolutionSettings) -> list[Gene]:
    """Those of parts that reach no motor could only drift."""
    vehicle, graph = terms.start, terms.start.graph().driving()
    useful = {*graph.nodes, *(wire.id for wire in graph.wires)}
    return [g for g in genes_of(vehicle, terms.locks) if g.is_number and g.setting.id in useful]


@dataclass(frozen=True, eq=False)
class Tuning:
    """A point is each gene's distance, in steps, from its value in the starting vehicle.

    The optimiser is made anew from these for every generation, so a resumed run is no different.
    """

    mean: Floats
    spread: float
    covariance: Floats
    spread_path: Floats
    covariance_path: Floats

    @staticmethod
    def first(terms: EvolutionSettings) -> "Tuning":
        count = len(tuned_genes(terms))
        if not count:
            raise InputError("it has no number that is free to tune; unlock one, or breed it")
        if count > MOST_GENES:
            raise InputError(f"{count:,} numbers is over the limit of {MOST_GENES}; lock some")
        return Tuning(np.zeros(count), FIRST_SPREAD, np.eye(count), *np.zeros((2, count)))

    def brood(self, terms: EvolutionSettings, generation: int) -> list[Vehicle]:
        genes = tuned_genes(terms)
        return [_at(point, terms, genes) for point in self._points(terms, generation)]

    def favourites(self, terms: EvolutionSettings) -> list[Vehicle]:
        """The centre averages out the luck of the others, and is often better than any."""
        return [_at(self.mean, terms, tuned_genes(terms))]

    def after(
        self,
        terms: EvolutionSettings,
        generation: int,
        brood: Sequence[Vehicle],
        ranking: Sequence[int],
    ) -> "Tuning":
        cma, points = self._optimiser(terms, generation), self._points(terms, generation)
        cma.tell([(points[index], float(place)) for place, index in enumerate(ranking)])
        low, high = np.array([_room(gene, terms.start) for gene in tuned_genes(terms)]).T
        spread = min(float(cma._sigma), WIDEST / np.sqrt(cma._C.diagonal().max()))
        return Tuning(cma.mean.clip(low, high), spread, cma._C, cma._p_sigma, cma._pc)

    def _points(self, terms: EvolutionSettings, generation: int) -> Floats:
        """Drawn through the covariance's symmetric root, which is the same on every processor.

        `CMA.ask` draws along eigenvectors. Where eigenvalues are equal, as at the start, rounding
        decides which those are, and a seed would tune differently from one machine to the next.
        """
        variances, axes = np.linalg.eigh(self.covariance)
        root = (axes * np.sqrt(variances.clip(0))) @ axes.T
        chance = terms.chance(generation)
        draws = [[chance.gauss() for _ in self.mean] for _ in range(terms.population)]
        points: Floats = self.mean + self.spread * np.array(draws) @ root
        return points

    def _optimiser(self, terms: EvolutionSettings, generation: int) -> Any:
        from cmaes import CMA

        cma: Any = CMA(
            self.mean, self.spread, cov=self.covariance.copy(), population_size=terms.population
        )
        # The package saves itself only by pickle, and a checkpoint must be data.
        cma._p_sigma, cma._pc, cma._g = self.spread_path, self.covariance_path, generation - 1
        return cma


def _at(point: Floats, terms: EvolutionSettings, genes: Sequence[Gene]) -> Vehicle:
    values = (
        (gene, stepped(gene.setting.parameter, gene.setting.value_in(terms.start), steps))
        for gene, steps in zip(genes, point.tolist(), strict=True)
    )
    return with_genes(terms.start, values)


def _room(gene: Gene, start: Vehicle) -> tuple[float, float]:
    parameter, value = gene.setting.parameter, gene.setting.value_in(start)
    low, high = bounds_in_steps(parameter, value)
    return low - to_steps(parameter, value), high - to_steps(parameter, value)
