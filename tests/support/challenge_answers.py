"""For each built-in challenge, an answer that passes and a plausible one that does not."""

from dataclasses import replace

from braitenberg.nodes.graph.elements import End, Node
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Add, SetParams
from tests.support.builders import vehicle

WHEELS = {"l": "motor.wheel_left", "r": "motor.wheel_right"}
EYES = {
    "a": ("sensor.field", {"heading": 90, "spread": 220, "x": -3, "y": 10}),
    "b": ("sensor.field", {"heading": -90, "spread": 220, "x": 3, "y": 10}),
}
EYE = {"eye": ("sensor.field", {"y": 10})}
BINARY = {"bit": ("modulator", {"curve": "binary"})}


def cart(nodes, wires):
    return vehicle(WHEELS | nodes, wires.split(", "), body="cart")


def edge_runner(sees):
    cone = ("sensor.cone", {"range": 90, "spread": 120, "sees": sees})
    return cart({"one": "constant", "cone": cone}, "one l, one r, cone l -4")


def planet(curve):
    nodes = {"one": ("constant", {"value": 0.7}), "bend": ("modulator", {"curve": curve})}
    nodes["eye"] = ("sensor.field", {"heading": 125, "spread": 110})
    return cart(nodes, "one l, one r, eye bend 1.5, bend r 0.5")


def pedestrian():
    cone = ("sensor.cone", {"range": 35, "spread": 90})
    return cart(EYES | {"cone": cone}, "a r, b l, cone l -3, cone r -3")


def sentry(trigger):
    nodes = {"one": "constant", "line": ("sensor.line", {"range": 400}), **BINARY}
    nodes |= {"turn": "motor.turn_left", "gun": "motor.cannon"}
    return vehicle(nodes, ["one turn 0.2", "line bit", f"{trigger} gun"])


def flincher(*wires):
    return vehicle(
        {"near": ("sensor.radius", {"range": 50}), **BINARY, "jump": "motor.hyperjump"}, wires
    )


def jumping_hunter():
    flinch = flincher("near bit", "bit jump")
    return Add(flinch.nodes, flinch.wires).apply(load_vehicle("hunter"))


def with_senses_fixed_at(design, value):
    """Constants in the place of its sensors."""
    sensors = {node.id for node in design.nodes if node.part.group == "sensors"}
    nodes = (
        Node(n.id, "constant", {"value": value}) if n.id in sensors else n for n in design.nodes
    )
    wires = (
        replace(w, source=End(w.source.node)) if w.source.node in sensors else w
        for w in design.wires
    )
    return replace(design, nodes=tuple(nodes), wires=tuple(wires))


def parker(heading):
    nodes = {"ray": ("sensor.range", {"heading": heading}), **BINARY, "go": "inverter"}
    return cart(nodes, "ray bit, bit go, go l, go r")


def gunner(weight):
    nodes = {"one": "constant", "line": "sensor.line"}
    nodes |= {"turn": "motor.turn_left", "gun": "motor.cannon"}
    return vehicle(nodes, ["one turn 0.2", f"line gun {weight}"])


def tracker(wires):
    spots = {
        id_: ("sensor.floor", {"x": x, "y": 11, "size": 12}) for id_, x in (("a", -6), ("b", 6))
    }
    return cart(spots, wires)


def hugger(bend):
    nodes = {"one": "constant", "ray": ("sensor.range", {"heading": -40, "range": 110, "y": 8})}
    return cart(nodes, f"one l, one r {bend}, ray l -2, ray r 1")


def dribbler(drive):
    cone = {"range": 200, "spread": 110, "sees": ["puck"]}
    nodes = {id_: ("sensor.cone", cone | {"heading": way}) for id_, way in (("a", 58), ("b", -58))}
    return cart(nodes | {"go": drive}, "go l 0.6, go r 0.6, a l -1, a r, b r -1, b l")


def huddler(wires):
    cone = {"range": 300, "spread": 100, "sees": ["cart"], "measure": "total"}
    nodes = {id_: ("sensor.cone", cone | {"heading": way}) for id_, way in (("a", 50), ("b", -50))}
    return cart(nodes | {"one": "constant"}, f"one l 0.5, one r 0.5, {wires}")


CALM = EYES | {"i": "inverter", "j": "inverter"}
LATCH = EYE | {"t": "threshold"}
ANSWERS = {
    "move": (cart({"one": "constant"}, "one l, one r"), cart({"one": "constant"}, "one l")),
    "wake": (cart(EYE, "eye l 3, eye r 3"), load_challenge("wake").start),
    "flee": (cart(EYES, "a l 2, b r 2"), cart(EYES, "a r 2, b l 2")),
    "aim": (parker(90), parker(0)),
    "fire": (gunner(10), gunner(1)),
    "line": (tracker("a l, b r"), tracker("a r, b l")),
    "wall": (hugger(0.6), hugger(1.3)),
    "home": (dribbler("sensor.floor"), dribbler("constant")),
    "gather": (huddler("a r, b l"), huddler("a l, b r")),
    "charge": (cart(EYES, "a r 2, b l 2"), load_challenge("charge").start),
    "rest": (cart(CALM, "a i 1.5, b j 1.5, i l, j r"), cart(CALM, "a i 1.5, b j 1.5, i r, j l")),
    "edge": (edge_runner(["edge"]), edge_runner(None)),
    "orbit": (planet("parabola"), planet("binary")),
    "remember": (cart(LATCH, "eye t, t t, t l, t r"), cart(LATCH, "eye t, t l, t r")),
    "crowd": (pedestrian(), load_challenge("crowd").start),
    "flinch": (flincher("near bit", "bit jump"), flincher("near jump")),
    "shoot": (sentry("bit"), sentry("one")),
    "outscore": (jumping_hunter(), SetParams("eye", {"range": 120}).apply(load_vehicle("hunter"))),
}
