"""The retina: a row of receptors, with lateral inhibition and an eye for movement."""

import math

from braitenberg.nodes.declare.parameters import Choice, Number, Params, never
from braitenberg.nodes.declare.part import Part, Port, SensorArea
from braitenberg.nodes.declare.robot_code import on_every_robot
from braitenberg.nodes.declare.sides import other_side
from braitenberg.nodes.declare.spans import ANYTHING, Span
from braitenberg.nodes.parts.field import DRAWN_REACH, LIGHT, QUALITY, is_in_shadow, strength_at
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.maths import atan2
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND, Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.geometry import into_frame, wrapped

LAYERS = {"raw": "what falls on it", "sharp": "after inhibition", "motion": "what moves"}
"""The rows of values that it reports, each with one for every receptor."""
RAW, SHARP, MOVING = range(len(LAYERS))
READS = Choice(
    name="reads",
    title="Reads",
    help="What its ports give.",
    default="brightness",
    options={
        "brightness": "what falls on each receptor, less its neighbours' inhibition",
        "motion": "how much that changes in a second as sources move, but not as it does itself",
    },
)
PORTS = Choice(
    name="ports",
    title="Ports",
    help="How the receptors are brought out.",
    default="halves",
    options={"halves": "left and right, each a sum", "each": "1, 2, 3 and so on, from the left"},
    evolves=never,
)
IS_MOTION, KIND, COUNT, SPREAD, HEADING, INHIBITION, IS_EACH = range(7)


@kernel
def layer_start(node: Record, bus: Bus, layer: int) -> int:
    """Where a layer is among the signals."""
    return int(node["end"]) - (3 - layer) * int(param(node, bus, COUNT))


@rare_kernel
def cast_image(
    node: Record, bus: Bus, pose: Record, emitter: Record, x: float, y: float, layer: int
) -> None:
    """Add a source at this place to a layer. The two receptors nearest to it share it."""
    right, ahead = into_frame(pose, x - float(pose["x"]), y - float(pose["y"]))
    angle = wrapped(math.degrees(atan2(0.0 - right, ahead)) - param(node, bus, HEADING), 360.0)
    count, first = int(param(node, bus, COUNT)), layer_start(node, bus, layer)
    place = 0.5 * (count - 1) - angle * count / param(node, bus, SPREAD)
    strength = strength_at(emitter, math.sqrt(right * right + ahead * ahead))
    for receptor in range(count):
        bus.signals[first + receptor] += strength * max(0.0, 1.0 - abs(place - receptor))


@rare_kernel
def cast_images(node: Record, bus: Bus, percept: Percept) -> None:
    """Fill the raw layer, and the moving one with what would be seen from here a tick ago."""
    pose, quality = percept.pose, int(param(node, bus, KIND))
    for index in range(percept.arena["emitters"]):
        emitter = percept.emitters[index]
        if emitter["quality"] != quality or emitter["slot"] == pose["slot"]:
            continue
        x, y, thing = float(emitter["x"]), float(emitter["y"]), percept.objects[emitter["thing"]]
        own_x, own_y = float(pose["x"]), float(pose["y"])
        if quality == LIGHT and is_in_shadow(percept, own_x, own_y, x - own_x, y - own_y, False):
            continue
        cast_image(node, bus, pose, emitter, x, y, RAW)
        cast_image(node, bus, pose, emitter, x - float(thing["vx"]), y - float(thing["vy"]), MOVING)


@rare_kernel
def look(node: Record, bus: Bus, percept: Percept) -> None:
    count, raw = int(param(node, bus, COUNT)), layer_start(node, bus, RAW)
    sharp, moving = layer_start(node, bus, SHARP), layer_start(node, bus, MOVING)
    for place in range(raw, node["end"]):
        bus.signals[place] = 0.0
    cast_images(node, bus, percept)
    left = right = 0.0
    for at in range(count):
        own = float(bus.signals[raw + at])
        beside = float(
            bus.signals[raw + max(at - 1, 0)] + bus.signals[raw + min(at + 1, count - 1)]
        )
        bus.signals[sharp + at] = max(0.0, own - 0.5 * param(node, bus, INHIBITION) * beside)
        bus.signals[moving + at] = TICKS_PER_SECOND * abs(own - float(bus.signals[moving + at]))
        value = float(bus.signals[(moving if param(node, bus, IS_MOTION) else sharp) + at])
        share = 0.5 if 2 * at + 1 == count else (1.0 if 2 * at < count else 0.0)
        left, right = left + share * value, right + (1.0 - share) * value
        if param(node, bus, IS_EACH):
            emit(node, bus, at, value)
    if not param(node, bus, IS_EACH):
        emit(node, bus, 0, left)
        emit(node, bus, 1, right)
    bus.readings[node["rays"]] = left + right


def numbers_of(params: Params) -> range:
    return range(1, params["receptors"] + 1)


def retina_ports(params: Params) -> tuple[Port, ...]:
    names = map(str, numbers_of(params)) if params["ports"] == "each" else ("left", "right")
    return tuple(map(Port, names))


def mirror_retina_port(own: Params, twin: Params, port: str) -> str | None:
    mirrored = str(own["receptors"] + 1 - int(port)) if port.isdigit() else other_side(port)
    return mirrored if Port(mirrored) in retina_ports(twin) else None


RETINA = Part(
    type="sensor.retina",
    title="Retina",
    help="A row of receptors, each looking its own way. They inhibit their neighbours, which "
    "sharpens the picture, and can answer to movement alone.",
    brief="a row of receptors",
    icon="mdi6.eye-settings",
    group="sensors",
    rank=52,
    bodies=("cart",),
    breedable=False,
    parameters=(
        READS,
        QUALITY,
        Number(
            name="receptors",
            title="Receptors",
            help="How many it has.",
            default=8,
            low=2,
            high=24,
            whole=True,
            evolves=never,
        ),
        Number(
            name="spread",
            title="Spread",
            help="The full angle that they share out.",
            default=180.0,
            low=1,
            high=360,
            unit="degrees",
        ),
        area.HEADING,
        Number(
            name="inhibition",
            title="Inhibition",
            help="How much of its two neighbours' mean each receptor loses. With 1, an even light "
            "gives nothing.",
            default=0.5,
            low=0,
            high=1,
        ),
        PORTS,
    ),
    outputs=retina_ports,
    reports=lambda params: tuple(f"{name}{n}" for name in LAYERS for n in numbers_of(params)),
    step=look,
    work=lambda params: params["receptors"],
    field=lambda params: SensorArea(
        0.0, 0.0, params["heading"], DRAWN_REACH, params["spread"], ranged=False, finds=False
    ),
    mirror=area.mirror_area,
    mirror_port=mirror_retina_port,
    span=lambda params, query: Span(0.0, ANYTHING.high),
    caption=lambda params: f"{params['quality']} · {params['reads']}",
    robots=on_every_robot("use single sensors"),
)
