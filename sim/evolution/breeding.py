"""Breeding: the best of a generation live on, and their children fill the other places."""

from collections.abc import Sequence
from dataclasses import dataclass

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.parts.registry import parts_for
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.vehicles.genetics.reproduction import Mutator
from braitenberg.vehicles.model.vehicle import Vehicle

PARENT_SHARE = 1 / 5
CROSSOVER_CHANCE = 0.2


@dataclass(frozen=True)
class Breeding:
    """The state of a search that changes the wiring: the parents of the next generation."""

    parents: tuple[Vehicle, ...]
    """The best first."""

    @staticmethod
    def initial(settings: EvolutionSettings) -> "Breeding":
        """The search before its first generation. Raises `InputError` for too few parts."""
        allowed = settings.limits.parts
        parts = [p for p in parts_for(settings.start.body) if allowed is None or p.type in allowed]
        if not (any(part.is_motor for part in parts) and any(not part.inputs for part in parts)):
            raise InputError("breeding needs a motor, and a sensor or constant; allow more parts")
        return Breeding((settings.start,))

    def candidates(self, settings: EvolutionSettings, generation: int) -> list[Vehicle]:
        """The vehicles of a generation: new children, and then their parents.

        Children come first, and so win ties: a change that costs nothing is a way onward.
        """
        rng, copier = settings.rng(generation), Mutator(settings.limits, settings.all_locks)
        shares = range(len(self.parents), 0, -1)
        children = []
        for _ in range(settings.population - len(self.parents)):
            mother, father = rng.choices(self.parents, shares, k=2)
            is_cross = father is not mother and rng.random() < CROSSOVER_CHANCE
            children.append(copier.child(rng, mother, father if is_cross else None))
        return [*children, *self.parents]

    def extra_finalists(self, settings: EvolutionSettings) -> list[Vehicle]:
        """Vehicles that join the second round without playing the first. Breeding has none."""
        return []

    def updated(
        self,
        settings: EvolutionSettings,
        generation: int,
        candidates: Sequence[Vehicle],
        ranking: Sequence[int],
    ) -> "Breeding":
        """The search after a generation. `ranking` has the candidates' indexes, best first."""
        parents = distinct([candidates[index] for index in ranking])
        return Breeding(tuple(parents[: max(2, round(PARENT_SHARE * settings.population))]))


def distinct(vehicles: Sequence[Vehicle]) -> list[Vehicle]:
    """The vehicles in order, without repeats."""
    return [each for at, each in enumerate(vehicles) if each not in vehicles[:at]]
