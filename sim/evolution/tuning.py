"""Tuning: CMA-ES over a vehicle's numbers, with the wiring left as it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.rng import draw_normal
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.vehicles.genetics.genes import (
    Gene,
    genes_of,
    with_genes,
)
from braitenberg.vehicles.model.vehicle import Vehicle

FIRST_SPREAD, WIDEST_SPREAD = 0.35, 3.0
"""In steps. Where games tell nothing, the spread wanders, and must not run away."""
MOST_GENES = 300
"""The covariance, and so a checkpoint, grows with the square of this."""


def tuned_genes(settings: EvolutionSettings) -> list[Gene]:
    """The numbers that tuning may change.

    Those of parts that reach no motor are left out, since they could only drift.
    """
    vehicle, graph = settings.start, settings.start.graph().pruned()
    useful = {*graph.nodes, *(wire.id for wire in graph.wires)}
    genes = genes_of(vehicle, settings.all_locks)
    return [gene for gene in genes if gene.is_number and gene.setting.id in useful]


@dataclass(frozen=True, eq=False)
class Tuning:
    """The state of a search that changes only numbers: the distribution that CMA-ES draws from.

    A point is each gene's distance, in steps, from its value in the starting vehicle. The optimiser
    is made anew from these for every generation, so a resumed run is no different.
    """

    mean: Floats
    spread: float
    covariance: Floats
    spread_path: Floats
    covariance_path: Floats

    @staticmethod
    def initial(settings: EvolutionSettings) -> "Tuning":
        """The search before its first generation. Raises `InputError` for no genes, or too many."""
        count = len(tuned_genes(settings))
        if not count:
            raise InputError("it has no number that is free to tune; unlock one, or breed it")
        if count > MOST_GENES:
            raise InputError(f"{count:,} numbers is over the limit of {MOST_GENES}; lock some")
        return Tuning(np.zeros(count), FIRST_SPREAD, np.eye(count), *np.zeros((2, count)))

    def candidates(self, settings: EvolutionSettings, generation: int) -> list[Vehicle]:
        """The vehicles of a generation."""
        genes = tuned_genes(settings)
        return [_vehicle_at(point, settings, genes) for point in self._points(settings, generation)]

    def extra_finalists(self, settings: EvolutionSettings) -> list[Vehicle]:
        """The vehicle at the centre, which joins the second round without playing the first.

        The centre averages out the luck of the others, and is often better than any.
        """
        return [_vehicle_at(self.mean, settings, tuned_genes(settings))]

    def updated(
        self,
        settings: EvolutionSettings,
        generation: int,
        candidates: Sequence[Vehicle],
        ranking: Sequence[int],
    ) -> "Tuning":
        """The search after a generation. `ranking` has the candidates' indexes, best first."""
        cma, points = self._optimiser(settings, generation), self._points(settings, generation)
        cma.tell([(points[index], float(place)) for place, index in enumerate(ranking)])
        low, high = np.array([gene.room(settings.start) for gene in tuned_genes(settings)]).T
        spread = min(float(cma._sigma), WIDEST_SPREAD / np.sqrt(cma._C.diagonal().max()))
        return Tuning(cma.mean.clip(low, high), spread, cma._C, cma._p_sigma, cma._pc)

    def _points(self, settings: EvolutionSettings, generation: int) -> Floats:
        """A generation's points, a row each.

        They are drawn through the covariance's symmetric root, which is the same on every
        processor. `CMA.ask` draws along eigenvectors. Where eigenvalues are equal, as at the start,
        rounding decides which those are, and a seed would tune differently from one machine to the
        next.
        """
        variances, axes = np.linalg.eigh(self.covariance)
        root = (axes * np.sqrt(variances.clip(0))) @ axes.T
        rng = settings.rng(generation)
        draws = [[draw_normal(rng) for _ in self.mean] for _ in range(settings.population)]
        points: Floats = self.mean + self.spread * np.array(draws) @ root
        return points

    def _optimiser(self, settings: EvolutionSettings, generation: int) -> Any:
        from cmaes import CMA

        cma: Any = CMA(
            self.mean, self.spread, cov=self.covariance.copy(), population_size=settings.population
        )
        # The package saves itself only by pickle, and a checkpoint must be data.
        cma._p_sigma, cma._pc, cma._g = self.spread_path, self.covariance_path, generation - 1
        return cma


def _vehicle_at(point: Floats, settings: EvolutionSettings, genes: Sequence[Gene]) -> Vehicle:
    moves = zip(genes, point.tolist(), strict=True)
    values = ((gene, gene.stepped(settings.start, steps)) for gene, steps in moves)
    return with_genes(settings.start, values)
