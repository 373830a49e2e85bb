"""The status sensor, which tells a ship how its game stands."""

from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT, Bus, emit
from braitenberg.nodes.runtime.kernel import Record, rare_kernel
from braitenberg.nodes.runtime.percept import MISSILE, ROCK, SAUCER, SMALL_ROCK, Percept

STATUS_SPANS = {
    "lives": Span(0.0, SIGNAL_LIMIT),
    "rocks": Span(0.0, SIGNAL_LIMIT),
    "shield": Span(0.0, SIGNAL_LIMIT),
    "charged": Span(0.0, 1.0),
    "saucer": Span(0.0, 1.0),
    "missile": Span(0.0, 1.0),
    "since_hit": Span(0.0, SIGNAL_LIMIT),
}
LIVES, ROCKS, SHIELD, CHARGED, ANY_SAUCER, ANY_MISSILE, SINCE_HIT = range(len(STATUS_SPANS))


@rare_kernel
def sense_status(node: Record, bus: Bus, percept: Percept) -> None:
    pose, rocks, kinds = percept.pose, 0, 0
    for index in percept.roster[percept.arena["first_usual"] : percept.arena["listed"]]:
        kinds |= percept.objects[index]["kind"]
        rocks += 1 if percept.objects[index]["kind"] & (ROCK | SMALL_ROCK) else 0
    emit(node, bus, LIVES, float(pose["lives"]) if pose["lives"] >= 0 else SIGNAL_LIMIT)
    emit(node, bus, ROCKS, float(rocks))
    emit(node, bus, SHIELD, float(pose["shield"]))
    emit(node, bus, CHARGED, 1.0 if pose["recharge"] == 0 else 0.0)
    emit(node, bus, ANY_SAUCER, 1.0 if kinds & SAUCER else 0.0)
    emit(node, bus, ANY_MISSILE, 1.0 if kinds & MISSILE else 0.0)
    emit(node, bus, SINCE_HIT, float(percept.arena["tick"] - pose["last_hit"]))


STATUS = Part(
    type="sensor.status",
    title="Status",
    help="Reports lives (a million if unlimited), rocks left, ticks of shield left, and ticks "
    "since a shot hit; and 1 for a charged hyperjump, a saucer and a missile.",
    brief="facts about the game",
    icon="mdi6.gauge",
    group="sensors",
    rank=70,
    bodies=("ship",),
    outputs=tuple(map(Port, STATUS_SPANS)),
    step=sense_status,
    span=lambda params, query: STATUS_SPANS[query.port],
)
