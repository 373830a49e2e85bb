"""The arguments of the commands that concern this installation."""

from typing import Annotated

import typer

from braitenberg.app.cli.arguments.options import AsJson


def plugins(as_json: AsJson = False) -> None:
    """List and check the plug-ins that are installed. It exits with 1 if one has a fault."""
    from braitenberg.app.cli.subcommands.plugins import list_plugins

    raise typer.Exit(0 if list_plugins(as_json) else 1)


def schema(kind: Annotated[str, typer.Argument(help="vehicle, scene or challenge.")]) -> None:
    """Print the JSON Schema of a kind of file. It has all that plug-ins add."""
    from braitenberg.app.cli.subcommands.schema import print_schema

    print_schema(kind)


def compile() -> None:
    """Compile every world's engine now. Later games then start at full speed."""
    from braitenberg.app.cli.subcommands.compile import compile_worlds

    raise typer.Exit(0 if compile_worlds() else 1)
