"""`braitenberg simplify`: take out of a vehicle whatever makes no difference."""

from pathlib import Path

from braitenberg.app.cli.subcommands.run import prepare
from braitenberg.app.cli.terminal.output import print_json
from braitenberg.app.cli.terminal.progress import progress_bar
from braitenberg.nodes.declare.wording import plain_line
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.evolution.fitness import check_body, fitness_for
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.evolution.simplification import (
    NAME_ENDING,
    simplify,
    simplifying_fitness,
    size_change,
)
from braitenberg.sim.outputs import check_outputs, note_made_by, was_made_by
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.io.storage import errors_naming
from braitenberg.vehicles.io.vehicle_file import read_vehicle, save_vehicle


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
    check_outputs([out], [source, scene_name, challenge], _is_earlier_output)
    with progress_bar("Cuts tried") as show:
        outcome = simplify(vehicle, Scorer(fitness, seed, workers), games, show)
    save_vehicle(outcome.vehicle, out)
    note_made_by("simplify", out)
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
        print(*map(plain_line, [*lines, f"Wrote {out}."]), sep="\n")


def _is_earlier_output(path: Path) -> bool:
    return was_made_by("simplify", path, lambda _: read_vehicle(path).name.endswith(NAME_ENDING))
