"""A run of evolution as a value, and the step from one generation to the next."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.parts.registry import parts_for
from braitenberg.nodes.program.builder import build_program, build_pruned_program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.compiling.jobs import request_engine
from braitenberg.sim.compiling.plans import parts_needed
from braitenberg.sim.evaluation.batch import Cancelled, Workers, is_local
from braitenberg.sim.evaluation.estimates import Tally, estimate
from braitenberg.sim.evolution.breeding import Breeding, distinct
from braitenberg.sim.evolution.fitness import check_body
from braitenberg.sim.evolution.history import Generation
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.evolution.settings import BASELINE, EvolutionSettings
from braitenberg.sim.evolution.tuning import Tuning
from braitenberg.vehicles.model.vehicle import Vehicle

HALL_SIZE = 10
FINALIST_SHARE = 1 / 4


class HallOfFameEntry(NamedTuple):
    """A vehicle in the hall of fame. Its tally is of second rounds, which did not pick it."""

    vehicle: Vehicle
    generation: int
    tally: Tally


@dataclass(frozen=True)
class Evolution:
    """A run of evolution between two generations: its settings, search, history and hall."""

    settings: EvolutionSettings
    search: Tuning | Breeding
    generations: int | None = None
    minutes: float | None = None
    """It ends at either of these, counted from its very start."""
    history: tuple[Generation, ...] = ()
    hall: tuple[HallOfFameEntry, ...] = ()
    """The best first."""
    seconds: float = 0.0

    @property
    def generation(self) -> int:
        """The number of the last generation that has been played."""
        return len(self.history) - 1

    @property
    def warning(self) -> str:
        if self.history and self.history[0].best.mean >= self.settings.fitness.ceiling:
            return "The starting vehicle already has the highest fitness that there is."
        return ""

    @property
    def is_over(self) -> bool:
        return bool(self.history) and (
            (self.generations is not None and self.generation >= self.generations)
            or (self.minutes is not None and self.seconds >= 60 * self.minutes)
        )


def start_evolution(
    settings: EvolutionSettings, generations: int | None = None, minutes: float | None = None
) -> Evolution:
    """A new run, before any game. Raises `InputError` if these settings cannot work."""
    start = settings.start
    check_body(start, settings.fitness)
    build_pruned_program(start.graph())
    settings.locks.check(start)
    if breaches := list(settings.limits.breaches(start)):
        raise InputError(breaches)
    search = Tuning.initial(settings) if settings.method == "tune" else Breeding.initial(settings)
    return Evolution(settings, search, generations, minutes)


def play_generations(
    run: Evolution, workers: Workers = None, cancelled: Cancelled = lambda: False
) -> Iterator[Evolution]:
    """The run after each further generation. Raises `Stopped`.

    Time on the plain engine, while the compiler is at work, does not count towards its `minutes`.
    """
    world = run.settings.fitness.scene.world
    job = request_engine(world, _parts_that_may_run(run.settings)) if is_local(workers) else None
    scorer = Scorer(run.settings.fitness, run.settings.seed, workers, cancelled)
    while not run.is_over:
        began = time.perf_counter()
        run = _next_generation(run, scorer) if run.history else _baseline_generation(run, scorer)
        now = time.perf_counter()
        began = max(began, job.finished_at or now) if job else began
        run = replace(run, seconds=run.seconds + max(now - began, 0.0))
        yield run


def _parts_that_may_run(settings: EvolutionSettings) -> frozenset[str]:
    start, allowed = settings.start, settings.limits.parts
    parts = parts_needed(settings.fitness.scene, [build_program(start.graph())])
    if settings.method == "tune":
        return parts
    bred = {part.type for part in parts_for(start.body) if part.breedable}
    return parts | (bred if allowed is None else bred & allowed)


def _baseline_generation(run: Evolution, scorer: Scorer) -> Evolution:
    """Play generation 0, which measures the starting vehicle."""
    start, (first, second) = run.settings.start, run.settings.rounds(0)
    tally = Tally().plus(scorer.scores([start], range(first.start, second.stop))[0])
    baseline = estimate(scorer.scores([start], BASELINE)[0])
    line = Generation(0, baseline.mean, baseline)
    return replace(run, history=(line,), hall=(HallOfFameEntry(start, 0, tally),))


def _next_generation(run: Evolution, scorer: Scorer) -> Evolution:
    """Play one generation: a first round for all, and a second for the best."""
    settings, number = run.settings, run.generation + 1
    first_round, second_round = settings.rounds(number)
    candidates = run.search.candidates(settings, number)
    first = scorer.scores(candidates, first_round)
    charges = np.array(list(map(settings.size_charge, candidates)))
    order = np.argsort(charges - first.mean(axis=1), kind="stable").tolist()
    finalists = order[: max(1, round(FINALIST_SHARE * len(candidates)))]

    highest_mean = max(
        run.hall, key=lambda each: each.tally.mean - settings.size_charge(each.vehicle)
    )
    extras = [*run.search.extra_finalists(settings), run.hall[0].vehicle, highest_mean.vehicle]
    contenders = distinct([*(candidates[index] for index in finalists), *extras])
    second = scorer.scores(contenders, second_round)
    finalists.sort(
        key=lambda at: (
            charges[at] - np.append(first[at], second[contenders.index(candidates[at])]).mean()
        )
    )
    hall = _updated_hall(run, number, contenders, second)
    line = Generation(number, float(np.median(first.mean(axis=1))), hall[0].tally.estimate)
    ranking = [*finalists, *order[len(finalists) :]]
    search = run.search.updated(settings, number, candidates, ranking)
    return replace(run, search=search, history=(*run.history, line), hall=hall)


def _updated_hall(
    run: Evolution, number: int, contenders: Sequence[Vehicle], scores: Floats
) -> tuple[HallOfFameEntry, ...]:
    """The hall of fame with a second round's scores added.

    It is ranked by the low end of each interval, so that a lucky few games don't lead.
    """
    hall = list(run.hall)
    for vehicle, row in zip(contenders, scores, strict=True):
        at = next((at for at, each in enumerate(hall) if each.vehicle == vehicle), len(hall))
        known = hall[at] if at < len(hall) else HallOfFameEntry(vehicle, number, Tally())
        hall[at : at + 1] = [known._replace(tally=known.tally.plus(row))]
    hall.sort(
        key=lambda each: (
            run.settings.size_charge(each.vehicle) + each.tally.student_margin - each.tally.mean
        )
    )
    return tuple(hall[:HALL_SIZE])
