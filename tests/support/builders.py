"""Short ways to make vehicles, scenes and runs."""

import json
import math
import random
from dataclasses import replace

import numpy as np

from braitenberg.nodes.declare.parameters import Choice, Choices, Flag, Number, Points
from braitenberg.nodes.formulas.parser import FormulaText
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.nodes.program.builder import build_program
from braitenberg.sim.engine import compiler
from braitenberg.sim.runs.run import Run
from braitenberg.sim.runs.signals_file import signal_columns
from braitenberg.sim.scenes.scene_file import scene_from_data
from braitenberg.sim.worlds.registry import WORLDS, create_world
from braitenberg.vehicles.edits.fragments import fragment_of
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data

SQUARE = [[-10, -10], [10, -10], [10, 10], [-10, 10]]


def vehicle_data(nodes, wires=(), **keys):
    """Nodes are {id: type or (type, params)}, and wires are "from to [weight]"."""
    specs = {id_: (spec, {}) if isinstance(spec, str) else spec for id_, spec in nodes.items()}
    ends = [wire.split() for wire in wires]
    return {
        "format": "braitenberg-vehicle",
        "version": 1,
        "nodes": [{"id": id_, "type": t, "params": params} for id_, (t, params) in specs.items()],
        "wires": [{"from": a, "to": b, "weight": float(w[0]) if w else 1} for a, b, *w in ends],
        **keys,
    }


def vehicle(nodes, wires=(), **keys):
    return vehicle_from_data(vehicle_data(nodes, wires, **keys))


def driven(**levels):
    """A ship whose motors are held at these levels."""
    nodes = {"one": "constant"} | {name: f"motor.{name}" for name in levels}
    return vehicle(nodes, [f"one {name} {level}" for name, level in levels.items()])


def scene_data(objects=(), start=None, **rules):
    return {
        "format": "braitenberg-scene",
        "version": 1,
        "rules": {"waves": False, **rules},
        "starts": [start or {}],
        "objects": None if objects is None else list(objects),
    }


def scene(objects=(), start=None, **rules):
    return scene_from_data(scene_data(objects, start, **rules))


def table(objects=(), start=None, others=(), **rules):
    """Each of the `others` is a vehicle and its start."""
    starts = [start or {}, *({**at, "vehicle": file_data(design)} for design, at in others)]
    keys = {"world": "tabletop", "rules": rules, "starts": starts}
    return scene_from_data(scene_data(objects) | keys)


def lab(objects=(), starts=({},), measure=None, **rules):
    """A table with these starts, which run the vehicle itself unless they have their own."""
    keys = {"world": "tabletop", "rules": rules, "starts": list(starts), "measure": measure}
    return scene_from_data(scene_data(objects) | keys | {"version": 2})


def swarm(count, objects=(), measure=None, **rules):
    return lab(objects, [{"count": count, "scatter": 100_000}], measure, **rules)


def avoider():
    """A cart with an e-puck's eight range finders, which turns away from what they find."""
    pushes = {17: 1.6, 45: 1.0, 90: 0.3, -17: 2.0, -45: 1.0, -90: 0.3, 150: -0.2, -150: -0.2}
    nodes = {"go": "constant", "l": "motor.wheel_left", "r": "motor.wheel_right"}
    wires = ["go l 0.8", "go r 0.8"]
    for at, (heading, push) in enumerate(pushes.items()):
        x, y = -10 * math.sin(math.radians(heading)), 10 * math.cos(math.radians(heading))
        nodes[f"s{at}"] = ("sensor.range", {"heading": heading, "x": x, "y": y, "range": 36})
        wheels = "lr" if push < 0 else "r" if heading > 0 else "l"
        wires += [f"s{at} {wheel} {-push}" for wheel in wheels]
    return vehicle(nodes, wires, body="cart")


def file_data(design):
    return json.loads(vehicle_text(design))


def source(x, y, quality="light", **keys):
    return {"kind": "source", "quality": quality, "x": x, "y": y, **keys}


