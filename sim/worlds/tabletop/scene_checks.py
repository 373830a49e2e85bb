"""The errors and warnings that only a tabletop scene can have."""

from collections.abc import Iterator
from dataclasses import replace

from braitenberg.nodes.declare.problems import InputError, Problem, errors_in
from braitenberg.nodes.program.fleet import check_fleet_size
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.tabletop.embedded_carts import embedded_cart
from braitenberg.sim.worlds.tabletop.scene_schema import RULES
from braitenberg.vehicles.io.schema import found_in


def scene_problems(scene: Scene) -> Iterator[Problem]:
    """Starts that are off the table, sources that are never on, and carts that cannot run."""
    halves = {
        axis: scene.rules.get(rule.name, rule.default) / 2
        for axis, rule in zip("xy", RULES, strict=False)
    }
    for number, start in enumerate(scene.starts, 1):
        if any(abs(start.get(axis, 0)) > half for axis, half in halves.items()):
            yield Problem(
                "this is off the table, so it starts at the edge", f"start {number}", "warning"
            )
    for number, item in enumerate(scene.objects or (), 1):
        if item.get("stop") is not None and item["stop"] <= item.get("start", 0):
            yield Problem(
                '"stop" is not after "start", so it is never on', f"object {number}", "warning"
            )
    programs = []
    for number, start in enumerate(scene.starts[1:], 2):
        try:
            programs.append(embedded_cart(start)[1])
        except InputError as error:
            for problem in errors_in(error.problems):
                yield replace(found_in(f"start {number}", problem), nodes=(), wires=(), fix="")
    try:
        check_fleet_size(programs)
    except InputError as error:
        yield from error.problems
