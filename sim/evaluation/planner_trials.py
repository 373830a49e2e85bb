"""A test of a planner's ranking: freeze a game, and fire at each reachable object in a fork."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.parts.planner.aiming import Shot
from braitenberg.nodes.parts.planner.part import PLANNER
from braitenberg.nodes.program.builder import build_program, with_forced_outputs
from braitenberg.nodes.program.planner_survey import planners_in, survey_targets
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.maths import hypot
from braitenberg.nodes.runtime.percept import NOTHING, SHOT
from braitenberg.nodes.runtime.rng import uniform
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import WATCHED, fork_of
from braitenberg.sim.evaluation.rating import rated_scene
from braitenberg.sim.evaluation.series import game_seed
from braitenberg.sim.worlds.asteroids.game import AsteroidsGame
from braitenberg.sim.worlds.registry import create_world

DEATH_COST = 10.0
DEATH_TICKS = 132
MEASURE = (
    "the shot's points over the ticks from the freeze to its hit, "
    f"less {DEATH_COST:g} if the ship dies within {DEATH_TICKS} ticks of the freeze"
)
FEWEST_TARGETS = 4
RANKS_SHOWN = 3
LATEST_FREEZE = 6_000
RETRY_TICKS, RETRIES = 33, 60
MOST_FRUITLESS_GAMES = 20
"""So many games in a row without a state to use, and the search is given up."""


@dataclass(frozen=True)
class Trial:
    """One frozen state. Its targets are in the planner's order, best first."""

    seed: int
    tick: int
    outcomes: tuple[float, ...]
    distances: tuple[float, ...]
    planning_seconds: float
    """For the whole ranking, in plain Python."""

    @property
    def best_rank(self) -> int:
        """From 1. Of those tied for best, the first counts."""
        return self.outcomes.index(max(self.outcomes)) + 1

    @property
    def nearest_first(self) -> tuple[float, ...]:
        order = sorted(range(len(self.outcomes)), key=self.distances.__getitem__)
        return tuple(self.outcomes[place] for place in order)


class RankingQuality(NamedTuple):
    """How one way of ranking did."""

    top_is_best: float
    """The share of states in which its first choice was the best, or tied for best."""
    mean_outcomes: tuple[float, ...]


def summary_of(trials: Sequence[Trial]) -> dict[str, RankingQuality]:
    """How well the planner ranks targets, beside nearest first and a random order.

    The random ranking's figures are its exact expectation.
    """

    def quality(ranked: Callable[[Trial], tuple[float, ...]]) -> RankingQuality:
        orders = list(map(ranked, trials))
        return RankingQuality(
            fmean(order[0] == max(order) for order in orders),
            tuple(fmean(order[rank] for order in orders) for rank in range(RANKS_SHOWN)),
        )

    every = [trial.outcomes for trial in trials]
    return {
        "planner": quality(lambda trial: trial.outcomes),
        "nearest": quality(lambda trial: trial.nearest_first),
        "random": RankingQuality(
            fmean(each.count(max(each)) / len(each) for each in every),
            (fmean(map(fmean, every)),) * RANKS_SHOWN,
        ),
    }


def trials_of(program: Program, scene: Scene, seed: int) -> Iterator[Trial]:
    """Trials without end, one from each of the vehicle's own games. Raises `InputError`."""
    if not PLANNER.fits(body := program.graph.body):
        raise InputError(f'a {body} cannot have a planner to test; try a ship, such as "marksman"')
    if not planners_in(program):
        raise InputError('it has no working planner to test; add one, or try "marksman"')
    return _trials(program, rated_scene(scene), seed)


def parts_for_trials(program: Program) -> frozenset[str]:
    """The types of part that trials of this program run."""
    return program.parts | _bare_motors().parts


def _trials(program: Program, scene: Scene, seed: int) -> Iterator[Trial]:
    number = fruitless = 0
    while fruitless < MOST_FRUITLESS_GAMES:
        trial = _trial_in_game(program, scene, game_seed(seed, number))
        number, fruitless = number + 1, 0 if trial else fruitless + 1
        if trial:
            yield trial
    raise InputError(
        f"in {MOST_FRUITLESS_GAMES} games running, its planner never had {FEWEST_TARGETS} "
        "reachable targets at once; give it a longer range, or a scene with more rocks"
    )


def _trial_in_game(program: Program, scene: Scene, seed: int) -> Trial | None:
    """The first usable state from a random tick of this game on, if one comes soon."""
    world = create_world(scene)
    assert isinstance(world, AsteroidsGame)
    world.reset(seed, [program])
    # A scene without waves may soon be empty.
    world.step(int(uniform(seed, 0, 0) * LATEST_FREEZE) if world.state.rules[0]["waves"] else 0)
    for _ in range(RETRIES):
        if world.bodies()[WATCHED]["alive"] and (trial := _trial_at(_frozen(world), seed)):
            return trial
        world.step(RETRY_TICKS)
    return None


def _frozen(world: AsteroidsGame) -> AsteroidsGame:
    """A copy without earlier shots and orders, so that all that follows is due to one shot."""
    frozen = fork_of(world)
    kinds = frozen.state.things["kind"]
    kinds[kinds == SHOT] = NOTHING
    frozen.state.game[0]["shots"] = 0
    frozen.state.pending[:] = 0.0
    frozen.bus(WATCHED).memory[:] = 0.0
    return frozen


def _trial_at(frozen: AsteroidsGame, seed: int) -> Trial | None:
    program, percept = frozen.program(WATCHED), frozen.percept(WATCHED)
    began = time.perf_counter()
    targets = survey_targets(program.row(planners_in(program)[0]), frozen.bus(WATCHED), percept)
    seconds = time.perf_counter() - began
    reachable = [target for target in targets if not target.blockers]
    if len(reachable) < FEWEST_TARGETS:
        return None
    ship, things = percept.pose, percept.objects[[target.row for target in reachable]]
    return Trial(
        seed,
        frozen.tick,
        tuple(outcome_of(frozen, target.shot) for target in reachable),
        tuple(hypot(each["x"] - ship["x"], each["y"] - ship["y"]) for each in things),
        seconds,
    )


@cache
def _bare_motors() -> Program:
    nodes = [Node(name, f"motor.{name}") for name in ("turn_left", "turn_right", "cannon")]
    return build_program(Graph(nodes, [], "ship"))


def outcome_of(frozen: AsteroidsGame, shot: Shot) -> float:
    """What a shot achieves, by `MEASURE`.

    In a fork, the ship turns, fires once and then coasts.
    """
    fork, arena = fork_of(frozen), frozen.state.arena[0]
    level = shot.angle / shot.turns / float(arena["turn_rate"])
    turning = {End("turn_left" if level > 0 else "turn_right"): abs(level)}
    crossing = math.ceil(hypot(arena["width"], arena["height"]) / arena["shot_speed"])
    for forces, ticks in (
        (turning, shot.turns - 1),
        (turning | {End("cannon"): 1.0}, 1),
        ({}, max(DEATH_TICKS, crossing + int(arena["reaction_ticks"]))),
    ):
        fork.load(WATCHED, with_forced_outputs(_bare_motors(), forces))
        fork.step(ticks)
    after = {event.kind: event.tick - frozen.tick for event in reversed(fork.events())}
    points = int(fork.bodies()[WATCHED]["score"] - frozen.bodies()[WATCHED]["score"])
    died = after.get("death", math.inf) <= DEATH_TICKS
    return points / after.get("hit", math.inf) - DEATH_COST * died
