"""`braitenberg evolve`: tune or breed a vehicle, with a checkpoint each generation."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from braitenberg.app.cli.subcommands.run import option, prepare
from braitenberg.app.cli.subcommands.tournament import limits_from
from braitenberg.app.cli.terminal.output import print_json, tell
from braitenberg.app.cli.terminal.progress import INTERRUPTED, progress_bar, ready_workers
from braitenberg.nodes.declare.parameters import keyword
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.batch import Workers
from braitenberg.sim.evaluation.estimates import estimate_text, figure_text
from braitenberg.sim.evolution.checkpoint import (
    checkpoint_beside,
    load_checkpoint,
    save_checkpoint,
)
from braitenberg.sim.evolution.fitness import FITNESS, Fitness, fitness_for
from braitenberg.sim.evolution.outcome import Outcome, conclude, presentable_vehicle
from braitenberg.sim.evolution.run import Evolution, play_generations, start_evolution
from braitenberg.sim.evolution.settings import (
    GENERATIONS,
    METHOD,
    EvolutionSettings,
    limited_to_challenge,
)
from braitenberg.sim.outputs import check_outputs, note_made_by, was_made_by
from braitenberg.sim.runs.arguments import with_preset
from braitenberg.sim.scenes.scene_file import load_scene
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.genetics.locks import Locks, locks_except
from braitenberg.vehicles.io.storage import errors_naming
from braitenberg.vehicles.io.vehicle_file import read_vehicle, save_vehicle
from braitenberg.vehicles.model.limits import Limits, node_count
from braitenberg.vehicles.model.vehicle import Vehicle

EMPTY = "empty"


class EvolveOptions(NamedTuple):
    """The options that decide a run's settings, with `None` for one that was not given."""

    method: str | None
    fitness: str | None
    challenge: str | None
    scene: str | None
    rules: str | None
    seed: int | None
    population: int | None
    games: int | None
    lock: str | None
    only: str | None
    allow: str | None
    ban: str | None
    max_nodes: int | None
    size_cost: float | None


def evolve_vehicle(
    source: str,
    out: Path,
    wishes: EvolveOptions,
    span: tuple[int | None, float | None],
    workers: int | None,
    scheduler: str | None,
    resume: bool,
    as_json: bool,
) -> int:
    """Start or resume a run, write its winner, and return the exit status."""
    path = checkpoint_beside(out)
    if os.path.isdir(out):
        raise InputError("write the result to a file such as best.vehicle.json", str(out))
    check_outputs(
        [out, path],
        [source, wishes.scene, wishes.challenge],
        lambda file: file == path or was_made_by("evolve", file, _looks_evolved),
    )
    run = _resumed(source, wishes, path) if resume and path.exists() else None
    if run is None:
        with errors_naming(source):
            run = start_evolution(_settings_from(source, wishes), GENERATIONS.default)
        _protect(path)
        if resume:
            tell(f"There is no {path}, so this starts from the beginning.")
    if span != (None, None):
        run = replace(run, generations=span[0], minutes=span[1])
    with ready_workers(workers, scheduler) as hands, progress_bar():
        save_checkpoint(run, path)
        run, finished = _play(run, hands, out, path)
        if not run.hall:
            return INTERRUPTED
        tell("Playing the best on fresh games.")
        outcome = conclude(run, hands)
    _save(outcome.vehicle, out)
    _report(run, outcome, out, as_json)
    return 0 if finished else INTERRUPTED


def _looks_evolved(out: Path) -> bool:
    """Whether a vehicle has the wiring of one of the best in the checkpoint beside it."""

    def wiring(vehicle: Vehicle) -> object:
        return [replace(node, position=(0, 0)) for node in vehicle.nodes], vehicle.wires

    run = load_checkpoint(checkpoint_beside(out))
    known = (run.settings.start, *(each.vehicle for each in run.hall))
    return wiring(read_vehicle(out)) in map(wiring, known)


def _save(vehicle: Vehicle, out: Path) -> None:
    save_vehicle(vehicle, out)
    note_made_by("evolve", out)


def _play(run: Evolution, workers: Workers, out: Path, path: Path) -> tuple[Evolution, bool]:
    """Play generations until the run ends or Ctrl-C. Returns the run, and whether it ended."""
    terms, written = run.settings, None
    verb = "Going on with" if run.history else "Starting"
    tell(f"{verb} a run of {terms.method} with seed {terms.seed}. Its checkpoint is {path}.")
    try:
        for later in play_generations(run, workers):
            save_checkpoint(later, path)
            run = later
            if run.hall[0].vehicle is not written:
                _save(presentable_vehicle(run, run.hall[0]), out)
                written = run.hall[0].vehicle
            tell(_line(run))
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


