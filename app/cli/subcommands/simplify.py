"""`braitenberg simplify`: take out of a vehicle whatever makes no difference."""

from pathlib import Path

from braitenberg.app.cli.subcommands.run import prepare, refuse_to_overwrite
from braitenberg.app.cli.terminal.output import print_json, printable
from braitenberg.app.cli.terminal.progress import progress_bar
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.evolution.fitness import check_body, fitness_for
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.evolution.simplification import simplify, simplifying_fitness, size_change
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.io.storage import atomic_write, encode, errors_naming
from braitenberg.vehicles.io.vehicle_file import vehicle_text


def simplify_vehicle(
    source: str,
    out: Path,
    scene_name: str | None,
    preset: str | None,
    challenge: str | None,
    seed: int,
    games: int,
    workers: int | None,
    as_json: bool,
) -> None:
    vehicle, _, scene = prepare(source, scene_name, preset)
    fitness = simplifying_fitness(vehicle, scene)
    if challenge is not None:
        fitness = fitness_for(None, scene, load_challenge(challenge))
    with errors_naming(source):
        check_body(vehicle, fitness)
    refuse_to_overwrite(out, source, scene_name, challenge)
    with (
        atomic_write(out) as file,
        progress_bar("Cuts tried") as show,
    ):
        outcome = simplify(vehicle, Scorer(fitness, seed, workers), games, show)
        file.write(encode(vehicle_text(outcome.vehicle)))
    changes = changes_between(vehicle, outcome.vehicle)
    if as_json:
        listed = [change._asdict() for change in changes]
        print_json({"out": str(out), "fitness": fitness.kind, **outcome.data(), "changes": listed})
    else:
        lines = [
            *map(str, changes),
            size_change(vehicle, outcome.vehicle),
            outcome.summary(fitness),
        ]
        print(*map(printable, [*lines, f"Wrote {out}."]), sep="\n")
