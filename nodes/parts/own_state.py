"""Sensors that read the vehicle itself."""

from braitenberg.nodes.bus import Bus, emit
from braitenberg.nodes.kernel import Record, kernel
from braitenberg.nodes.part import Part, Port, Span
from braitenberg.nodes.percept import Percept
from braitenberg.nodes.sensing import relative_speed


@kernel
def sense_speed(node: Record, bus: Bus, percept: Percept) -> None:
    emit(node, bus, 0, relative_speed(percept.pose))


SPEED = Part(
    type="sensor.speed",
    title="Speed",
    help="Reports the vehicle's own speed: 0 at rest, and 1 at 360 px a second or more.",
    brief="feels its own speed",
    icon="mdi6.speedometer",
    group="sensors",
    outputs=(Port(),),
    step=sense_speed,
    span=lambda params, situation: Span(0.0, 1.0),
)
