"""The radius sensor, which reads the nearest object in a disc round its mount."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.part import SensorArea
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.hit_tests import sense_sector


def disc_field(params: Params) -> SensorArea:
    return SensorArea(params["x"], params["y"], 0.0, params["range"], 360.0)


RADIUS = area.area_sensor(
    type="sensor.radius",
    title="Radius",
    help="Reports how close the nearest object in its disc is.",
    brief="sees all round",
    icon="mdi6.radar",
    rank=30,
    parameters=(area.RANGE, *area.MOUNT, *area.READING),
    step=sense_sector,
    field=disc_field,
    pack=lambda params: area.pack_area(params, disc_field(params)),
    caption=lambda params: area.area_caption("radius", params),
)
