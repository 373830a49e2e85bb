"""`braitenberg simplify`: take out of a vehicle whatever makes no difference."""

from pathlib import Path
from typing import Any

from braitenberg.app.cli.terminal.output import print_json
from braitenberg.app.cli.terminal.progress import at_the_terminal
from braitenberg.nodes.declare.wording import plain_line
from braitenberg.sim.api.simplifying import simplify
from braitenberg.sim.evolution.simplification import size_change
from braitenberg.vehicles.edits.differences import changes_between


def simplify_vehicle(source: str, out: Path, as_json: bool, **options: Any) -> None:
    with at_the_terminal():
        result = simplify(source, out=out, **options)
    changes = changes_between(result._start, result.vehicle)
    if as_json:
        heading = {"out": str(out), "fitness": result._fitness.kind}
        print_json(heading | result._outcome.data() | {"changes": [c._asdict() for c in changes]})
    else:
        lines = [*map(str, changes), size_change(result._start, result.vehicle), result._caption()]
        print(*map(plain_line, [*lines, f"Wrote {out}."]), sep="\n")
