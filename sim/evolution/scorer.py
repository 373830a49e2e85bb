"""Scoring many vehicles by a fitness, on the same games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.evaluation.batch import Batch, Cancelled, Workers
from braitenberg.sim.evaluation.series import game_seed
from braitenberg.sim.evolution.fitness import Fitness
from braitenberg.vehicles.model.vehicle import Vehicle


class Stopped(Exception):
    """The exception that says that the work was called off."""


class Scorer(NamedTuple):
    """A fitness and the workers that score vehicles by it, on the series of one seed."""

    fitness: Fitness
    seed: int
    workers: Workers = None
    cancelled: Cancelled = lambda: False
    on_games: Callable[[int], object] = lambda _: None
    """Told now and then how many games the present call has played."""

    def scores(self, vehicles: Sequence[Vehicle], numbers: range) -> Floats:
        """Play the games with these numbers. Raises `Stopped`.

        The scores have a row a vehicle and a column a game.
        """
        programs = [build_pruned_program(vehicle.graph()) for vehicle in vehicles]
        play: Callable[[Program, int, Cancelled], float | None]
        play = partial(_play, self.fitness, self.seed, numbers.start)
        batch = Batch(programs, self.fitness.scene, len(numbers), play)
        batch.play(
            self.workers,
            lambda: batch.cancel() if self.cancelled() else self.on_games(batch.played),
        )
        if batch.played < batch.total or self.cancelled():
            raise Stopped
        return np.array([list(batch.results(at).values()) for at in range(len(programs))], float)


def _play(
    fitness: Fitness, seed: int, first: int, program: Program, number: int, cancelled: Cancelled
) -> float | None:
    return fitness.of_game(program, game_seed(seed, first + number), cancelled)
