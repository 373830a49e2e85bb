"""The `braitenberg` command: its arguments and its exit status."""

import io
import os
import sys
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from braitenberg.app.cli import evolution_commands
from braitenberg.app.cli.examples import EXAMPLES, epilog
from braitenberg.app.cli.options import (
    VEHICLE_HELP,
    AllowOption,
    AsJson,
    BanOption,
    GamesOption,
    MaxNodesOption,
    RulesOption,
    SceneOption,
    SchedulerOption,
    SeedOption,
    SignalsOption,
    VehicleArgument,
    WorkersOption,
)
from braitenberg.nodes.chance import MAX_SEED
from braitenberg.nodes.problems import InputError

cli = typer.Typer(
    name="braitenberg",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    epilog=epilog(""),
    context_settings={"help_option_names": ["-h", "--help"]},
)


def command(function: Callable[..., None]) -> Callable[..., None]:
    name = function.__name__.replace("_", "-")
    summary = (function.__doc__ or "").partition(". ")[0].rstrip(".")
    return cli.command(name, epilog=epilog(name), short_help=summary)(function)


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"Braitenberg Studio {metadata.version('braitenberg-studio')}")
        raise typer.Exit


@cli.callback()
def studio(
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    """Build Braitenberg vehicles and watch them play. With no command, open the studio."""


@command
def edit(vehicle: Annotated[str | None, typer.Argument(help=VEHICLE_HELP)] = None) -> None:
    """Open the studio."""
    from braitenberg.app.launch import open_studio

    raise typer.Exit(open_studio(vehicle))


@command
def gallery(
    name: Annotated[str | None, typer.Argument(help="Print this vehicle's file.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the built-in vehicles, or print one."""
    from braitenberg.app.cli.gallery import list_gallery, print_vehicle

    if name is None:
        list_gallery(as_json)
    else:
        print_vehicle(name)


@command
def check(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Vehicles, scenes, challenges, checkpoints."),
    ],
    as_json: AsJson = False,
) -> None:
    """Report every problem in some files. Warnings alone exit with 0."""
    from braitenberg.app.cli.check import check_files

    raise typer.Exit(0 if check_files(files, as_json) else 1)


@command
def run(
    vehicle: VehicleArgument,
    scene: SceneOption = None,
    rules: RulesOption = None,
    seed: SeedOption = None,
    ticks: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Stop after so many; 66 make a second.")
    ] = None,
    attack: Annotated[
        bool, typer.Option("--score-attack", help="With --ticks: no stop at ten lives.")
    ] = False,
    signals: SignalsOption = None,
    as_json: AsJson = False,
) -> None:
    """Play one game without a window."""
    from braitenberg.app.cli.run import run_game

    run_game(vehicle, scene, rules, seed, ticks, attack, signals, as_json)


@command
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
    from braitenberg.app.cli.tournament import enter, hold, limits_from

    limits = limits_from(allow, ban, max_nodes)
    contest = enter(vehicles or [], scene, rules, limits, games, seed, ticks)
    outputs = {"csv": csv, "games_csv": games_csv, "html": html}
    raise typer.Exit(hold(contest, scene, workers, scheduler, outputs, as_json))


@command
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
    from braitenberg.app.cli.sweep import Span, list_settings, sweep_setting

    if setting is None:
        list_settings(vehicle, as_json)
        return
    span = Span(low, high, steps, values)
    raise typer.Exit(
        sweep_setting(
            vehicle, setting, span, scene, rules, seed, games, workers, mirror, csv, as_json
        )
    )


command(evolution_commands.evolve)
command(evolution_commands.simplify)


@command
def targets(
    vehicle: VehicleArgument,
    states: Annotated[
        int, typer.Option(metavar="N", min=1, max=10_000, help="How many frozen states.")
    ] = 21,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_SEED, help="Of the games.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Test a planner's ranking, by firing at every target that it can reach."""
    from braitenberg.app.cli.targets import try_targets

    raise typer.Exit(try_targets(vehicle, states, seed, as_json))


@command
def challenge(
    name: Annotated[
        str | None,
        typer.Argument(help="A challenge's file or built-in name. Without it, they are listed."),
    ] = None,
    answers: Annotated[
        list[str] | None,
        typer.Argument(help="Vehicles and folders. Without them, its brief is shown."),
    ] = None,
    workers: WorkersOption = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row an answer.")] = None,
    as_json: AsJson = False,
) -> None:
    """Mark answers to a challenge."""
    from braitenberg.app.cli.challenge import describe, list_challenges, mark

    if name and answers:
        raise typer.Exit(mark(name, answers, workers, csv, as_json))
    if csv:
        raise typer.BadParameter("it needs a challenge and some answers", param_hint="--csv")
    if name:
        describe(name, as_json)
    else:
        list_challenges(as_json)


@command
def draw(
    vehicle: VehicleArgument,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .svg or .png to write.")],
    dark: Annotated[bool, typer.Option("--dark", help="Use the dark theme.")] = False,
) -> None:
    """Draw a vehicle's schematic, without a display."""
    _start_windowless()
    from braitenberg.app.cli.draw import draw_vehicle

    draw_vehicle(vehicle, out, dark)


@command
def record(
    vehicle: VehicleArgument,
    out: Annotated[Path, typer.Option(metavar="FILE.gif", help="The animation to write.")],
    scene: SceneOption = None,
    rules: RulesOption = None,
    seed: SeedOption = None,
    ticks: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The last tick; by default 10 s on.")
    ] = None,
    start: Annotated[int, typer.Option(metavar="N", min=0, help="The first tick to show.")] = 0,
    scopes: Annotated[bool, typer.Option("--scopes", help="Show lanes under the game.")] = False,
    signals: SignalsOption = None,
    as_json: AsJson = False,
) -> None:
    """Record a game as an animated GIF, without a display."""
    _start_windowless()
    from braitenberg.app.cli.record import record_game

    record_game(vehicle, out, scene, rules, seed, (start, ticks), scopes, signals, as_json)


@command
def desktop_entry(
    remove: Annotated[bool, typer.Option("--remove", help="Take it away again.")] = False,
) -> None:
    """Put the studio in this user's menu of applications (Linux)."""
    from braitenberg.app.cli.desktop_entry import desktop_entry

    desktop_entry(remove)


def _start_windowless() -> None:
    """Before anything imports Qt, so that a missing library gets a clear message."""
    from braitenberg.app.launch import start_qt

    start_qt("-platform", "offscreen")


def with_implied_command(arguments: list[str]) -> list[str]:
    """No arguments, or a file or a gallery name where the command would be, mean `edit`."""
    if not arguments:
        return ["edit"]
    first = arguments[0]
    if first in EXAMPLES or first.startswith("-"):
        return arguments
    from braitenberg.vehicles.gallery import gallery_names

    is_path = os.path.lexists(first) or not first.replace("-", "").isalnum()
    return ["edit", *arguments] if is_path or first.lower() in gallery_names() else arguments


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        cli(with_implied_command(sys.argv[1:]), prog_name="braitenberg")
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
