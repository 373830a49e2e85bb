"""The `braitenberg` command: its subcommands and its exit status."""

import os
import sys
from importlib import metadata
from typing import Annotated

import typer

from braitenberg.app.cli.arguments import evaluation, evolution, installation, studio
from braitenberg.app.cli.arguments.examples import EXAMPLES, epilog
from braitenberg.app.cli.terminal.output import tell
from braitenberg.app.cli.terminal.streams import prepare_streams
from braitenberg.nodes.declare.problems import InputError

cli = typer.Typer(
    name="braitenberg",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    epilog=epilog(""),
    context_settings={"help_option_names": ["-h", "--help"]},
)


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"Braitenberg Studio {metadata.version('braitenberg-studio')}")
        raise typer.Exit


@cli.callback()
def root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    """Build Braitenberg vehicles and watch them play. With no command, open the studio."""


for function in (
    *(studio.edit, studio.gallery, studio.check, studio.run),
    *(evaluation.tournament, evaluation.sweep, evaluation.challenge, evaluation.targets),
    *(evolution.evolve, evolution.simplify, studio.draw, studio.record, studio.export),
    *(studio.desktop_entry, installation.plugins, installation.schema, installation.compile),
):
    name = function.__name__.replace("_", "-")
    summary = (function.__doc__ or "").partition(". ")[0].rstrip(".")
    cli.command(name, epilog=epilog(name), short_help=summary)(function)


def with_implied_command(arguments: list[str]) -> list[str]:
    """The arguments, with `edit` put in front where that is meant.

    No arguments, or a file or a gallery name where the command would be, mean `edit`.
    """
    if not arguments:
        return ["edit"]
    first = arguments[0]
    if first in EXAMPLES or first.startswith("-"):
        return arguments
    from braitenberg.vehicles.gallery import gallery_names

    is_path = os.path.lexists(first) or not first.replace("-", "").isalnum()
    return ["edit", *arguments] if is_path or first.lower() in gallery_names() else arguments


def main() -> None:
    prepare_streams()
    try:
        cli(with_implied_command(sys.argv[1:]), prog_name="braitenberg")
    except InputError as error:
        tell(str(error))
        sys.exit(1)
    except OSError as error:
        tell(f"{error.filename or 'braitenberg'}: {error.strerror or error}")
        sys.exit(1)
