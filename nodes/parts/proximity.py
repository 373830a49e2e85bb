"""One of a Thymio's seven infrared proximity sensors, as the makers' simulator Enki models it."""

import math

from braitenberg.nodes.declare.bodies import PX_PER_CM
from braitenberg.nodes.declare.parameters import Choice, Params
from braitenberg.nodes.declare.part import Part, Port, SensorArea
from braitenberg.nodes.declare.robot_code import RobotCode
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import Bus, emit
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.hit_tests import scan_fan

PLACES = {
    "left": (-4.85, 6.2, 40.0),
    "ahead_left": (-2.55, 7.5, 20.0),
    "ahead": (0.0, 7.95, 0.0),
    "ahead_right": (2.55, 7.5, -20.0),
    "right": (4.85, 6.2, -40.0),
    "back_left": (-2.95, -2.95, 180.0),
    "back_right": (2.95, -2.95, 180.0),
}
"""In the robot's own order: centimetres to the right and ahead of the axle, and the heading."""
RANGE_CM, APERTURE = 14.0, 15.0
STRONGEST, NEAREST_CM, SOFTNESS = 4505.0, 0.03, 73.0
FULL = 4500.0
"""The robot's reading that is a signal of 1."""
SLANT = 1.0 / math.sqrt(0.5 + 0.25 * math.sqrt(3.0))
"""How much further an outer ray goes to a flat wall than the middle one: 1 ÷ cos 15°."""


@kernel
def reflection_at(pixels: float) -> float:
    """What the robot reads from one ray that meets something so far away."""
    gap = max(pixels / PX_PER_CM - NEAREST_CM, 0.0)
    spread = SOFTNESS - NEAREST_CM * NEAREST_CM
    return STRONGEST * spread / (gap * gap + spread) if pixels < RANGE_CM * PX_PER_CM else 0.0


@rare_kernel
def sense_proximity(node: Record, bus: Bus, percept: Percept) -> None:
    """Sum three rays, in such a way that a flat wall ahead reads as it would to one."""
    scan_fan(node, bus, percept)
    first = node["rays"]
    total = -2.0 * reflection_at(float(bus.distances[first + 1]) * SLANT)
    for ray in range(3):
        total += reflection_at(float(bus.distances[first + ray]))
    emit(node, bus, 0, clamp(total, 0.0, STRONGEST) / FULL)


def proximity_area(params: Params) -> SensorArea:
    x, y, heading = PLACES[params["place"]]
    rays = (heading - APERTURE, heading, heading + APERTURE)
    x, y, reach = (PX_PER_CM * length for length in (x, y, RANGE_CM))
    return SensorArea(x, y, heading, reach, 2 * APERTURE, rays, stops=True)


def opposite_place(params: Params) -> Params:
    swap = {"left": "right", "right": "left"}
    return {**params, "place": "_".join(swap.get(w, w) for w in params["place"].split("_"))}


def on_thymio(params: Params, robot: RobotCode) -> None:
    index = list(PLACES).index(params["place"])
    robot.emit(robot.reading(f"prox.horizontal[{index}]", 0.0, 5.6) * (1000 / FULL))


PROXIMITY = Part(
    type="sensor.proximity",
    title="Proximity",
    help="One of the Thymio's infrared sensors. It gives about 1 at 1 cm, 0.67 at 6 cm and 0.29 at "
    "13.5 cm, and 0 beyond 14 cm.",
    brief="the Thymio's infrared",
    icon="mdi6.signal-distance-variant",
    group="sensors",
    rank=1,
    bodies=("thymio",),
    parameters=(
        Choice(
            name="place",
            title="Place",
            help="Which of the robot's seven it is.",
            default="ahead",
            options={name: f"prox.horizontal[{at}]" for at, name in enumerate(PLACES)},
        ),
    ),
    outputs=(Port(),),
    step=sense_proximity,
    field=proximity_area,
    pack=lambda params: area.pack_area(area.PLAIN, proximity_area(params), along=True),
    mirror=opposite_place,
    span=lambda params, query: Span(0.0, STRONGEST / FULL),
    caption=lambda params: params["place"].replace("_", " "),
    robots={"thymio": on_thymio, "pybricks": 'use a Range finder, on the body "cart"'},
)
