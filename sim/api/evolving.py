"""Tuning or breeding a vehicle, with a checkpoint each generation if there is a file to write."""

import os
from dataclasses import replace
from os import PathLike
from pathlib import Path

from braitenberg.nodes.declare.problems import BadArgument, InputError
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.api.evolve_options import EvolveOptions, resumed, settings_from
from braitenberg.sim.api.improvement import Improvement
from braitenberg.sim.challenges.challenge_file import ChallengeLike
from braitenberg.sim.evaluation.batch import Workers
from braitenberg.sim.evaluation.cluster import ready_workers
from braitenberg.sim.evaluation.estimates import estimate_text, figure_text
from braitenberg.sim.evolution.checkpoint import checkpoint_beside, load_checkpoint, save_checkpoint
from braitenberg.sim.evolution.outcome import conclude, presentable_vehicle
from braitenberg.sim.evolution.run import Evolution, play_generations, start_evolution
from braitenberg.sim.evolution.settings import GENERATIONS, MINUTES
from braitenberg.sim.files.outputs import check_outputs, note_made_by, was_made_by
from braitenberg.sim.runs.arguments import (
    Names,
    SceneLike,
    VehicleLike,
    as_path,
    as_vehicle,
    checked,
    files_among,
    name_of,
)
from braitenberg.sim.runs.reporter import Interrupted, reporter
from braitenberg.vehicles.io.storage import errors_naming
from braitenberg.vehicles.io.vehicle_file import read_vehicle, save_vehicle
from braitenberg.vehicles.model.limits import node_count
from braitenberg.vehicles.model.vehicle import Vehicle


def evolve(
    vehicle: VehicleLike,
    *,
    out: str | PathLike[str] | None = None,
    method: str | None = None,
    generations: int | None = None,
    minutes: float | None = None,
    fitness: str | None = None,
    challenge: ChallengeLike | None = None,
    scene: SceneLike | None = None,
    rules: str | None = None,
    seed: int | None = None,
    population: int | None = None,
    games: int | None = None,
    lock: Names | None = None,
    only: Names | None = None,
    allow: Names | None = None,
    ban: Names | None = None,
    max_nodes: int | None = None,
    size_cost: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    resume: bool = False,
) -> Improvement:
    """Tune or breed a vehicle, or `"empty"`, with the options of `braitenberg evolve`.

    With `out`, the best so far and a checkpoint are written as it goes, and it can `resume`.

    >>> from braitenberg.sim import evolve
    >>> best = evolve("empty", challenge="move", generations=3, population=8, games=1, seed=1)
    >>> best.after.mean >= best.before.mean
    True
    """
    aims = (method, fitness, challenge, scene, rules, seed, population, games)
    wishes = EvolveOptions(*aims, lock, only, allow, ban, max_nodes, size_cost)
    span = checked(GENERATIONS, generations), checked(MINUTES, minutes)
    source = vehicle if isinstance(vehicle, str | PathLike) else as_vehicle(vehicle)
    run = _first_run(source, wishes, path := as_path("out", out), resume)
    if span != (None, None):
        run = replace(run, generations=span[0], minutes=span[1])
    with ready_workers(workers, scheduler) as hands:
        run, finished = _play(run, hands, path)
        if not run.hall:
            raise Interrupted
        reporter().note("Playing the best on fresh games.")
        with reporter().bar("Fresh games") as show:
            outcome = conclude(run, hands, lambda share: show(round(100 * share), 100))
    _save(outcome.vehicle, path)
    result = Improvement(*outcome, run.settings.start, run.settings.fitness, run)
    if not finished:
        raise Interrupted(result)
    return result


def _first_run(
    source: VehicleLike, wishes: EvolveOptions, out: Path | None, resume: bool
) -> Evolution:
    """A new run, or the one in the checkpoint beside `out`."""
    if out is None:
        if resume:
            raise BadArgument("it needs `out`, beside which the checkpoint is kept", "resume")
        with errors_naming(name_of(source)):
            return start_evolution(settings_from(source, wishes), GENERATIONS.default)
    if os.path.isdir(out):
        raise InputError("write the result to a file such as best.vehicle.json", str(out))
    path = checkpoint_beside(out)
    check_outputs(
        [out, path],
        files_among(source, wishes.scene, wishes.challenge),
        lambda file: file == path or was_made_by("evolve", file, _looks_evolved),
    )
    if resume and path.exists():
        return resumed(source, wishes, path)
    run = _first_run(source, wishes, None, False)
    _protect(path)
    if resume:
        reporter().note(f"There is no {path}, so this starts from the beginning.")
    return run


def _looks_evolved(out: Path) -> bool:
    """Whether a vehicle has the wiring of one of the best in the checkpoint beside it."""

    def wiring(vehicle: Vehicle) -> object:
        return [replace(node, position=(0, 0)) for node in vehicle.nodes], vehicle.wires

    run = load_checkpoint(checkpoint_beside(out))
    known = (run.settings.start, *(each.vehicle for each in run.hall))
    return wiring(read_vehicle(out)) in map(wiring, known)


def _save(vehicle: Vehicle, out: Path | None) -> None:
    if out:
        save_vehicle(vehicle, out)
        note_made_by("evolve", out)


def _play(run: Evolution, workers: Workers, out: Path | None) -> tuple[Evolution, bool]:
    """Play generations until the run ends or Ctrl-C. Returns the run, and whether it ended."""
    terms, written, tell = run.settings, None, reporter().note
    if path := out and checkpoint_beside(out):
        save_checkpoint(run, path)
    verb = "Going on with" if run.history else "Starting"
    tell(f"{verb} a run of {terms.method} with seed {terms.seed}. Its checkpoint is {path}.")
    try:
        with reporter().bar("Generations") as show:
            for later in play_generations(run, workers):
                if path:
                    save_checkpoint(later, path)
                run = later
                if path and run.hall[0].vehicle is not written:
                    _save(presentable_vehicle(run, run.hall[0]), out)
                    written = run.hall[0].vehicle
                tell(_line(run))
                show(run.generation, run.generations or 0)
                if run.warning and run.generation == 0:
                    tell(run.warning)
    except KeyboardInterrupt:
        tell("Stopped. The same command with --resume goes on from here.")
        return run, False
    except InputError:
        tell(f"The run is kept in {path}; --resume goes on from there.")
        raise
    return run, True


def _line(run: Evolution) -> str:
    line, decimals = run.history[-1], run.settings.fitness.decimals
    of = "" if run.generations is None else f" of {run.generations:,}"
    return (
        f"Generation {line.number:,}{of}, {run.seconds:,.0f} s: "
        f"median {figure_text(line.median, decimals)}; "
        f"best so far {estimate_text(line.best, decimals)}, "
        f"with {counted(node_count(run.hall[0].vehicle), 'node')}"
    )


def _protect(path: Path) -> None:
    """Refuse to start again over anything but the checkpoint of a finished run."""
    if path.exists() and not (old := load_checkpoint(path)).is_over and old.generation > 0:
        raise InputError(
            f"this run is unfinished, at generation {old.generation:,}; add --resume to go on "
            "with it, or delete the file to start again",
            str(path),
        )
