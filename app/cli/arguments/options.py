"""The arguments and options that several commands share."""

import glob
import os
from pathlib import Path
from typing import Annotated

import typer

from braitenberg.nodes.runtime.rng import MAX_SEED

VEHICLE_HELP = "A vehicle's file, or a gallery name."
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
SceneOption = Annotated[
    str | None, typer.Option(metavar="FILE", help="A scene's file, or a built-in scene's name.")
]
RulesOption = Annotated[
    str | None,
    typer.Option(
        metavar="PRESET", help="classic, applet or fair; for a cart book, walled or wrapping."
    ),
]
SeedOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=MAX_SEED, help="By default the scene's, or else 0."),
]
GamesOption = Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="Games for each.")]
WorkersOption = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=1024, help="By default one a core.")
]
SignalsOption = Annotated[
    Path | None, typer.Option(metavar="FILE.csv", help="Write every signal of every tick.")
]
VehicleArgument = Annotated[str, typer.Argument(help=VEHICLE_HELP)]
AllowOption = Annotated[
    str | None, typer.Option(metavar="PARTS", help="Only these, such as cone,inverter,motors.")
]
BanOption = Annotated[
    str | None, typer.Option(metavar="PARTS", help="Not these, such as hyperjump,eye.")
]
MaxNodesOption = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="The most nodes a vehicle may have.")
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster, not here.")
]


def with_wildcards_expanded(names: list[str] | None) -> list[str]:
    """The names with the files that `*` and `?` stand for, which Windows's shells leave to us."""
    expanded = []
    for name in names or ():
        pattern = name.replace("[", "[[]")
        matches = [] if os.path.lexists(name) else sorted(glob.glob(pattern))  # noqa: PTH207
        expanded += matches or [name]
    return expanded
