"""The `braitenberg` command: its arguments and its exit status."""

import io
import os
import sys
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from braitenberg.nodes.chance import MAX_SEED
from braitenberg.nodes.problems import InputError

cli = typer.Typer(
    name="braitenberg",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

VEHICLE_HELP = "A vehicle's file, or a gallery name."
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
SceneOption = Annotated[
    str | None, typer.Option(metavar="FILE", help="A scene's file, or a built-in scene's name.")
]
RulesOption = Annotated[str | None, typer.Option(metavar="PRESET", help="classic, applet or fair.")]
SeedOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=MAX_SEED, help="By default the scene's, or else 0."),
]
SignalsOption = Annotated[
    Path | None, typer.Option(metavar="FILE.csv", help="Write every signal of every tick.")
]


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


@cli.command()
def edit(vehicle: Annotated[str | None, typer.Argument(help=VEHICLE_HELP)] = None) -> None:
    """Open the studio."""
    from braitenberg.app.launch import open_studio

    raise typer.Exit(open_studio(vehicle))


@cli.command()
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


@cli.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Vehicles and scenes.")],
    as_json: AsJson = False,
) -> None:
    """Report every problem in vehicles and scenes. Warnings alone exit with 0."""
    from braitenberg.app.cli.check import check_files

    raise typer.Exit(0 if check_files(files, as_json) else 1)


@cli.command()
def run(
    vehicle: Annotated[str, typer.Argument(help=VEHICLE_HELP)],
    scene: SceneOption = None,
    rules: RulesOption = None,
    seed: SeedOption = None,
    ticks: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Stop after so many; 66 make a second.")
    ] = None,
    signals: SignalsOption = None,
    as_json: AsJson = False,
) -> None:
    """Play one game without a window."""
    from braitenberg.app.cli.run import run_game

    run_game(vehicle, scene, rules, seed, ticks, signals, as_json)


@cli.command()
def draw(
    vehicle: Annotated[str, typer.Argument(help=VEHICLE_HELP)],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .svg or .png to write.")],
    dark: Annotated[bool, typer.Option("--dark", help="Use the dark theme.")] = False,
) -> None:
    """Draw a vehicle's schematic, without a display."""
    from braitenberg.app.cli.draw import draw_vehicle

    draw_vehicle(vehicle, out, dark)


@cli.command()
def record(
    vehicle: Annotated[str, typer.Argument(help=VEHICLE_HELP)],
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
    from braitenberg.app.cli.record import record_game

    record_game(vehicle, out, scene, rules, seed, (start, ticks), scopes, signals, as_json)


def with_implied_command(arguments: list[str]) -> list[str]:
    """No arguments, or a file or a gallery name where the command would be, mean `edit`."""
    if not arguments:
        return ["edit"]
    first = arguments[0]
    commands = {each.callback.__name__ for each in cli.registered_commands if each.callback}
    if first in commands or first.startswith("-"):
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
