"""`braitenberg schema`: print the JSON Schema of a kind of file."""

import sys

import typer

from braitenberg.sim.json_schemas import SCHEMA_KINDS, schema_text


def print_schema(kind: str) -> None:
    if kind.lower() not in SCHEMA_KINDS:
        raise typer.BadParameter(f"choose one of {', '.join(SCHEMA_KINDS)}", param_hint="KIND")
    sys.stdout.buffer.write(schema_text(kind.lower()).encode())
