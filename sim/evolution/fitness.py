"""What makes one vehicle better than another: a number for each game, the more the better."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import ClassVar

import numpy as np

from braitenberg.nodes.declare.parameters import Choice, Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.measuring.meters import FORMULA
from braitenberg.nodes.program.builder import build_pruned_program, empty_program
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.maths import lengths
from braitenberg.sim.challenges.attempts import Attempt, is_cut_short, play_attempt
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.challenges.goals import GOALS, bound_of
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.batch import Cancelled
from braitenberg.sim.evaluation.rating import (
    HOW_TO_MEASURE,
    RATED_TICKS,
    RATING_MEANING,
    is_rated,
    rated_scene,
    rating_of,
    yardstick_of,
)
from braitenberg.sim.evaluation.series import play_unwatched
from braitenberg.sim.runs.run import Run
from braitenberg.sim.runs.workload import next_stretch
from braitenberg.sim.worlds.registry import WORLDS, check_fit, create_world
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

FITNESS = Choice(
    name="fitness",
    title="Fitness",
    default="rating",
    options={
        "rating": f"{RATING_MEANING}, in {RATED_TICKS:,} ticks",
        "measure": "the scene's own measure",
        "survival": f"ticks until its first death, up to {RATED_TICKS:,}",
        "challenge": "how near it comes to a challenge's goals, out of 100",
    },
)
NEAR_MISS = 0.9
"""The most of a goal's marks that a game gets without meeting it."""


@dataclass(frozen=True)
class Fitness:
    """A way to score one game of a vehicle in a scene. More is better."""

    scene: Scene

    kind: ClassVar[str]
    slack: ClassVar[float] = 0.0
    """A loss that is too small to count, however surely it is measured."""

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        """Play the game with this seed, and score it. `None` if it is cancelled."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        return self.kind.capitalize()

    @property
    def decimals(self) -> int:
        return 0

    @property
    def size_cost(self) -> float:
        """The usual charge for each node and wire."""
        return 10.0

    @property
    def ceiling(self) -> float:
        """What no vehicle can do better than."""
        return math.inf


class Rating(Fitness):
    """The fitness that is the scorecard's rating."""

    kind = "rating"

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        game = play_unwatched(program, rated_scene(self.scene), seed, cancelled)
        return None if game is None else rating_of(game)


class Measure(Rating):
    """The fitness that is the scene's own measure."""

    kind = "measure"

    @property
    def title(self) -> str:
        return yardstick_of(self.scene).title

    @property
    def decimals(self) -> int:
        return yardstick_of(self.scene).decimals

    @property
    def size_cost(self) -> float:
        return 0.5 / float(10**self.decimals)


class Survival(Fitness):
    """The fitness that is the length of the first life, in ticks."""

    kind, title = "survival", "Ticks survived"

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        scene = self.scene.with_rules(**WORLDS[self.scene.world].one_life, tick_limit=self.ceiling)
        game = play_unwatched(program, scene, seed, cancelled)
        return None if game is None else game.life_ticks[0]

    @property
    def ceiling(self) -> int:
        return int(min(WORLDS[self.scene.world].rules_of(self.scene)["tick_limit"], RATED_TICKS))


