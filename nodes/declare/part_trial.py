"""A trial of a part on its own: a few ticks in made-up surroundings."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.part import Part, PartKernel
from braitenberg.nodes.declare.plugins import error_text
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.runtime.bus import NODE, SIGNAL_LIMIT, UNGATED, UNSEEN, Bus
from braitenberg.nodes.runtime.kernel import Record
from braitenberg.nodes.runtime.percept import (
    ARENA,
    EMITTER,
    GUNNERY,
    KIND_BITS,
    MAX_CORNERS,
    NOBODY,
    OBJECT,
    POSE,
    Percept,
    set_emitter,
)

INPUTS = (0.0, 1.0, 0.37, -1.0, 0.0, 2.5, 1e-9, -0.61, SIGNAL_LIMIT, -SIGNAL_LIMIT, 0.0)


class Kernels(NamedTuple):
    """A part's two kernels, either plain or compiled."""

    step: PartKernel
    commit: PartKernel | None


def trial_faults(part: Part) -> Iterator[str]:
    """The first fault that shows when a part runs plain, with its defaults."""
    try:
        play_part(part, part.defaults, Kernels(part.step, part.commit))
    except InputError as error:
        yield str(error)


def occasion(part: Part, params: Params) -> str:
    """Which settings a part had, in words."""
    changed = [
        f"{name}={value!r}" for name, value in params.items() if value != part.defaults[name]
    ]
    return f"with {', '.join(changed) or 'its defaults'}"


def play_part(part: Part, params: Params, kernels: Kernels) -> list[bytes]:
    """Play a tick for each of `INPUTS`, and return all signals and memory. Raises `InputError`."""
    node, bus = _lone_node(part, params)
    history = []
    for tick, value in enumerate(INPUTS):
        try:
            with np.errstate(divide="raise", invalid="raise", over="raise"):
                fault = _tick(part, kernels, node, bus, tick)
        except InputError:
            raise
        except Exception as error:
            fault = error_text(error)
        if fault:
            raise InputError(f"{occasion(part, params)} and the input {value:g}: {fault}")
        history += [bus.signals.tobytes(), bus.memory.tobytes()]
    return history


def _tick(part: Part, kernels: Kernels, node: Record, bus: Bus, tick: int) -> str:
    """Play one tick, and return what went wrong, if anything."""
    percept, count = _surroundings(tick), int(node["outputs"])
    inputs = [INPUTS[(tick + port) % len(INPUTS)] for port in range(count)]
    bus.signals[:] = 0.0
    bus.signals[:count] = math.nan if node["delayed"] else inputs
    kernels.step(node, bus, percept)
    if not (np.abs(bus.signals[count:]) <= SIGNAL_LIMIT).all():
        cause = "; a delayed part takes its inputs only in its commit" if node["delayed"] else ""
        return f"an output is not a number within the limit{cause}"
    if node["delayed"]:
        bus.signals[:count] = inputs
    if kernels.commit:
        kernels.commit(node, bus, percept)
    if bus.signals[:count].tolist() != inputs:
        return "it changes its inputs"
    if np.isnan(bus.memory).any():
        return "its memory is not a number"
    pairs = zip(percept, _surroundings(tick), strict=True)
    is_changed = any(np.asarray(a).tobytes() != np.asarray(b).tobytes() for a, b in pairs)
    return "it changes the percept" if is_changed else ""


def _lone_node(part: Part, params: Params) -> tuple[Record, Bus]:
    """A node with arrays of just its size, so that plain Python refuses a step outside them."""
    node, area = np.zeros(1, NODE)[0], part.field(params) if part.field else None
    outputs = len(part.output_names(params)) + len(part.reports(params))
    node["outputs"] = len(part.input_names(params))
    node["end"] = node["outputs"] + outputs + (part.is_motor or part.type == "circuit")
    node["memory_size"], node["lasting"] = part.memory(params), part.lasting(params)
    node["delayed"], node["gate"] = part.is_delayed(params), UNGATED
    packed, rays = np.array(part.packed(params), np.float64), max(1, len(area.rays)) if area else 0
    packed.flags.writeable = False
    signals, memory = np.zeros(node["end"]), np.zeros(node["memory_size"])
    readings = (np.zeros(rays), np.full(rays, math.inf), np.full(rays, UNSEEN, np.int64))
    return node, Bus(packed, signals, memory, *readings)


def _surroundings(tick: int) -> Percept:
    """A moving vehicle, with a square of each kind ahead of it that is a source too."""
    pose, arena, count = np.zeros(1, POSE)[0], np.zeros(1, ARENA)[0], len(KIND_BITS)
    pose["y"], pose["vy"], pose["cos"], pose["alive"], pose["lives"] = tick, 1.0, 1.0, 1, 3
    for rule in GUNNERY.names or ():
        arena[rule] = 5
    arena["width"], arena["height"], arena["drag"] = 800.0, 600.0, 0.99
    arena["tick"], arena["listed"] = tick, count
    objects, outlines = np.zeros(count, OBJECT), np.zeros((count, MAX_CORNERS, 2))
    objects["kind"], objects["corners"], objects["radius"] = list(KIND_BITS.values()), 4, 15.0
    objects["x"], objects["y"], objects["vx"] = 25.0 * np.arange(count) - 100.0, 90.0, 0.5
    objects["cos"], objects["intensity"], objects["falloff"] = 1.0, 1.0, 100.0
    outlines[:, :4] = (-10, -10), (10, -10), (10, 10), (-10, 10)
    emitters, roster = np.zeros(count, EMITTER), np.arange(count, dtype=np.uint32)
    for row in range(count):
        set_emitter(emitters[row], objects[row], row, NOBODY)
    arena["emitters"], arena["floor_cell"], pose["touching"] = count, 1.0, 1
    floor, touches = np.eye(9, dtype=np.uint16), np.array([[0.0, 1.0]])
    return Percept(pose, arena, objects, outlines, roster, emitters, roster[:1], floor, touches)
