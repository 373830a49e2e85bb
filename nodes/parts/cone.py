"""The cone sensor, which reads the nearest object within an angle."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.part import SensorArea
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.hit_tests import sense_sector


def cone_field(params: Params) -> SensorArea:
    return SensorArea(
        params["x"], params["y"], params["heading"], params["range"], params["spread"]
    )


CONE = area.area_sensor(
    type="sensor.cone",
    title="Cone",
    help="Reports how close the nearest object in its cone is.",
    brief="sees within an angle",
    icon="mdi6.wifi-strength-2",
    rank=40,
    parameters=(area.RANGE, area.spread_parameter(30.0), area.HEADING, *area.MOUNT, *area.READING),
    step=sense_sector,
    field=cone_field,
    pack=lambda params: area.pack_area(params, cone_field(params)),
    caption=lambda params: area.area_caption("cone", params),
)
