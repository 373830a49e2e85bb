"""The range finder, which measures how far its ray goes before it meets something solid."""

from dataclasses import replace

from braitenberg.nodes.declare.bodies import PX_PER_CM
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.robot_code import (
    USE_RANGE_SENSORS,
    RobotCode,
)
from braitenberg.nodes.parts.line import line_field, sense_line
from braitenberg.nodes.sensing import area

NOTHING_MM = 2000
"""What LEGO's ultrasonic sensor reads when it hears no echo."""


def on_pybricks(params: Params, robot: RobotCode) -> None:
    reach = params["range"] / PX_PER_CM * 10
    gap = robot.keep(
        robot.reading(f"float({robot.device('UltrasonicSensor')}.distance())", 0, NOTHING_MM)
    )
    level = 1 - gap / reach if params["measure"] == "closeness" else gap / reach
    robot.emit(robot.choose(gap, "<", min(reach, NOTHING_MM), replace(level, low=0.0, high=1.0)))


RANGE_FINDER = area.area_sensor(
    type="sensor.range",
    title="Range finder",
    help="Measures how far along its ray the first solid thing is, as an ultrasonic sensor does.",
    brief="measures along a ray",
    icon="mdi6.signal-distance-variant",
    rank=55,
    parameters=(
        replace(area.RANGE, default=100.0),
        area.HEADING,
        *area.MOUNT,
        replace(
            area.MEASURE,
            options={
                "closeness": "1 when something touches the mount, falling to 0 at full range",
                "distance": "0 when something touches the mount, rising to 1 at full range",
            },
        ),
        replace(area.SEES, null_means="all that is solid, a walled table's walls too"),
        area.WRAP,
        area.NOISE,
    ),
    step=sense_line,
    field=lambda params: line_field(params)._replace(stops=True),
    pack=lambda params: area.pack_area(params, line_field(params), along=True),
    caption=lambda params: area.area_caption("ray", params),
    robots={"thymio": USE_RANGE_SENSORS["thymio"], "pybricks": on_pybricks},
)
