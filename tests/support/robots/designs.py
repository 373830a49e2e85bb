"""Vehicles to export: one round each signal part, and random ones."""

from random import Random

from braitenberg.nodes.parts import modulator, neuron, oscillator
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles import build_vehicle

SENSORS = {
    "thymio": [
        {"id": "near", "type": "sensor.proximity", "params": {"place": "ahead_left"}},
        {"id": "below", "type": "sensor.ground", "params": {"side": "right"}},
    ],
    "cart": [{"id": "near", "type": "sensor.range"}, {"id": "below", "type": "sensor.floor"}],
}
WHEELS = [{"id": side, "type": f"motor.wheel_{side}"} for side in ("left", "right")]
FORMULAS = (
    "a * b - a / 4", "min(a, b, 0.3) + max(a, -b)", "clamp(a, -0.2, b)", "abs(-a) - -b",
    "a / (1 + abs(b))", "sin(5 * a) * cos(9 * b)", "exp(a - 3) + exp(-b * b)", "sqrt(2 + a) - 1",
    "(a > b) - (a <= 0.5) / 2", "a / 0 + 100 * b / 200", "a - (b - a) - (1 - a) * 0.5",
)  # fmt: skip
POINTS = [[-1, 0.5], [0, -0.3], [0.4, 0.9], [0.4, 0.1], [1.5, 0.1]]
SIGNAL_PARTS = [
    ("constant", {"value": 0.37}),
    ("inverter", {}),
    *(("modulator", {"curve": curve, "cut": 0.2, "points": POINTS}) for curve in modulator.CURVES),
    *(
        ("neuron", {"curve": curve, "bias": -0.3, "gain": gain, "ticks": ticks})
        for curve in neuron.CURVES
        for gain, ticks in ((2.5, 0), (-1, 12.5))
    ),
    *(("delay", {"ticks": ticks}) for ticks in (1, 30)),
    *(("smooth", {"ticks": ticks}) for ticks in (1, 1.6, 33, 500)),
    ("threshold", {"level": 0.4}),
    ("mnemotrix", {"rate": 0.07, "fade": 0.003, "strength": 0.2}),
    ("maximum", {"inputs": 3}),
    ("product", {"inputs": 2}),
    *(("oscillator", {"shape": each, "period": 40, "phase": 0.31}) for each in oscillator.SHAPES),
    *(("formula", {"text": text}) for text in FORMULAS),
]


def _ports(node, side):
    part = CATALOGUE[node["type"]]
    names = getattr(part, f"{side}_names")({**part.defaults, **node.get("params", {})})
    return [f"{node['id']}:{name}".rstrip(":") for name in names]


def _wire(source, target, weight):
    return {"from": source, "to": target, "weight": weight}


def around(type_, params, body):
    """Both sensors feed one part, which drives the wheels."""
    node, mixes = (
        {"id": "it", "type": type_, "params": params},
        ((2.1, -0.9), (-0.4, 1.3), (0.3, 0)),
    )
    wires = [
        _wire(source, port, weight)
        for port, mix in zip(_ports(node, "input"), mixes, strict=False)
        for source, weight in zip(("near", "below"), mix, strict=True)
    ]
    outputs = _ports(node, "output")
    wires += [_wire(outputs[0], "left", 1), _wire(outputs[-1], "right", -0.55)]
    return build_vehicle([*SENSORS[body], node, *WHEELS], wires, body=body)


def random_vehicle(seed, body, parts=SIGNAL_PARTS, count=5, weight=1.5):
    """Parts are fed by those before them, and one that answers late by any."""
    rng, nodes, wires = Random(seed), [*SENSORS[body]], []
    for number, (type_, params) in enumerate(rng.choices(parts, k=count)):
        nodes.append({"id": f"n{number}", "type": type_, "params": params})
    nodes += WHEELS
    for at, node in enumerate(nodes):
        part = CATALOGUE[node["type"]]
        is_late = part.is_delayed({**part.defaults, **node.get("params", {})})
        sources = [
            end for each in nodes[: None if is_late else at] for end in _ports(each, "output")
        ]
        for port in _ports(node, "input"):
            for source in rng.sample(sources, min(len(sources), 4 if part.is_motor else 2)):
                wires.append(_wire(source, port, rng.uniform(-weight, weight)))
    return build_vehicle(nodes, wires, body=body)
