"""Simplifying a vehicle."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from braitenberg.nodes.declare.problems import BadArgument
from braitenberg.sim.api.improvement import Improvement
from braitenberg.sim.challenges.challenge_file import ChallengeLike, as_challenge
from braitenberg.sim.evaluation.batch import WORKERS
from braitenberg.sim.evaluation.series import GAMES
from braitenberg.sim.evolution import simplification
from braitenberg.sim.evolution.fitness import check_body, fitness_for
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.files.outputs import check_outputs, note_made_by, was_made_by
from braitenberg.sim.runs.arguments import (
    SceneLike,
    VehicleLike,
    as_path,
    checked,
    files_among,
    name_of,
    prepare,
)
from braitenberg.sim.runs.reporter import reporter
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.vehicles.io.storage import errors_naming
from braitenberg.vehicles.io.vehicle_file import read_vehicle, save_vehicle


def simplify(
    vehicle: VehicleLike,
    *,
    out: str | PathLike[str] | None = None,
    challenge: ChallengeLike | None = None,
    scene: SceneLike | None = None,
    rules: str | None = None,
    seed: int = 0,
    games: int = simplification.USUAL_GAMES,
    workers: int | None = None,
) -> Improvement:
    """Remove what makes no measurable difference in so many `games`, and round the numbers.

    >>> from braitenberg.sim import simplify
    >>> simplify("book-1", games=10).vehicle.name.endswith("simplified")
    True
    """
    if challenge and (scene or rules):
        raise BadArgument("it has its own scene and rules", "challenge")
    start, _, chosen = prepare(vehicle, scene, rules)
    fitness = simplification.simplifying_fitness(start, chosen)
    if challenge is not None:
        fitness = fitness_for(None, chosen, as_challenge(challenge))
    with errors_naming(name_of(vehicle)):
        check_body(start, fitness)
    scorer = Scorer(fitness, checked(SEED, seed) or 0, checked(WORKERS, workers))
    games, path = checked(replace(GAMES, low=10), games), as_path("out", out)
    check_outputs([path], files_among(vehicle, scene, challenge), _is_earlier_output)
    with reporter().bar("Cuts tried") as show:
        outcome = simplification.simplify(start, scorer, games, show)
    if path:
        save_vehicle(outcome.vehicle, path)
        note_made_by("simplify", path)
    return Improvement(*outcome, start, fitness)


def _is_earlier_output(path: Path) -> bool:
    ending = simplification.NAME_ENDING
    return was_made_by("simplify", path, lambda _: read_vehicle(path).name.endswith(ending))
