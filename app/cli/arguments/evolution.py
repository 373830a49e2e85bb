"""The arguments of `evolve` and `simplify`."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from braitenberg.app.cli.arguments.options import (
    AllowOption,
    AsJson,
    BanOption,
    RulesOption,
    SceneOption,
    SchedulerOption,
    VehicleArgument,
    WorkersOption,
)
from braitenberg.nodes.runtime.rng import MAX_SEED

OutOption = Annotated[Path, typer.Option(metavar="FILE", help="The vehicle to write.")]
ChallengeOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Judge by this challenge's goals.")
]


def _finite(value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise typer.BadParameter("it must be a number")
    return value


def evolve(
    vehicle: Annotated[str, typer.Argument(help="A vehicle's file, a gallery name, or `empty`.")],
    out: OutOption,
    method: Annotated[
        str | None,
        typer.Option(metavar="tune|breed", help="By default tune, unless it has no wires."),
    ] = None,
    generations: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=100_000, help="In all; 30 without --minutes."),
    ] = None,
    minutes: Annotated[
        float | None,
        typer.Option(metavar="M", min=0, max=1e6, callback=_finite, help="In all."),
    ] = None,
    fitness: Annotated[
        str | None,
        typer.Option(
            metavar="rating|measure|survival",
            help="By default the scene's measure, or else rating; for a cart, survival.",
        ),
    ] = None,
    challenge: ChallengeOption = None,
    scene: SceneOption = None,
    rules: RulesOption = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=MAX_SEED, help="By default 0.")
    ] = None,
    population: Annotated[
        int | None, typer.Option(metavar="N", min=4, max=1000, help="By default 32.")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=1000, help="For each in a generation; 12."),
    ] = None,
    lock: Annotated[
        str | None, typer.Option(metavar="NAMES", help="Leave these, such as eye,*.range.")
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="NAMES", help="Leave all but these, such as *.weight.")
    ] = None,
    allow: AllowOption = None,
    ban: BanOption = None,
    max_nodes: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=5000, help="The most a child may have.")
    ] = None,
    size_cost: Annotated[
        float | None,
        typer.Option(
            metavar="X", min=0, max=1e6, callback=_finite, help="The charge a node or wire."
        ),
    ] = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on from the checkpoint.")] = False,
    as_json: AsJson = False,
) -> None:
    """Tune or breed a vehicle, saving a checkpoint beside FILE each generation."""
    from braitenberg.app.cli.subcommands.evolve import evolve_vehicle

    aims = {"method": method, "fitness": fitness, "challenge": challenge, "scene": scene}
    terms = {"rules": rules, "seed": seed, "population": population, "games": games}
    limits = {"lock": lock, "only": only, "allow": allow, "ban": ban, "max_nodes": max_nodes}
    span = {"size_cost": size_cost, "generations": generations, "minutes": minutes}
    work = {"workers": workers, "scheduler": scheduler, "resume": resume}
    options: dict[str, Any] = {**aims, **terms, **limits, **span, **work}
    raise typer.Exit(evolve_vehicle(vehicle, out, as_json, **options))


def simplify(
    vehicle: VehicleArgument,
    out: OutOption,
    challenge: ChallengeOption = None,
    scene: SceneOption = None,
    rules: RulesOption = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_SEED, help="Of the games.")] = 0,
    games: Annotated[
        int, typer.Option(metavar="N", min=10, max=100_000, help="That a cut must get through.")
    ] = 800,
    workers: WorkersOption = None,
    as_json: AsJson = False,
) -> None:
    """Remove what makes no measurable difference, round the numbers, and lay out the rest."""
    from braitenberg.app.cli.subcommands.simplify import simplify_vehicle

    simplify_vehicle(
        vehicle,
        out,
        as_json,
        scene=scene,
        rules=rules,
        challenge=challenge,
        seed=seed,
        games=games,
        workers=workers,
    )
