"""`braitenberg evolve`: tune or breed a vehicle, with a checkpoint each generation."""

from pathlib import Path
from typing import Any

from braitenberg.app.cli.terminal.output import print_json
from braitenberg.app.cli.terminal.progress import until_interrupted
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.api.evolving import evolve
from braitenberg.sim.api.improvement import Improvement
from braitenberg.vehicles.model.limits import node_count


def evolve_vehicle(source: str, out: Path, as_json: bool, **options: Any) -> int:
    """Start or resume a run, report its winner, and return the exit status."""
    result, status = until_interrupted(lambda: evolve(source, out=out, **options))
    if result:
        _report(result, out, as_json)
    return status


def _report(result: Improvement, out: Path, as_json: bool) -> None:
    assert result._run
    terms, nodes = result._run.settings, node_count(result.vehicle)
    if as_json:
        facts = {"method": terms.method, "fitness": terms.fitness.kind, "seed": terms.seed}
        size = {"generations": result._run.generation, "nodes": nodes}
        print_json({"out": str(out), **facts, **size} | result._outcome.data())
        return
    print(result._caption())
    if result.vehicle == terms.start:
        print("Nothing beat the starting vehicle, so that is what was written.")
    print(plain_line(f"Wrote {out}, with {counted(nodes, 'node')}."))
