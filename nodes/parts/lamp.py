"""The lamp: a source that a cart carries, and turns up and down."""

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.parts.field import QUALITY
from braitenberg.nodes.runtime.bus import Bus, emit, enable_level, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept

FALLOFF = Number(
    name="falloff",
    title="Falloff",
    help="How far away its field is half as strong.",
    default=100.0,
    low=1,
    high=100_000,
    unit="px",
    usual=(10, 400),
)
QUALITY_PLACE, FALLOFF_PLACE = range(2)


@kernel
def light_lamp(node: Record, bus: Bus, percept: Percept) -> None:
    level = take(node, bus, 0) * enable_level(node, bus)
    emit(node, bus, 0, level if level > 0.0 else 0.0)


LAMP = Part(
    type="motor.lamp",
    title="Lamp",
    help="Gives off a field as strong as its level, from the next tick. Only other carts sense it.",
    brief="shines for others",
    icon="mdi6.lightbulb-on",
    group="motors",
    rank=25,
    parameters=(QUALITY, FALLOFF),
    inputs=(Port(),),
    step=light_lamp,
    socket=(0.0, -3.0),
    span=lambda params, query: Span(max(query.input.low, 0.0), max(query.input.high, 0.0)),
    caption=lambda params: f"{params['quality']} · {params['falloff']:,.0f} px",
    robots=on_every_robot("mute it, since no other robot could sense it"),
)
