"""The field sensor, with which a cart feels the table's light, heat, oxygen or food."""

import math

from braitenberg.nodes.declare.parameters import Choice, Params
from braitenberg.nodes.declare.part import Part, Port, SensorArea
from braitenberg.nodes.declare.spans import ANYTHING, Span
from braitenberg.nodes.runtime.bus import UNSEEN, Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import NOTHING, QUALITIES, Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.geometry import out_of_frame
from braitenberg.nodes.sensing.readings import (
    COS_HALF,
    MEASURE,
    NOISE,
    WRAP,
    add_noise,
    direction_of,
    mount_of,
    offset_to,
)

DRAWN_REACH = 46.0
QUALITY = Choice(
    name="quality",
    title="Quality",
    help="The kind of field.",
    default=QUALITIES[0],
    options=dict.fromkeys(QUALITIES, ""),
)


@kernel
def sense_field(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the strength of one quality at the mount, summed over the sources in its spread.

    The source that adds the most counts as the thing that it senses.
    """
    quality, wrap = int(param(node, bus, MEASURE)), param(node, bus, WRAP) != 0.0
    cos_half, place = param(node, bus, COS_HALF), node["rays"]
    x, y = mount_of(node, bus, percept)
    axis_x, axis_y = direction_of(node, bus, 0)
    axis_x, axis_y = out_of_frame(percept.pose, axis_x, axis_y)
    total = most = 0.0
    bus.sensed[place], bus.distances[place] = UNSEEN, math.inf
    for index in percept.roster[percept.arena["first_usual"] : percept.arena["listed"]]:
        thing = percept.objects[index]
        if thing["intensity"] == 0.0 or thing["quality"] != quality or thing["kind"] == NOTHING:
            continue
        dx, dy = offset_to(thing, x, y, wrap, percept.arena)
        distance = math.sqrt(dx * dx + dy * dy)
        if cos_half > -1.0 and axis_x * dx + axis_y * dy < cos_half * distance:
            continue
        far = distance / float(thing["falloff"])
        share = float(thing["intensity"]) / (1.0 + far * far)
        total += share
        if share > most:
            most, bus.sensed[place], bus.distances[place] = share, index, distance
    bus.readings[place] = total
    if param(node, bus, NOISE) > 0.0:
        add_noise(node, bus, percept, 1)
    emit(node, bus, 0, float(bus.readings[place]))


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
    return packed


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
)