def rolling(left, right):
    """A cart whose wheels are held at these levels."""
    nodes = {"one": "constant", "l": "motor.wheel_left", "r": "motor.wheel_right"}
    return vehicle(nodes, [f"one l {left}", f"one r {right}"], body="cart")


def rock(x, y, kind="rock", outline=SQUARE, **keys):
    return {"kind": kind, "x": x, "y": y, "outline": outline, **keys}


def program_of(design):
    return build_program(design.graph())


class Log:
    """A run's listener that keeps every column."""

    def __init__(self):
        self.stretches = []

    def __call__(self, first_tick, trace, program):
        self.stretches.append(signal_columns(first_tick, trace, program))

    def __getitem__(self, column):
        return np.concatenate([stretch[column] for stretch in self.stretches])


def start(design, where, seed=0, listener=None):
    return Run(create_world(where), program_of(design), seed, listener)


def played(design, where, ticks=0, seed=0):
    log = Log()
    run = start(design, where, seed, log)
    run.advance(ticks)
    return run, log


def reading(type_, objects, start=None, port="", **params):
    """One sensor's output at tick 0."""
    _, log = played(vehicle({"s": (type_, params)}), scene(objects, start))
    return log[f"node.s.{port}" if port else "node.s"][0]


def plain_engine(world="asteroids"):
    return compiler.forced(WORLDS[world].entry, WORLDS[world].entry)


def state_bytes(world):
    return [array.tobytes() for array in world.snapshot().arrays]


def random_value(parameter, rng):
    match parameter:
        case Number():
            low, high = parameter.usual or (parameter.low, parameter.high)
            return rng.randint(low, high) if parameter.whole else rng.uniform(low, high)
        case Choices():
            return rng.sample(list(parameter.options), rng.randint(1, len(parameter.options)))
        case Choice():
            return rng.choice(list(parameter.options))
        case Flag():
            return rng.random() < 0.5
        case Points():
            return [[rng.uniform(-1, 2), rng.uniform(-1, 1)] for _ in range(rng.randint(1, 5))]
        case FormulaText():
            return rng.choice(parameter.examples)
    return parameter.default


def random_params(part, rng):
    return {p.name: random_value(p, rng) for p in part.parameters if rng.random() < 0.7}


def random_vehicle(seed, nodes=16, wires=30, body="ship"):
    """Any parts with any settings, wired forwards, and backwards only into delayed parts."""
    rng = random.Random(seed)
    parts = [rng.choice([p for p in CATALOGUE.values() if p.fits(body)]) for _ in range(nodes)]
    parts.sort(key=lambda part: (part.is_motor, bool(part.inputs)))
    specs = {f"n{i}": (part.type, random_params(part, rng)) for i, part in enumerate(parts)}
    placed = vehicle(specs, body=body).nodes
    sources = [(i, f"{n.id}:{port}") for i, n in enumerate(placed) for port in n.outputs]
    targets = [(i, n, port) for i, n in enumerate(placed) for port in n.inputs]
    lines = []
    for _ in range(20 * wires if sources and targets else 0):
        (a, source), (b, target, port) = rng.choice(sources), rng.choice(targets)
        if len(lines) < wires and (a < b or target.is_delayed):
            lines.append(
                f"{source} {target.id}:{port} {rng.choice([1, 1, round(rng.uniform(-2, 3), 2)])}"
            )
    data = vehicle_data(specs, lines, body=body)
    for item, part in zip(data["nodes"], parts, strict=True):
        item["muted"] = rng.random() < 0.06
        item["bypassed"] = part.passes_through and not part.delayed and rng.random() < 0.2
    for item in data["wires"]:
        item["muted"] = rng.random() < 0.06
    return vehicle_from_data(data)


def circuits_alone(design):
    """Each of its circuits as a vehicle of its own."""
    cards = (node for node in design.nodes if node.is_circuit)
    return [replace(fragment_of(design, {card.id}), name=card.title) for card in cards]
