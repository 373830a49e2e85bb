"""One of a Thymio's two ground sensors, as the makers' simulator Enki models it."""

from braitenberg.nodes.declare.bodies import PX_PER_CM
from braitenberg.nodes.declare.parameters import Choice, Params
from braitenberg.nodes.declare.part import Part, Port, SensorArea
from braitenberg.nodes.declare.robot_code import RobotCode
from braitenberg.nodes.declare.sides import other_side
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Record, rare_kernel
from braitenberg.nodes.runtime.maths import exp
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.floor import brightness_at
from braitenberg.nodes.sensing.readings import emit_reading, mount_of

SIDES = {"left": -1.15, "right": 1.15}
"""Centimetres to the right of the robot's middle."""
AHEAD_CM, BLUR_CM, STEP_CM = 7.2, 0.4, 0.5
MIDDLE, STEEPNESS, SWING, DARKEST = 0.44, 9.0, 0.884, 0.06


@rare_kernel
def read_ground(node: Record, bus: Bus, percept: Percept) -> None:
    """Blur the floor's brightness round the mount, and pass that through the sensor's S."""
    x, y = mount_of(node, bus, percept)
    total = weights = 0.0
    for row in range(-2, 3):
        for column in range(-2, 3):
            dx, dy = column * STEP_CM, row * STEP_CM
            weight = exp(-(dx * dx + dy * dy) / (2.0 * BLUR_CM * BLUR_CM))
            total += weight * brightness_at(percept, x + dx * PX_PER_CM, y + dy * PX_PER_CM)
            weights += weight
    level = SWING / (1.0 + exp(STEEPNESS * (MIDDLE - total / weights)))
    emit_reading(node, bus, percept, DARKEST + level)


def ground_area(params: Params) -> SensorArea:
    x, y, radius = (PX_PER_CM * each for each in (SIDES[params["side"]], AHEAD_CM, 2 * BLUR_CM))
    return SensorArea(x, y, 0.0, radius, 360.0, ranged=False, finds=False)


def on_thymio(params: Params, robot: RobotCode) -> None:
    index = list(SIDES).index(params["side"])
    robot.emit(robot.reading(f"prox.ground.delta[{index}]", 0.0, 1.023))


GROUND = Part(
    type="sensor.ground",
    title="Ground",
    help="One of the two sensors under the Thymio's nose. It gives 0.08 on black, and 0.94 on "
    "white.",
    brief="the Thymio's line sensor",
    icon="mdi6.road-variant",
    group="sensors",
    rank=2,
    bodies=("thymio",),
    parameters=(
        Choice(
            name="side",
            title="Side",
            help="Which of the robot's two it is.",
            default="left",
            options={name: f"prox.ground.delta[{at}]" for at, name in enumerate(SIDES)},
        ),
    ),
    outputs=(Port(),),
    step=read_ground,
    field=ground_area,
    pack=lambda params: area.pack_area(area.PLAIN, ground_area(params)),
    mirror=lambda params: {**params, "side": other_side(params["side"])},
    span=lambda params, query: Span(DARKEST, DARKEST + SWING),
    caption=lambda params: f"{params['side']} side",
    robots={"thymio": on_thymio, "pybricks": 'use a Floor sensor, on the body "cart"'},
)
