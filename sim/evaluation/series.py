"""A series: whole games of some programs, each on the same run of seeds."""

import secrets
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import TypeAlias

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.rng import uniform
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import World
from braitenberg.sim.evaluation.batch import Batch, Cancelled
from braitenberg.sim.runs.result import GameResult, result_of
from braitenberg.sim.runs.workload import next_stretch
from braitenberg.sim.worlds.registry import create_world

Games: TypeAlias = Mapping[int, GameResult]
"""One program's finished games, by their number in the series, from 0."""

GAMES = Number(name="games", title="Games", whole=True, low=1, high=100_000, default=10)
GAME_SEEDS = 10**10
"""A spreadsheet would round a longer number."""


def random_seed() -> int:
    return secrets.randbelow(10**6)


def game_seed(series_seed: int, number: int) -> int:
    """The seed of the game with this number in a series."""
    return (_first_seed(series_seed) + number) % GAME_SEEDS


@lru_cache(maxsize=16)
def _first_seed(series_seed: int) -> int:
    return int(uniform(series_seed, 0, 0) * GAME_SEEDS)


def played_out(program: Program, scene: Scene, seed: int, cancelled: Cancelled) -> World | None:
    """The world at the end of one game, or `None` if that is cancelled."""
    world = create_world(scene)
    world.reset(seed, [program])
    while not world.end:
        if cancelled():
            return None
        world.step(next_stretch(world, scene))
    return world


def play_unwatched(
    program: Program, scene: Scene, seed: int, cancelled: Cancelled = lambda: False
) -> GameResult | None:
    """Play one game to its end, recording no signals. `None` if it is cancelled."""
    world = played_out(program, scene, seed, cancelled)
    return result_of(scene, world, seed, world.events(only="death")) if world else None


def _play_numbered(
    scene: Scene, seed: int, program: Program, number: int, cancelled: Cancelled
) -> GameResult | None:
    return play_unwatched(program, scene, game_seed(seed, number), cancelled)


class Series(Batch[GameResult]):
    """A batch whose outcomes are `GameResult`s, and whose seeds follow from one `seed`."""

    def __init__(
        self,
        programs: Sequence[Program],
        scene: Scene,
        seed: int,
        games: int,
        known: Mapping[int, Games] | None = None,
    ) -> None:
        super().__init__(programs, scene, games, partial(_play_numbered, scene, seed), known)
        self.seed = seed