@dataclass(frozen=True)
class ChallengeFitness(Fitness):
    """The fitness that is how near a game comes to a challenge's goals, out of 100.

    It is the progress on the goals that a vehicle with no parts misses, from where that one gets
    to, times the share that is kept of the goals that it meets. So doing nothing earns nothing.
    """

    challenge: Challenge
    _idle: dict[int, list[float]] = field(default_factory=dict, compare=False)
    kind, title, decimals, size_cost = "challenge", "Goal, out of 100", 1, 0.05

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        idle = self._idle.get(seed) or self._shares(
            empty_program(self.challenge.body), seed, cancelled
        )
        if idle is None or (own := self._shares(program, seed, cancelled)) is None:
            return None
        self._idle[seed], pairs = idle, list(zip(own, idle, strict=True))
        gained = [max(share - given, 0.0) / (1 - given) for share, given in pairs if given < 1]
        kept = [share for share, given in pairs if given == 1]
        return 100 * fmean(gained or [1.0]) * fmean(kept or [1.0])

    @property
    def ceiling(self) -> float:
        return 100.0

    def _shares(self, program: Program, seed: int, cancelled: Cancelled) -> list[float] | None:
        game = play_attempt(self.challenge, program, seed, cancelled)
        return game and [self._share(game, at) for at in range(len(game.measures))]

    def _share(self, game: Attempt, at: int) -> float:
        """The share of one goal's marks that a game earns, from 0 to 1."""
        goal, measure = self.challenge.goals[at], game.measures[at]
        bound = self._rivals[at] if at in self._rivals else bound_of(goal)
        kind = GOALS[goal["kind"]]
        miss = bound - measure if kind.wants == "at least" else measure - bound
        if miss <= 0:
            share = 1.0
        elif kind.wants == "at least" and kind.measure != FORMULA:
            share = NEAR_MISS * measure / bound
        else:
            scale = 2 * abs(bound) or 1.0
            share = NEAR_MISS * scale / (scale + miss)
        if game.lost_at is not None and (is_cut_short(goal, game) or kind.fails_if_lost):
            share *= NEAR_MISS * game.lost_at / self.challenge.ticks
        return share

    @cached_property
    def _rivals(self) -> dict[int, float]:
        """For each goal that has one, the rival's mean in the games that are marked."""
        goals = enumerate(self.challenge.goals)
        return {at: self._mean_of(goal, at) for at, goal in goals if "rival" in goal}

    def _mean_of(self, goal: Params, at: int) -> float:
        program = build_pruned_program(load_vehicle(goal["rival"]).graph())
        seeds = range(FIRST_SEED, FIRST_SEED + self.challenge.games)
        games = (play_attempt(self.challenge, program, seed, lambda: False) for seed in seeds)
        return fmean(game.measures[at] for game in games if game)


@dataclass(frozen=True)
class Likeness(Fitness):
    """The fitness that is minus the mean distance from the original vehicle's path.

    It is for simplifying where there is no rating.
    """

    original: Vehicle
    _paths: dict[int, Floats] = field(default_factory=dict, compare=False)
    kind, title, decimals, slack = "likeness", "Likeness", 1, 3.0

    def of_game(self, program: Program, seed: int, cancelled: Cancelled) -> float | None:
        if seed not in self._paths:
            usual = self._path(build_pruned_program(self.original.graph()), seed, cancelled)
            if usual is None:
                return None
            self._paths[seed] = usual
        path = self._path(program, seed, cancelled)
        return None if path is None else 0.0 - float(lengths(*(path - self._paths[seed]).T).mean())

    def _path(self, program: Program, seed: int, cancelled: Cancelled) -> Floats | None:
        """The vehicle's place at each tick, from a start that the seed moves and turns.

        A cart that is lost stays where it was.
        """
        world = WORLDS[self.scene.world]
        ticks = max(1, min(world.rules_of(self.scene)["tick_limit"], RATED_TICKS // 6))
        scene = self.scene.with_rules(**world.one_life)
        test = Challenge(name="", scene=scene, ticks=ticks, games=1, scatter=30, turn=45, goals=())
        places: list[Floats] = []

        def keep(first_tick: int, trace: Floats, program: Program) -> None:
            places.append(trace[:, :2].copy())

        run = Run(create_world(scene := test.scene_for(seed)), program, seed, keep)
        while not run.world.end:
            if cancelled():
                return None
            run.advance(next_stretch(run.world, scene))
        path: Floats = np.vstack(places)[np.arange(ticks + 1).clip(max=run.tick)]
        return path


def check_body(vehicle: Vehicle, fitness: Fitness) -> None:
    """Raise `InputError` unless the vehicle's body suits the fitness's scene and challenge."""
    if isinstance(fitness, ChallengeFitness) and (misfit := fitness.challenge.misfit(vehicle)):
        raise InputError(misfit)
    check_fit(vehicle.body, fitness.scene)


def fitness_for(kind: str | None, scene: Scene, challenge: Challenge | None = None) -> Fitness:
    """The fitness of a kind in a scene, or a challenge's if there is one. Raises `InputError`.

    With no `kind` and no challenge, it is the scene's measure, the world's rating, or survival.
    """
    if challenge:
        return ChallengeFitness(challenge.with_meters(challenge.scene), challenge)
    if kind == "challenge":
        raise InputError("there is no challenge to meet; choose one")
    if kind == "survival" or (kind is None and not is_rated(scene)):
        return Survival(scene)
    if kind == "measure" and not scene.measure:
        raise InputError(f"this scene has no measure; {HOW_TO_MEASURE}")
    rated_scene(scene)
    return Measure(scene) if scene.measure else Rating(scene)
