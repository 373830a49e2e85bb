"""Sensors that take one reading from one area."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.part import Field
from braitenberg.nodes.runtime.bus import Bus, emit
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.hit_tests import scan_line, scan_sector


@kernel
def sense_line(node: Record, bus: Bus, percept: Percept) -> None:
    scan_line(node, bus, percept)
    emit(node, bus, 0, float(bus.readings[node["rays"]]))


@kernel
def sense_sector(node: Record, bus: Bus, percept: Percept) -> None:
    scan_sector(node, bus, percept)
    emit(node, bus, 0, float(bus.readings[node["rays"]]))


def line_field(params: Params) -> Field:
    heading = params["heading"]
    return Field(params["x"], params["y"], heading, params["range"], 0.0, (heading,))


def disc_field(params: Params) -> Field:
    return Field(params["x"], params["y"], 0.0, params["range"], 360.0)


def cone_field(params: Params) -> Field:
    return Field(params["x"], params["y"], params["heading"], params["range"], params["spread"])


LINE = area.area_sensor(
    type="sensor.line",
    title="Line",
    help="Reports how close the nearest object on its line is.",
    brief="sees along one ray",
    icon="mdi6.ray-start-arrow",
    parameters=(area.RANGE, area.HEADING, *area.MOUNT, *area.READING),
    step=sense_line,
    field=line_field,
    pack=lambda params: area.pack_area(params, line_field(params)),
    caption=lambda params: area.area_caption("line", params),
)

RADIUS = area.area_sensor(
    type="sensor.radius",
    title="Radius",
    help="Reports how close the nearest object in its disc is.",
    brief="sees all round",
    icon="mdi6.radar",
    parameters=(area.RANGE, *area.MOUNT, *area.READING),
    step=sense_sector,
    field=disc_field,
    pack=lambda params: area.pack_area(params, disc_field(params)),
    caption=lambda params: area.area_caption("radius", params),
)

CONE = area.area_sensor(
    type="sensor.cone",
    title="Cone",
    help="Reports how close the nearest object in its cone is.",
    brief="sees within an angle",
    icon="mdi6.wifi-strength-2",
    parameters=(area.RANGE, area.spread_parameter(30.0), area.HEADING, *area.MOUNT, *area.READING),
    step=sense_sector,
    field=cone_field,
    pack=lambda params: area.pack_area(params, cone_field(params)),
    caption=lambda params: area.area_caption("cone", params),
)
