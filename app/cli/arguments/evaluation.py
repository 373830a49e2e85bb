"""The arguments of the commands that play many games."""

from pathlib import Path
from typing import Annotated

import typer

from braitenberg.app.cli.arguments.options import (
    AllowOption,
    AsJson,
    BanOption,
    GamesOption,
    MaxNodesOption,
    RulesOption,
    SceneOption,
    SchedulerOption,
    VehicleArgument,
    WorkersOption,
    with_wildcards_expanded,
)
from braitenberg.nodes.runtime.rng import MAX_SEED


def tournament(
    vehicles: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="VEHICLE",
            help="Files, folders and gallery names. By default Hunter, Archer, Hopper and Bomber.",
        ),
    ] = None,
    games: GamesOption = 10,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=MAX_SEED, help="Random unless given.")
    ] = None,
    rules: RulesOption = None,
    scene: SceneOption = None,
    ticks: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=2_000_000_000, help="A score attack of this length."),
    ] = None,
    allow: AllowOption = None,
    ban: BanOption = None,
    max_nodes: MaxNodesOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the standings.")] = None,
    games_csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each game.")] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a report with plots.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Rank vehicles over the same games."""
    from braitenberg.app.cli.subcommands.tournament import enter, limits_from, play_tournament

    limits = limits_from(allow, ban, max_nodes)
    contest = enter(with_wildcards_expanded(vehicles), scene, rules, limits, games, seed, ticks)
    outputs = {"csv": csv, "games_csv": games_csv, "html": html}
    raise typer.Exit(play_tournament(contest, scene, workers, scheduler, outputs, as_json))


def sweep(
    vehicle: VehicleArgument,
    setting: Annotated[
        str | None,
        typer.Argument(help="NODE.PARAMETER, or a wire's id. Without it, they are listed."),
    ] = None,
    low: Annotated[float | None, typer.Option("--from", metavar="X", help="The first.")] = None,
    high: Annotated[float | None, typer.Option("--to", metavar="X", help="The last.")] = None,
    steps: Annotated[int, typer.Option(metavar="N", min=2, max=200, help="How many values.")] = 11,
    values: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="Just these values.")
    ] = None,
    mirror: Annotated[bool, typer.Option("--mirror", help="Change its twin too.")] = False,
    games: GamesOption = 100,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_SEED, help="Of the games.")] = 0,
    rules: RulesOption = None,
    scene: SceneOption = None,
    workers: WorkersOption = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row a value.")] = None,
    as_json: AsJson = False,
) -> None:
    """Rate a vehicle at each of several values of a weight or parameter."""
    from braitenberg.app.cli.subcommands.sweep import list_settings, sweep_setting

    if setting is None:
        list_settings(vehicle, as_json)
        return
    span = {"from_": low, "to": high, "steps": steps, "values": values, "mirror": mirror}
    terms = {"scene": scene, "rules": rules, "seed": seed, "games": games, "workers": workers}
    raise typer.Exit(sweep_setting(vehicle, setting, as_json, csv=csv, **span, **terms))


def targets(
    vehicle: VehicleArgument,
    states: Annotated[
        int, typer.Option(metavar="N", min=1, max=10_000, help="How many frozen states.")
    ] = 21,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_SEED, help="Of the games.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Test a planner's ranking, by firing at every target that it can reach."""
    from braitenberg.app.cli.subcommands.targets import try_targets

    raise typer.Exit(try_targets(vehicle, states, seed, as_json))


def challenge(
    name: Annotated[
        str | None,
        typer.Argument(help="A challenge's file or built-in name. Without it, they are listed."),
    ] = None,
    answers: Annotated[
        list[str] | None,
        typer.Argument(help="Vehicles, folders and zips. Without them, its brief is shown."),
    ] = None,
    workers: WorkersOption = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row an answer.")] = None,
    grades: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write a row a student.")
    ] = None,
    secret: Annotated[
        str | None, typer.Option(metavar="WORD", help="Mark on other seeds, made from this.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Mark answers to a challenge."""
    from braitenberg.app.cli.subcommands.challenge import describe, list_challenges, mark_answers

    options = {"csv": csv, "grades": grades, "secret": secret}
    if name and answers:
        files = with_wildcards_expanded(answers)
        raise typer.Exit(mark_answers(name, files, as_json, workers=workers, **options))
    for option in (option for option, value in options.items() if value is not None):
        raise typer.BadParameter("it needs a challenge and some answers", param_hint=f"--{option}")
    if name:
        describe(name, as_json)
    else:
        list_challenges(as_json)
