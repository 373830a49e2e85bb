"""The compass, which says which way to turn to face a fixed heading."""

from braitenberg.nodes.declare.parameters import Angle, Params
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.geometry import into_frame


@kernel
def read_compass(node: Record, bus: Bus, percept: Percept) -> None:
    right, ahead = into_frame(percept.pose, param(node, bus, 0), param(node, bus, 1))
    emit(node, bus, 0, ahead + 0.0)
    emit(node, bus, 1, 0.0 - right)


def on_pybricks(params: Params, robot: RobotCode) -> None:
    """The hub's heading grows clockwise, from 0 where the program starts."""
    turn = f"radians({params['towards']:.9g} - START_HEADING + hub.imu.heading())"
    angle = robot.keep(robot.reading(turn, -1e6, 1e6))
    robot.emit(robot.apply("cos", angle), "ahead")
    robot.emit(robot.apply("sin", angle), "left")


COMPASS = Part(
    type="sensor.compass",
    title="Compass",
    help="Gives the cosine (ahead) and the sine (left) of the turn to the left that would face "
    "its heading.",
    brief="knows which way",
    icon="mdi6.compass-outline",
    group="sensors",
    rank=58,
    parameters=(
        Angle(
            name="towards",
            title="Towards",
            help="A heading in the world: 0 is up, and 90 is to the left.",
            default=0.0,
        ),
    ),
    outputs=(Port("ahead"), Port("left")),
    step=read_compass,
    pack=lambda params: area.direction(params["towards"]),
    mirror_sign=lambda params, port: -1.0 if port == "left" else 1.0,
    span=lambda params, query: Span(-1.0, 1.0),
    caption=lambda params: f"towards {params['towards']:.0f}°",
    robots={"thymio": "use a Wheel sensor to tell how it turns", "pybricks": on_pybricks},
)
