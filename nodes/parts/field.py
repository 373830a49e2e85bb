"""The field sensor, with which a cart feels the table's light, heat, oxygen or food."""

import math

from braitenberg.nodes.declare.parameters import Choice, Params
from braitenberg.nodes.declare.part import Part, Port, SensorArea, as_number
from braitenberg.nodes.declare.robot_code import (
    NotOnRobot,
    RobotCode,
)
from braitenberg.nodes.declare.spans import ANYTHING, Span
from braitenberg.nodes.runtime.bus import UNSEEN, Bus, param
from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import INVERSE_SQUARE, LINEAR, QUALITIES, Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.geometry import into_frame, out_of_frame, ray_entry, wrapped
from braitenberg.nodes.sensing.readings import (
    COS_HALF,
    DIRECTIONS,
    MEASURE,
    WRAP,
    direction_of,
    emit_reading,
    mount_of,
    offset_to,
)

DRAWN_REACH = 46.0
QUALITY_ICONS = {
    "light": "mdi6.lightbulb-on",
    "heat": "mdi6.fire",
    "oxygen": "mdi6.weather-windy",
    "food": "mdi6.food-apple",
}
QUALITY = Choice(
    name="quality",
    title="Quality",
    help="The kind of field.",
    default=QUALITIES[0],
    options=dict.fromkeys(QUALITIES, ""),
)
RESPONSE = Choice(
    name="response",
    advanced=True,
    title="Response",
    help="How a source's direction counts.",
    default="flat",
    options={
        "flat": "all within the spread count alike",
        "cosine": "each counts times the cosine of its angle from the heading, and never below 0",
    },
)
COSINE = DIRECTIONS + 2
"""The place of the response among the packed parameters."""
LIGHT = QUALITIES.index("light")


@kernel
def strength_at(emitter: Record, distance: float) -> float:
    """The strength of an emitter's field at some distance."""
    intensity, falloff = float(emitter["intensity"]), float(emitter["falloff"])
    if emitter["law"] == INVERSE_SQUARE:
        near = falloff / max(distance, 1.0)
        return intensity * near * near
    far = distance / falloff
    if emitter["law"] == LINEAR:
        return intensity * max(0.0, 1.0 - 0.5 * far)
    return intensity / (1.0 + far * far)


@rare_kernel
def is_in_shadow(percept: Percept, x: float, y: float, dx: float, dy: float, wrap: bool) -> bool:
    """Whether a block lies between a point and the one that is (dx, dy) from it."""
    length = math.sqrt(dx * dx + dy * dy)
    if length == 0.0:
        return False
    ux, uy = dx / length, dy / length
    for index in percept.shades:
        block = percept.objects[index]
        to_x, to_y = offset_to(block, x + 0.5 * dx, y + 0.5 * dy, wrap, percept.arena)
        if block["kind"] and abs(ux * to_y - uy * to_x) <= block["radius"]:
            from_x, from_y = into_frame(block, -to_x - 0.5 * dx, -to_y - 0.5 * dy)
            vx, vy = into_frame(block, ux, uy)
            corners = int(block["corners"])
            if ray_entry(percept.outlines, index, corners, from_x, from_y, vx, vy) < length:
                return True
    return False


@kernel
def sense_field(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the strength of one quality at the mount, summed over the sources in its spread.

    The source that adds the most counts as the thing that it senses.
    """
    quality, wrap = int(param(node, bus, MEASURE)), param(node, bus, WRAP) != 0.0
    cos_half, place, arena = param(node, bus, COS_HALF), node["rays"], percept.arena
    x, y = mount_of(node, bus, percept)
    axis_x, axis_y = direction_of(node, bus, 0)
    axis_x, axis_y = out_of_frame(percept.pose, axis_x, axis_y)
    is_cosine, is_shaded = param(node, bus, COSINE), quality == LIGHT and len(percept.shades) > 0
    total = most = 0.0
    bus.sensed[place], bus.distances[place] = UNSEEN, math.inf
    for index in range(arena["emitters"]):
        emitter = percept.emitters[index]
        if emitter["quality"] != quality or emitter["slot"] == percept.pose["slot"]:
            continue
        dx, dy = float(emitter["x"]) - x, float(emitter["y"]) - y
        if wrap:
            dx, dy = wrapped(dx, float(arena["width"])), wrapped(dy, float(arena["height"]))
        distance, ahead = math.sqrt(dx * dx + dy * dy), axis_x * dx + axis_y * dy
        if cos_half > -1.0 and ahead < cos_half * distance:
            continue
        share = strength_at(emitter, distance)
        if is_cosine and distance > 0.0:
            share *= max(ahead / distance, 0.0)
        if is_shaded and is_in_shadow(percept, x, y, dx, dy, wrap):
            continue
        total += share
        if share > most:
            most, bus.sensed[place], bus.distances[place] = share, emitter["thing"], distance
    emit_reading(node, bus, percept, total)


def field_area(params: Params) -> SensorArea:
    """The area that is drawn for it. It senses at any distance."""
    return SensorArea(
        params["x"], params["y"], params["heading"], DRAWN_REACH, params["spread"], ranged=False
    )


def pack_field(params: Params) -> list[float]:
    """Its parameters packed as an area sensor's, with the quality in the place of the measure."""
    packed = area.pack_area(
        {**params, "sees": (), "measure": area.MEASURE.default}, field_area(params)
    )
    packed[MEASURE] = QUALITIES.index(params["quality"])
    return [*packed, as_number(RESPONSE, params["response"])]


def on_pybricks(params: Params, robot: RobotCode) -> None:
    if params["quality"] != "light":
        raise NotOnRobot(f"a Field sensor cannot feel {params['quality']}; have it feel light")
    robot.emit(robot.reading(f"{robot.device('ColorSensor')}.ambient() / 100", 0, 1))


FIELD = Part(
    type="sensor.field",
    title="Field",
    help="Reads the light, heat, oxygen or food at its mount, from the sources within its spread.",
    brief="feels light or heat",
    icon="mdi6.white-balance-sunny",
    group="sensors",
    rank=10,
    bodies=("cart",),
    parameters=(
        QUALITY,
        area.spread_parameter(360.0),
        area.HEADING,
        *area.MOUNT,
        area.WRAP,
        area.NOISE,
        RESPONSE,
    ),
    outputs=(Port(),),
    step=sense_field,
    field=field_area,
    pack=pack_field,
    mirror=area.mirror_area,
    span=lambda params, query: ANYTHING if params["noise"] else Span(0.0, ANYTHING.high),
    caption=lambda params: (
        f"{params['quality']} · "
        + ("all round" if params["spread"] == 360 else f"{params['spread']:.0f}°")
    ),
    robots={
        "thymio": "use Proximity sensors, and a hand in place of the light",
        "pybricks": on_pybricks,
    },
)
