"""Setting up the meters of a game, which every world keeps among its state."""

import math
from collections.abc import Container, Iterator
from functools import lru_cache

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.formulas.parser import parse_formula
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.measuring import meters as m
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats, Table
from braitenberg.sim.engine.measures import meter_for
from braitenberg.sim.engine.scene import Scene

SQUARE, MOST_SQUARES = 20.0, 40_000
"""The side of a square of coverage, in px. On a huge table they are bigger, to be no more."""
FOREVER = 2**53


def meters_of(scene: Scene) -> tuple[Params, ...]:
    """The settings of each meter: that of the scene's measure, and then any goals'."""
    return (meter_for(scene.measure), *scene.goals) if scene.measure else scene.goals


def metering_parts(scene: Scene) -> frozenset[str]:
    """What an engine needs among its parts, to measure this scene."""
    return frozenset({m.METERS.type} if scene.measure or scene.goals else ())


def new_meters(scene: Scene, rules: Params) -> tuple[Table, Floats]:
    """The meters and their tallies, before tick 0."""
    settings = meters_of(scene)
    meters, tallies = np.zeros(len(settings), m.METER), list[float]()
    for meter, own in zip(meters, settings, strict=True):
        meter["kind"], meter["cells"], meter["first"] = (
            own["meter"],
            len(tallies),
            own.get("from", 0),
        )
        meter["last"] = FOREVER if own.get("until") is None else own["until"]
        meter["x"], meter["y"] = own.get("x", 0.0), own.get("y", 0.0)
        meter["radius"] = own.get("radius", own.get("gap", 0.0))
        if own["meter"] == m.FORMULA:
            names, code, depth = parse_formula(own["text"], True)
            meter["size"] = len(names)
            tallies += [*[0.0] * (2 * len(names)), *code, *[0.0] * depth]
        elif own["meter"] == m.COVERAGE:
            side = max(SQUARE, math.sqrt(rules["width"] * rules["height"] / MOST_SQUARES))
            columns, rows = (max(1, round(rules[span] / side)) for span in ("width", "height"))
            meter["size"], meter["ticks"] = columns, rows
            tallies += [0.0] * (columns * rows)
    return meters, np.array(tallies, np.float64)


def connect_meters(scene: Scene, meters: Table, tallies: Floats, program: Program) -> None:
    """Have the formulas read this program's signals. A node that it lacks reads 0."""
    for meter, own in zip(meters, meters_of(scene), strict=True):
        for at, name in enumerate(_names_in(own), int(meter["cells"])):
            is_own, place = name in m.OWN_NAMES, program.outputs.get(_end_of(name), m.ABSENT)
            tallies[at] = -1 - m.OWN_NAMES.index(name) if is_own else place


def measured_ends(scene: Scene) -> Iterator[End]:
    """The outputs of nodes that a scene's formulas name."""
    names = (name for own in meters_of(scene) for name in _names_in(own))
    return (_end_of(name) for name in names if name not in m.OWN_NAMES)


def measured_nodes(scene: Scene, among: Container[str]) -> frozenset[str]:
    """Those of these nodes that a scene's formulas name."""
    return frozenset(end.node for end in measured_ends(scene) if end.node in among)


def with_measured_nodes(program: Program, scene: Scene) -> Program:
    """The program, with any nodes that were pruned from it although a formula names them."""
    whole = program.graph.unpruned
    named = measured_nodes(scene, whole.nodes if whole else ())
    if whole is None or named <= program.rows.keys():
        return program
    return _program_with(whole, tuple(sorted(named)))


@lru_cache(maxsize=256)
def _program_with(graph: Graph, watched: tuple[str, ...]) -> Program:
    return build_program(graph.pruned(watched))


def _names_in(meter: Params) -> tuple[str, ...]:
    return parse_formula(meter["text"], True).names if meter["meter"] == m.FORMULA else ()


def _end_of(name: str) -> End:
    return End(*name.split("."))