def _report(run: Evolution, outcome: Outcome, out: Path, as_json: bool) -> None:
    terms, nodes = run.settings, node_count(outcome.vehicle)
    if as_json:
        facts = {"method": terms.method, "fitness": terms.fitness.kind, "seed": terms.seed}
        print_json(
            {"out": str(out), **facts, "generations": run.generation, "nodes": nodes}
            | outcome.data()
        )
        return
    print(outcome.summary(terms.fitness))
    if outcome.vehicle == terms.start:
        print("Nothing beat the starting vehicle, so that is what was written.")
    print(plain_line(f"Wrote {out}, with {counted(nodes, 'node')}."))


def _protect(path: Path) -> None:
    """Refuse to start again over anything but the checkpoint of a finished run."""
    if path.exists() and not (old := load_checkpoint(path)).is_over and old.generation > 0:
        raise InputError(
            f"this run is unfinished, at generation {old.generation:,}; add --resume to go on "
            "with it, or delete the file to start again",
            str(path),
        )


def _resumed(source: str, wishes: EvolveOptions, path: Path) -> Evolution:
    """The run in a checkpoint, if the options agree with it.

    An option that is left out is as it was, and one that is given must not have changed.
    """
    run = load_checkpoint(path)
    old = run.settings
    with errors_naming(source):
        new = _settings_from(source, wishes, old)
    for name, words in (("start", "vehicle"), ("fitness", "fitness, scene or rules")):
        if getattr(new, name) != getattr(old, name):
            raise InputError(f"this run has another {words}; give the same as before", str(path))
    if other := [name for name in vars(old) if getattr(new, name) != getattr(old, name)]:
        words = other[0].replace("_", " ")
        raise InputError(f"this run differs in its {words}; leave that option out", str(path))
    return run


def _settings_from(
    source: str, wishes: EvolveOptions, old: EvolutionSettings | None = None
) -> EvolutionSettings:
    start, fitness = start_and_fitness(source, wishes, old)
    given: dict[str, Any] = {
        name: getattr(wishes, name)
        for name in ("seed", "population", "games", "size_cost")
        if getattr(wishes, name) is not None
    }
    with option("--method"):
        if wishes.method is not None:
            given["method"] = METHOD.read(wishes.method)
        elif not start.wires and not old:
            given["method"] = "breed"
    if (wishes.allow, wishes.ban, wishes.max_nodes) != (None, None, None):
        given["limits"] = limits_from(wishes.allow, wishes.ban, wishes.max_nodes)
    if wishes.lock is not None or wishes.only is not None:
        with option("--lock"):
            (locks := Locks(_names(wishes.lock))).check(start)
        with option("--only"):
            others = () if wishes.only is None else locks_except(start, _names(wishes.only))
        given["locks"] = Locks(locks.names + others)
    terms = old or EvolutionSettings(start=start, fitness=fitness, limits=Limits())
    return limited_to_challenge(replace(terms, start=start, fitness=fitness, **given))


def start_and_fitness(
    source: str, wishes: EvolveOptions, old: EvolutionSettings | None = None
) -> tuple[Vehicle, Fitness]:
    """The vehicle to start from, and what it is judged by."""
    challenge: Challenge | None = None
    if wishes.challenge is not None:
        with option("--challenge"):
            if wishes.scene or wishes.rules or wishes.fitness not in (None, "challenge"):
                raise InputError("a challenge has its own scene, rules and fitness")
        challenge = load_challenge(wishes.challenge)
    as_before = old and not any((wishes.fitness, challenge, wishes.scene, wishes.rules))
    if keyword(source) == EMPTY and not os.path.lexists(source):
        given = challenge or (old.fitness if old else None)
        scene = load_scene(wishes.scene) if wishes.scene else given.scene if given else Scene()
        with option("--rules"):
            scene = with_preset(scene, wishes.rules)
        body = WORLDS[scene.world].body
        start = Vehicle(name=f"Empty {body}", body=body)
    else:
        start, _, scene = prepare(source, wishes.scene, wishes.rules)
    with option("--fitness"):
        kind = None if wishes.fitness is None else FITNESS.read(wishes.fitness)
        return start, old.fitness if old and as_before else fitness_for(kind, scene, challenge)


def _names(text: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, (text or "").split(","))))
