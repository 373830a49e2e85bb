"""The range finder, which measures how far its ray goes before it meets something solid."""

from dataclasses import replace

from braitenberg.nodes.parts.line import line_field, sense_line
from braitenberg.nodes.sensing import area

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
)
