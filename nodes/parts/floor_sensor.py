"""The floor sensor, which reads how bright the floor is in a spot under the cart."""

from braitenberg.nodes.declare.parameters import Number, Params
from braitenberg.nodes.declare.part import Part, Port, SensorArea
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
)
from braitenberg.nodes.declare.spans import ANYTHING, Span
from braitenberg.nodes.runtime.bus import Bus, param
from braitenberg.nodes.runtime.kernel import Record, rare_kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.floor import brightness_at
from braitenberg.nodes.sensing.geometry import out_of_frame
from braitenberg.nodes.sensing.readings import RANGE, emit_reading, mount_of

FEWEST_STEPS, MOST_STEPS = 3, 10
"""Points from the middle of the spot to its rim, on the square lattice that samples it."""


@rare_kernel
def read_floor(node: Record, bus: Bus, percept: Percept) -> None:
    x, y = mount_of(node, bus, percept)
    radius = param(node, bus, RANGE)
    steps = min(max(int(radius), FEWEST_STEPS), MOST_STEPS)
    middle, excess, count = brightness_at(percept, x, y), 0.0, 0
    for row in range(-steps, steps):
        for column in range(-steps, steps):
            right, ahead = (column + 0.5) / steps, (row + 0.5) / steps
            if right * right + ahead * ahead <= 1.0:
                dx, dy = out_of_frame(percept.pose, radius * right, radius * ahead)
                excess += brightness_at(percept, x + dx, y + dy) - middle  # 0 on an even floor
                count += 1
    emit_reading(node, bus, percept, middle + excess / count)


def spot_of(params: Params) -> SensorArea:
    radius = params["size"] / 2
    return SensorArea(params["x"], params["y"], 0.0, radius, 360.0, ranged=False, finds=False)


def on_pybricks(params: Params, robot: RobotCode) -> None:
    share = f"({robot.device('ColorSensor')}.reflection() - BLACK) / (WHITE - BLACK)"
    robot.emit(robot.clamp(robot.reading(share, -100, 100), 0, 1))


FLOOR_SENSOR = Part(
    type="sensor.floor",
    title="Floor",
    help="Reads the floor's mean brightness in a spot, from 0 for black to 1 for white.",
    brief="sees lines below it",
    icon="mdi6.road-variant",
    group="sensors",
    rank=57,
    bodies=("cart",),
    parameters=(
        *area.MOUNT,
        Number(
            name="size",
            title="Spot",
            help="The diameter of the spot. A wider one changes more gently at a line's edge.",
            default=4.0,
            low=0,
            high=1000,
            unit="px",
            usual=(1, 30),
        ),
        area.NOISE,
    ),
    outputs=(Port(),),
    step=read_floor,
    field=spot_of,
    pack=lambda params: area.pack_area(area.PLAIN | {"noise": params["noise"]}, spot_of(params)),
    mirror=area.mirror_area,
    span=lambda params, query: ANYTHING if params["noise"] else Span(0.0, 1.0),
    caption=lambda params: f"floor · {params['size']:,.3g} px",
    robots={"thymio": "use a Ground sensor", "pybricks": on_pybricks},
)
