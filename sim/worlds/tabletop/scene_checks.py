"""The errors and warnings that only a tabletop scene can have."""

import math
from collections.abc import Iterator
from dataclasses import replace

from braitenberg.nodes.declare.problems import InputError, Problem, errors_in
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.program.fleet import check_fleet_size
from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.worlds.tabletop.embedded_carts import embedded_cart
from braitenberg.sim.worlds.tabletop.misplaced import misplaced_things
from braitenberg.sim.worlds.tabletop.scene_schema import DEFAULTS, RULES
from braitenberg.sim.worlds.tabletop.scene_to_state import count_of
from braitenberg.sim.worlds.tabletop.state import CART_RADIUS
from braitenberg.sim.worlds.tabletop.teams import rgb_of
from braitenberg.vehicles.io.schema import found_in

FULLEST = 0.5


def scene_problems(scene: Scene) -> Iterator[Problem]:
    """Things that are misplaced, sources that are never on, and carts that cannot run."""
    halves = {
        axis: scene.rules.get(rule.name, rule.default) / 2
        for axis, rule in zip("xy", RULES, strict=False)
    }
    yield from misplaced_things(scene, halves["x"], halves["y"])
    for number, start in enumerate(scene.starts, 1):
        if start.get("colour") and not rgb_of(start["colour"]):
            message = f"{quoted(start['colour'])} is not a colour such as teal or #ff8800"
            yield Problem(message, f"start {number}", "warning")
    for number, item in enumerate(scene.objects or (), 1):
        if item.get("stop") is not None and item["stop"] <= item.get("start", 0):
            yield Problem(
                '"stop" is not after "start", so it is never on', f"object {number}", "warning"
            )
    yield from _idle_measure(scene)
    yield from _crowding(scene, 4 * halves["x"] * halves["y"])
    programs: list[Program] = []
    for number, start in enumerate(scene.starts[1:], 2):
        try:
            if "vehicle" in start:
                programs += [embedded_cart(start)[1]] * start.get("count", 1)
        except InputError as error:
            for problem in errors_in(error.problems):
                yield replace(found_in(f"start {number}", problem), nodes=(), wires=(), fix="")
    try:
        check_fleet_size(programs)
    except InputError as error:
        yield from error.problems


def _idle_measure(scene: Scene) -> Iterator[Problem]:
    """A warning if the scene lacks what its measure is about."""
    kind, kinds = (scene.measure or {}).get("kind"), {i.get("kind") for i in scene.objects or ()}
    carts = scene.rules.get("population") or sum(each.get("count", 1) for each in scene.starts)
    if kind in ("heaped", "home") and "puck" not in kinds:
        yield Problem("there are no pucks to push", "measure", "warning")
    elif kind == "on_line" and kinds.isdisjoint({"mark", "picture"}):
        yield Problem("there are no marks or pictures on the floor", "measure", "warning")
    elif kind in ("together", "aligned") and carts < 2:
        yield Problem("there is only one cart, and this is for a swarm", "measure", "warning")


def _crowding(scene: Scene, area: float) -> Iterator[Problem]:
    """Errors for swarms that are over the limits, or that could not be scattered on the table."""
    objects = scene.objects or ()
    carts = sum(start.get("count", 1) for start in scene.starts)
    for count, noun in ((carts, "carts"), (sum(map(count_of, objects)), "objects")):
        if count > MAX_OBJECTS:
            yield Problem(f"{count:,} {noun} is over the limit of {MAX_OBJECTS:,} in a scene")
    radii = [(start.get("count", 1), CART_RADIUS) for start in scene.starts]
    radii += [
        (count_of(each), ({**DEFAULTS["puck"], **each})["radius"])
        for each in objects
        if each.get("kind") == "puck"
    ]
    taken = sum(count * math.pi * (radius + 0.5) * (radius + 0.5) for count, radius in radii) / area
    if taken > FULLEST and any(count > 1 for count, _ in radii):
        yield Problem(
            f"the carts and pucks would cover {taken:.0%} of the table, and can be scattered over "
            f'at most {FULLEST:.0%}; lower a count, or raise the rules "width" and "height"'
        )
