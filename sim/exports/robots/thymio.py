"""A vehicle as an `.aesl` file, which Aseba Studio and Thymio Suite open."""

from collections.abc import Iterator
from dataclasses import replace
from xml.sax.saxutils import escape

from braitenberg.nodes.declare.bodies import THYMIO
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.graph.checks import faults, node_place
from braitenberg.nodes.graph.graph import Graph
from braitenberg.sim.exports.robots.aseba import LIMIT, AsebaWriter
from braitenberg.sim.exports.robots.aseba_routines import ROUTINES
from braitenberg.sim.exports.robots.writer import TooLarge, as_comment
from braitenberg.vehicles.model.vehicle import Vehicle

TICK_MS = 15
TICKS_A_ROUND = (1, 2, 3, 4, 6)
"""A slower loop leaves more time for a long program, and needs less room for a long delay."""


def written(graph: Graph) -> AsebaWriter:
    """The wiring that reaches a motor, in the quickest loop that it fits. Raises `InputError`."""
    graph = graph.pruned()
    for ticks in TICKS_A_ROUND:
        try:
            (writer := AsebaWriter(graph, ticks)).write()
            break
        except TooLarge:
            if ticks == TICKS_A_ROUND[-1]:
                raise
    return writer


def thymio_problems(graph: Graph) -> list[Problem]:
    """Warnings of what would keep a vehicle with a Thymio's body off the robot."""
    if graph.body != THYMIO.name or any(faults(graph)):
        return []
    problems = list(AsebaWriter.lacking_parts(graph))
    try:
        if not problems:
            written(graph)
    except InputError as error:
        problems = list(error.problems)
    return [replace(problem, severity="warning") for problem in problems]


def thymio_warnings(graph: Graph) -> Iterator[Problem]:
    """How the program will differ from the vehicle."""
    if graph.body != THYMIO.name:
        advice = 'give it the body "thymio" to see how it will drive'
        yield Problem(f"a Thymio is slower than this {graph.body}; {advice}", severity="warning")
    if (writer := written(graph)).ticks > 1:
        yield Problem(
            f"the program is long, so its loop takes {writer.ticks} ticks, and it misses anything "
            "quicker; fewer parts or shorter delays would mend that",
            severity="warning",
        )
    for id_ in writer.saturating:
        message = f"if a value here goes beyond ±{LIMIT}, a Thymio holds it at that"
        yield Problem(message, node_place(id_), "warning", nodes=(id_,))


def aseba_source(vehicle: Vehicle, motor_limit: float = 1.0) -> str:
    writer = written(vehicle.graph())
    writer.lines, limit = [], min(motor_limit, 1.0)
    for side in ("left", "right"):
        level = writer.clamp(writer.wheel_level(side), -limit, limit)
        writer.lines.append(f"motor.{side}.target = {(level * 0.5).text}")
    loop = [
        *writer.sensing,
        *writer.wiring,
        "",
        "# The motors, cut to their top speed of 500 where they could pass it",
    ]
    lines = [
        f"# {as_comment(vehicle.name)}, from Braitenberg Studio",
        f"# A signal of 1 is 1000 here, and none goes beyond {LIMIT}000 either way.",
        "# The round button stops the robot, and starts it again.",
        "",
        "var running = 1",
        *writer.variables.values(),
        "",
        *(f"call math.fill({name}, 0)" for name in writer.arrays if "_table" not in name[-6:]),
        f"timer.period[0] = {TICK_MS * writer.ticks}",
    ]
    for name in writer.routines:
        lines += ["", f"sub {name}", *_indented(ROUTINES[name].lines)]
    lines += [
        "",
        "onevent button.center",
        "\tif button.center == 1 then",
        "\t\trunning = 1 - running",
        "\t\tmotor.left.target = 0",
        "\t\tmotor.right.target = 0",
        "\tend",
        "",
        f"# One round of the wiring is {writer.ticks} of the studio's ticks.",
        "onevent timer0",
        "\tif running == 0 then return end",
        *_indented((*loop, *writer.lines)),
    ]
    return "\n".join(lines) + "\n"


def _indented(lines: tuple[str, ...]) -> Iterator[str]:
    return (line and f"\t{line}" for line in lines)


def aesl_text(vehicle: Vehicle, motor_limit: float = 1.0) -> str:
    """Raises `InputError` if the robot lacks a part, or has no room."""
    source = escape(aseba_source(vehicle, motor_limit))
    return (
        '<!DOCTYPE aesl-source>\n<network>\n<keywords flag="true"/>\n'
        f'<node nodeId="1" name="thymio-II">{source}</node>\n</network>\n'
    )
