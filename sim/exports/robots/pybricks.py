"""A vehicle as a program for a LEGO hub that runs Pybricks."""

import re
from collections.abc import Iterable, Iterator

from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.exports.robots.micropython import HELPERS, MicroPythonWriter
from braitenberg.sim.exports.robots.writer import as_comment
from braitenberg.vehicles.model.vehicle import Vehicle

FASTEST = 45.0
"""Centimetres a second: 920° a second on a wheel of 56 mm, which LEGO's motors can just hold."""
IMPORTS = {
    "pybricks.hubs": ("PrimeHub",),
    "pybricks.parameters": ("Direction", "Port"),
    "pybricks.pupdevices": ("ColorSensor", "ForceSensor", "Motor", "UltrasonicSensor"),
    "pybricks.tools": ("StopWatch", "wait"),
    "umath": ("cos", "exp", "radians", "sin", "sqrt"),
    "urandom": ("seed", "uniform"),
}


def pybricks_warnings(graph: Graph) -> Iterator[Problem]:
    """How the program will differ from the vehicle."""
    if (speed := graph.built_body.top_speed) > FASTEST:
        yield Problem(
            f"its top speed of {speed:g} cm/s is more than LEGO's motors give, so the program has "
            f"{FASTEST:g}; set the cart's top speed to that to see how it will drive",
            severity="warning",
        )


def pybricks_text(
    vehicle: Vehicle, motor_limit: float = 2.5, heading: float = 0.0, seed: int | None = None
) -> str:
    """The program, for a robot that is put down with this heading. Raises `InputError`."""
    graph = vehicle.graph().pruned()
    (writer := MicroPythonWriter(graph)).write()
    body, writer.lines = graph.built_body, []
    limit = min(motor_limit, body.full_level)
    for side in ("left", "right"):
        level = writer.clamp(writer.wheel_level(side), -limit, limit)
        writer.lines.append(f"{side}_motor.run({level.within(1)} * LEVEL_ONE)")
    loop = [
        "clock, tick = StopWatch(), 0",
        "while True:",
        *_indented(writer.sensing[1:] + [""] * bool(writer.sensing), 1),
        f"    # The wiring runs {TICKS_PER_SECOND} times a second, and catches up if it is late.",
        f"    for _ in range(clock.time() * {TICKS_PER_SECOND} // 1000 + 1 - tick):",
        *_indented((*writer.wiring[1:], "", "tick += 1"), 2),
        "",
        *_indented(writer.lines, 1),
        f"    wait(max(0, tick * 1000 // {TICKS_PER_SECOND} + 1 - clock.time()))",
    ]
    used = _names_in(loop)
    helpers = [
        line
        for name, (arguments, value) in HELPERS.items()
        if name in used
        for line in ("", "", f"def {name}({arguments}) -> float:", f"    return {value}")
    ]
    settings = [
        "# What is plugged in where.",
        "LEFT_MOTOR_PORT = Port.A",
        "RIGHT_MOTOR_PORT = Port.B",
        *writer.ports,
        "",
        "# If a wheel turns backwards, give it the other direction.",
        "LEFT_FORWARD = Direction.COUNTERCLOCKWISE",
        "RIGHT_FORWARD = Direction.CLOCKWISE",
        "WHEEL_DIAMETER = 56  # mm",
        f"TOP_SPEED = {10 * min(body.top_speed, FASTEST):g}  # mm a second",
        *["BLACK, WHITE = 0, 100  # what a colour sensor reflects from each"] * ("WHITE" in used),
        *[f"START_HEADING = {heading:g}  # degrees, as in the scene"] * ("hub" in used),
        "",
        "# The degrees a second that a wheel turns at level 1.",
        f"LEVEL_ONE = TOP_SPEED / {body.full_level:g} / WHEEL_DIAMETER * 114.59",
        "",
        *["hub = PrimeHub()"] * ("hub" in used),
        "left_motor = Motor(LEFT_MOTOR_PORT, LEFT_FORWARD)",
        "right_motor = Motor(RIGHT_MOTOR_PORT, RIGHT_FORWARD)",
        *(f"{name} = {kind}({name.upper()}_PORT)" for name, kind in writer.devices.items()),
        *[f"seed({(seed or 0) % 2**30})"] * ("gaussian" in used and seed is not None),
        *writer.variables,
    ]
    rest = [*settings, *helpers, *[""] * (1 + bool(helpers)), *loop]
    used = _names_in(rest)
    wanted = {module: [n for n in names if n in used] for module, names in IMPORTS.items()}
    head = [
        "# A vehicle from Braitenberg Studio, for a SPIKE Prime or Robot Inventor hub.",
        "# Run it at code.pybricks.com. The hub's centre button stops it.",
        f"# It is {as_comment(vehicle.name)}.",  # below the lines where Python seeks an encoding
        "",
        *(f"from {module} import {', '.join(names)}" for module, names in wanted.items() if names),
        "",
    ]
    return "\n".join([*head, *rest]) + "\n"


def _names_in(lines: Iterable[str]) -> set[str]:
    return {name for line in lines for name in re.findall(r"\w+", line.partition("#")[0])}


def _indented(lines: Iterable[str], depth: int) -> Iterator[str]:
    return (line and "    " * depth + line for line in lines)
