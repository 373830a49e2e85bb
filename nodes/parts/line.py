"""The line sensor, which reads the nearest object along one ray."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.part import SensorArea
from braitenberg.nodes.runtime.bus import Bus, emit
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.hit_tests import scan_line


@kernel
def sense_line(node: Record, bus: Bus, percept: Percept) -> None:
    scan_line(node, bus, percept)
    emit(node, bus, 0, float(bus.readings[node["rays"]]))


def line_field(params: Params) -> SensorArea:
    heading = params["heading"]
    return SensorArea(params["x"], params["y"], heading, params["range"], 0.0, (heading,))


LINE = area.area_sensor(
    type="sensor.line",
    title="Line",
    help="Reports how close the nearest object on its line is.",
    brief="sees along one ray",
    icon="mdi6.ray-start-arrow",
    rank=20,
    parameters=(area.RANGE, area.HEADING, *area.MOUNT, *area.READING),
    step=sense_line,
    field=line_field,
    pack=lambda params: area.pack_area(params, line_field(params)),
    caption=lambda params: area.area_caption("line", params),
)
