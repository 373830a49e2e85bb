"""Breeding: the best of a generation live on, and their children fill the other places."""

from collections.abc import Sequence
from dataclasses import dataclass

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.parts.registry import parts_for
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.vehicles.genetics.reproduction import Copier
from braitenberg.vehicles.model.vehicle import Vehicle

PARENT_SHARE = 1 / 5
CROSSING = 0.2


@dataclass(frozen=True)
class Breeding:
    parents: tuple[Vehicle, ...]
    """The best first."""

    @staticmethod
    def first(terms: EvolutionSettings) -> "Breeding":
        allowed = terms.limits.parts
        parts = [p for p in parts_for(terms.start.body) if allowed is None or p.type in allowed]
        if not (any(part.is_motor for part in parts) and any(not part.inputs for part in parts)):
            raise InputError("breeding needs a motor, and a sensor or constant; allow more parts")
        return Breeding((terms.start,))

    def brood(self, terms: EvolutionSettings, generation: int) -> list[Vehicle]:
        """Children come first, and so win ties: a change that costs nothing is a way onward."""
        chance, copier = terms.chance(generation), Copier(terms.limits, terms.locks)
        shares = range(len(self.parents), 0, -1)
        children = []
        for _ in range(terms.population - len(self.parents)):
            mother, father = chance.choices(self.parents, shares, k=2)
            is_cross = father is not mother and chance.random() < CROSSING
            children.append(copier.child(chance, mother, father if is_cross else None))
        return [*children, *self.parents]

    def favourites(self, terms: EvolutionSettings) -> list[Vehicle]:
        return []

    def after(
        self,
        terms: EvolutionSettings,
        generation: int,
        brood: Sequence[Vehicle],
        ranking: Sequence[int],
    ) -> "Breeding":
        parents = distinct([brood[index] for index in ranking])
        return Breeding(tuple(parents[: max(2, round(PARENT_SHARE * terms.population))]))


def distinct(vehicles: Sequence[Vehicle]) -> list[Vehicle]:
    return [each for at, each in enumerate(vehicles) if each not in vehicles[:at]]
