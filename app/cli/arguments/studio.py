"""The arguments of the commands that open, show or play one vehicle."""

from pathlib import Path
from typing import Annotated

import typer

from braitenberg.app.cli.arguments.options import (
    VEHICLE_HELP,
    AsJson,
    RulesOption,
    SceneOption,
    SeedOption,
    SignalsOption,
    VehicleArgument,
    with_wildcards_expanded,
)


def edit(vehicle: Annotated[str | None, typer.Argument(help=VEHICLE_HELP)] = None) -> None:
    """Open the studio."""
    from braitenberg.app.shell.launch import open_studio

    raise typer.Exit(open_studio(vehicle))


def gallery(
    name: Annotated[str | None, typer.Argument(help="Print this vehicle's file.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the built-in vehicles, or print one."""
    from braitenberg.app.cli.subcommands.gallery import list_gallery, print_vehicle

    if name is None:
        list_gallery(as_json)
    else:
        print_vehicle(name)


def check(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Vehicles, scenes, challenges, checkpoints."),
    ],
    as_json: AsJson = False,
) -> None:
    """Report every problem in some files. Warnings alone exit with 0."""
    from braitenberg.app.cli.subcommands.check import check_files

    raise typer.Exit(0 if check_files(with_wildcards_expanded(files), as_json) else 1)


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
    poses: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write where each cart and puck is.")
    ] = None,
    every: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="With --poses: at every Nth tick.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play one game without a window."""
    from braitenberg.app.cli.subcommands.run import run_game

    run_game(vehicle, scene, rules, seed, ticks, attack, signals, poses, every, as_json)


def draw(
    vehicle: VehicleArgument,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .svg or .png to write.")],
    dark: Annotated[bool, typer.Option("--dark", help="Use the dark theme.")] = False,
    no_hull: Annotated[
        bool, typer.Option("--no-hull", help="Leave the hull out of the schematic.")
    ] = False,
    paths: Annotated[
        bool, typer.Option("--paths", help="Draw the scene, with the paths that are taken in it.")
    ] = False,
    scene: SceneOption = None,
    rules: RulesOption = None,
    seed: SeedOption = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=1000, help="So many, on the seeds from --seed up."),
    ] = None,
    ticks: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="Of each; by default the scene's limit, or 2,000."),
    ] = None,
) -> None:
    """Draw a vehicle's schematic, or the paths that it takes, without a display."""
    given = {"--scene": scene, "--rules": rules, "--seed": seed, "--games": games, "--ticks": ticks}
    if not paths and (stray := [name for name, value in given.items() if value is not None]):
        raise typer.BadParameter("it needs --paths", param_hint=stray[0])
    _start_windowless()
    from braitenberg.app.cli.subcommands.draw import draw_paths, draw_vehicle

    if paths:
        draw_paths(vehicle, out, dark, scene, rules, seed, games or 1, ticks)
    else:
        draw_vehicle(vehicle, out, dark, not no_hull)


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
    from braitenberg.app.cli.subcommands.record import record_game

    record_game(vehicle, out, scene, rules, seed, (start, ticks), scopes, signals, as_json)


def export(
    source: Annotated[
        str | None,
        typer.Argument(metavar="VEHICLE_OR_CHALLENGE", help="A file, or a built-in one's name."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="A page (.html), or a program for a Thymio (.aesl) or Pybricks (.py).",
        ),
    ] = None,
    scene: SceneOption = None,
    rules: RulesOption = None,
    seed: SeedOption = None,
    site: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write the whole gallery and all the challenges."),
    ] = None,
) -> None:
    """Write a vehicle or a challenge as a web page, or a vehicle as a robot's program."""
    from braitenberg.app.cli.subcommands.export import export_files

    if not site and (source is None or out is None):
        raise typer.BadParameter("give a vehicle or a challenge and --out, or else --site")
    export_files(source, out, site, scene=scene, rules=rules, seed=seed)


def desktop_entry(
    remove: Annotated[bool, typer.Option("--remove", help="Take it away again.")] = False,
) -> None:
    """Put the studio in this user's menu of applications (Linux)."""
    from braitenberg.app.cli.subcommands.desktop_entry import desktop_entry

    desktop_entry(remove)


def _start_windowless() -> None:
    """Start Qt with no display, before anything imports it, so that a missing library is named."""
    from braitenberg.app.shell.launch import start_qt

    start_qt("-platform", "offscreen")
