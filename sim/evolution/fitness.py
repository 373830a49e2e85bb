"""What makes one vehicle better than another: a number for each game, the more the better."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from statistics import fmean
from typing import ClassVar, NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Choice, Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.builder import lean_program
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.challenges.goals import GOALS, bound_of
from braitenberg.sim.challenges.marking import Try, is_cut_short, play_course, play_try
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.rating import MEANING, RATED_TICKS, rated, rating_of
from braitenberg.sim.evaluation.series import Batch, Cancelled, Workers, game_seed, play_unwatched
from braitenberg.sim.worlds.registry import WORLDS, check_fit
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

FITNESS = Choice(
    name="fitness",
    title="Fitness",
    default="rating",
    options={
        "rating": f"{MEANING}, in {RATED_TICKS:,} ticks",
        "survival": f"ticks until its first death, up to {RATED_TICKS:,}",
        "challenge": "how near it comes to a challenge's goals, out of 100",
    },
)
NEAR_MISS = 0.9
"""The most of a goal's marks that a game gets without meeting it."""


@dataclass(frozen=True)
class Fitness:
    scene: Scene

    kind: ClassVar[str]
    title: ClassVar[str]
    decimals: ClassVar[int] = 0
    size_cost: ClassVar[float] = 10.0
    """The usual charge for each node and wire."""
    slack: ClassVar[float] = 0.0
    """A loss that is too small to count, however surely it is measured."""

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        raise NotImplementedError

    @property
    def ceiling(self) -> float:
        """What no vehicle can do better than."""
        return math.inf


class Rating(Fitness):
    kind, title = "rating", "Rating"

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        game = play_unwatched(program, rated(self.scene), seed, cancelled)
        return None if game is None else rating_of(game)


class Survival(Fitness):
    kind, title = "survival", "Ticks survived"

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        scene = self.scene.with_rules(**WORLDS[self.scene.world].one_life, tick_limit=self.ceiling)
        game = play_unwatched(program, scene, seed, cancelled)
        return None if game is None else game.life_ticks[0]

    @property
    def ceiling(self) -> int:
        return int(min(WORLDS[self.scene.world].rules_of(self.scene)["tick_limit"], RATED_TICKS))


@dataclass(frozen=True)
class Goals(Fitness):
    challenge: Challenge
    kind, title, decimals, size_cost = "challenge", "Goal, out of 100", 1, 0.05

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        game = play_try(self.challenge, program, seed, cancelled)
        return game and 100 * fmean(self._share(game, at) for at in range(len(game.measures)))

    @property
    def ceiling(self) -> float:
        return 100.0

    def _share(self, game: Try, at: int) -> float:
        goal, measure = self.challenge.goals[at], game.measures[at]
        bound = self._rivals[at] if at in self._rivals else bound_of(goal)
        if GOALS[goal["kind"]].wants == "at least":
            share = 1.0 if measure >= bound else NEAR_MISS * measure / bound
        else:
            unit = bound or 1.0
            share = 1.0 if measure <= bound else NEAR_MISS * (bound + unit) / (measure + unit)
        if game.lost_at is not None and (is_cut_short(goal, game) or goal["kind"] == "survive"):
            share *= NEAR_MISS * game.lost_at / self.challenge.ticks
        return share

    @cached_property
    def _rivals(self) -> dict[int, float]:
        """For each goal that has one, the rival's mean in the games that are marked."""
        goals = enumerate(self.challenge.goals)
        return {at: self._mean_of(goal, at) for at, goal in goals if "rival" in goal}

    def _mean_of(self, goal: Params, at: int) -> float:
        program = lean_program(load_vehicle(goal["rival"]).graph())
        seeds = range(FIRST_SEED, FIRST_SEED + self.challenge.games)
        games = (play_try(self.challenge, program, seed, lambda: False) for seed in seeds)
        return fmean(game.measures[at] for game in games if game)


@dataclass(frozen=True)
class Likeness(Fitness):
    """For simplifying where there is no rating: minus the mean distance between two paths."""

    original: Vehicle
    _paths: dict[int, Floats] = field(default_factory=dict, compare=False)
    kind, title, decimals, slack = "likeness", "Likeness", 1, 3.0

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        if seed not in self._paths:
            usual = self._path(lean_program(self.original.graph()), seed, cancelled)
            if usual is None:
                return None
            self._paths[seed] = usual
        path = self._path(program, seed, cancelled)
        return None if path is None else 0.0 - float(np.hypot(*(path - self._paths[seed]).T).mean())

    def _path(self, program: Program, seed: int, cancelled: Cancelled) -> Floats | None:
        """From a start that the seed moves and turns. A cart that is lost stays where it was."""
        world = WORLDS[self.scene.world]
        ticks = max(1, min(world.rules_of(self.scene)["tick_limit"], RATED_TICKS // 6))
        scene = self.scene.with_rules(**world.one_life)
        test = Challenge(name="", scene=scene, ticks=ticks, games=1, scatter=30, turn=45, goals=())
        course = play_course(test, program, seed, cancelled)
        return course and course.rows[np.arange(ticks + 1).clip(max=len(course.rows) - 1), :2]


def check_body(vehicle: Vehicle, fitness: Fitness) -> None:
    if isinstance(fitness, Goals) and fitness.challenge.body != vehicle.body:
        raise InputError(
            f"this is a {vehicle.body}, and the challenge is for a {fitness.challenge.body}"
        )
    check_fit(vehicle.body, fitness.scene)


def fitness_for(kind: str | None, scene: Scene, challenge: Challenge | None = None) -> Fitness:
    """With no `kind`, it is the challenge if there is one, or else the rating if there is one."""
    if challenge:
        return Goals(challenge.scene, challenge)
    if kind == "challenge":
        raise InputError("there is no challenge to meet; choose one")
    if kind == "survival" or (kind is None and not WORLDS[scene.world].rated):
        return Survival(scene)
    rated(scene)
    return Rating(scene)


class Stopped(Exception):
    """The work was called off."""


class Judge(NamedTuple):
    """Plays the games that have these numbers in the series of one seed."""

    fitness: Fitness
    seed: int
    workers: Workers = None
    cancelled: Cancelled = lambda: False
    on_games: Callable[[int], object] = lambda _: None
    """Told now and then how many games the present call has played."""

    def scores(self, vehicles: Sequence[Vehicle], numbers: range) -> Floats:
        """A row a vehicle and a column a game. Raises `Stopped`."""
        programs = [lean_program(vehicle.graph()) for vehicle in vehicles]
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
