"""The bumper, which feels a touch on one arc of a cart's rim."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.part import Part, Port, SensorArea
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing import area

RIM, DRAWN_REACH = 9.0, 7.0
SLACK = 1e-9
"""So that rounding cannot put a touch on the very end of the arc outside it."""


@kernel
def feel_touch(node: Record, bus: Bus, percept: Percept) -> None:
    right, ahead, cos_half = param(node, bus, 0), param(node, bus, 1), param(node, bus, 2)
    pressed = 0.0
    for touch in range(percept.pose["touching"]):
        if (
            right * percept.touches[touch, 0] + ahead * percept.touches[touch, 1]
            >= cos_half - SLACK
        ):
            pressed = 1.0
    bus.readings[node["rays"]] = pressed
    emit(node, bus, 0, pressed)


def bumper_area(params: Params) -> SensorArea:
    x, y = (RIM * way for way in area.direction(params["heading"]))
    return SensorArea(
        x, y, params["heading"], DRAWN_REACH, params["spread"], ranged=False, finds=False
    )


def on_pybricks(params: Params, robot: RobotCode) -> None:
    robot.emit(robot.reading(f"float({robot.device('ForceSensor')}.touched())", 0, 1))


BUMPER = Part(
    type="sensor.bumper",
    title="Bumper",
    help="Gives 1 while the cart touches something solid within its arc, and else 0.",
    brief="feels a touch",
    icon="mdi6.gesture-tap",
    group="sensors",
    rank=56,
    bodies=("cart",),
    parameters=(area.HEADING, area.spread_parameter(90.0)),
    outputs=(Port(),),
    step=feel_touch,
    field=bumper_area,
    pack=lambda params: (
        *area.direction(params["heading"]),
        area.direction(params["spread"] / 2)[1],
    ),
    mirror=area.mirror_area,
    span=lambda params, query: Span(0.0, 1.0),
    caption=lambda params: f"touch · {params['spread']:.0f}°",
    robots={"thymio": "use a Proximity sensor and a Threshold", "pybricks": on_pybricks},
)
