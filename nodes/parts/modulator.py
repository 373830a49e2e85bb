"""The modulator, which passes its input through a curve."""

import math
from itertools import pairwise

from braitenberg.nodes.declare.parameters import Choice, Number, Params, Points
from braitenberg.nodes.declare.part import Part, Port, as_number
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    Term,
    on_every_robot,
)
from braitenberg.nodes.runtime.bus import Bus, emit, param, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.percept import Percept

CURVES = {
    "linear": "x, held to ±1",
    "binary": "1 if x is above 0, else 0",
    "square": "x², at most 1",
    "sqrt": "√x, from 0 to 1",
    "parabola": "4x(1 − x) − cut, held to 0…1: strongest at a middling input",
    "cubic": "8(x − 0.5)³, held to ±1",
    "custom": "straight lines through points, flat beyond its ends",
}
LINEAR, BINARY, SQUARE, SQRT, PARABOLA, CUBIC, CUSTOM = range(len(CURVES))
SHAPE = Choice(
    name="curve", title="Curve", help="How output follows input.", default="linear", options=CURVES
)

# The packed parameters. From POINTS on come x and y of each point, sorted by x.
CURVE, CUT, POINT_COUNT, POINTS = range(4)


@kernel
def interpolate_points(node: Record, bus: Bus, x: float) -> float:
    """The custom curve at `x`: straight between its points, and flat beyond its ends."""
    left_x, left_y = param(node, bus, POINTS), param(node, bus, POINTS + 1)
    if x < left_x:
        return left_y
    for point in range(1, int(param(node, bus, POINT_COUNT))):
        place = POINTS + 2 * point
        right_x, right_y = param(node, bus, place), param(node, bus, place + 1)
        if x < right_x:
            return left_y + (right_y - left_y) * ((x - left_x) / (right_x - left_x))
        left_x, left_y = right_x, right_y
    return left_y


@kernel
def modulate(node: Record, bus: Bus, percept: Percept) -> None:
    curve, x = int(param(node, bus, CURVE)), take(node, bus, 0)
    if curve == LINEAR:
        y = clamp(x, -1.0, 1.0)
    elif curve == BINARY:
        y = 1.0 if x > 0.0 else 0.0
    elif curve == SQUARE:
        y = clamp(x * x, 0.0, 1.0)
    elif curve == SQRT:
        y = math.sqrt(clamp(x, 0.0, 1.0))
    elif curve == PARABOLA:
        y = clamp(4.0 * x * (1.0 - x) - param(node, bus, CUT), 0.0, 1.0)
    elif curve == CUBIC:
        y = clamp(8.0 * (x - 0.5) * (x - 0.5) * (x - 0.5), -1.0, 1.0)
    else:
        y = interpolate_points(node, bus, x)
    emit(node, bus, 0, y)


def pack_modulator(params: Params) -> list[float]:
    points = sorted(params["points"], key=lambda point: point[0])
    coordinates = [number for point in points for number in point]
    return [as_number(SHAPE, params["curve"]), params["cut"], len(points), *coordinates]


def modulator_caption(params: Params) -> str:
    if params["curve"] == "parabola" and params["cut"]:
        return f"parabola · cut {params['cut']:g}"
    return str(params["curve"])


STEEPEST_RUN = 0.001
"""A line that is narrower is a jump on a robot, since a Thymio counts in thousandths."""


def on_robots(params: Params, robot: RobotCode) -> None:
    curve, x = list(CURVES).index(params["curve"]), robot.take()
    if curve == LINEAR:
        y = robot.clamp(x, -1, 1)
    elif curve == BINARY:
        y = robot.choose(x, ">", 0)
    elif curve == SQUARE:
        y = (x := robot.keep(robot.clamp(x, -1, 1))) * x
    elif curve == SQRT:
        y = robot.apply("sqrt", robot.clamp(x, 0, 1))
    elif curve == PARABOLA:
        reach = math.sqrt(max(1 - params["cut"], 0))  # beyond this it is 0
        x = robot.keep(robot.clamp(2 * x - 1, -reach, reach))
        y = robot.clamp(1 - params["cut"] - x * x, 0, 1)
    elif curve == CUBIC:
        y = (x := robot.keep(robot.clamp(2 * x - 1, -1, 1))) * x * x
    else:
        y = sum_of_ramps(sorted(params["points"], key=lambda point: point[0]), robot.keep(x), robot)
    robot.emit(y)


def sum_of_ramps(points: list[tuple[float, float]], x: Term, robot: RobotCode) -> Term:
    """A custom curve, as its first height and the rise along each of its lines."""
    y = robot.number(points[0][1])
    for (left, low), (right, high) in pairwise(points):
        if right - left < STEEPEST_RUN:
            y += robot.choose(x, ">=", left, high - low)
        elif low != high:
            y += (robot.clamp(x, left, right) - left) * ((high - low) / (right - left))
    heights = [height for _, height in points]
    return robot.clamp(y, min(heights), max(heights))


MODULATOR = Part(
    type="modulator",
    title="Modulator",
    help="Reshapes its input by a curve. Choose binary to make any sighting a full 1.",
    brief="reshapes by a curve",
    icon="mdi6.chart-bell-curve-cumulative",
    group="signals",
    rank=30,
    parameters=(
        SHAPE,
        Number(
            name="cut",
            title="Cut",
            help="What is taken off the parabola, so that weak inputs give nothing.",
            default=0.0,
            usual=(0, 1),
            matters=lambda params: params["curve"] == "parabola",
        ),
        Points(
            name="points",
            title="Points",
            help="The [input, output] pairs that a custom curve passes through.",
            default=((0.0, 0.0), (1.0, 1.0)),
            most=1000,
            matters=lambda params: params["curve"] == "custom",
        ),
    ),
    inputs=(Port(),),
    outputs=(Port(),),
    step=modulate,
    pack=pack_modulator,
    caption=modulator_caption,
    plotted=True,
    knots=lambda params: [0.0, 0.5, *(x for x, _ in params["points"])],
    robots=on_every_robot(on_robots),
)
