"""The conformance check for a part, which the built-in parts pass too."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Choice, Choices, Flag, Number, Parameter, Params
from braitenberg.nodes.declare.part import Part, PartKernel
from braitenberg.nodes.declare.part_checks import declaration_faults
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.runtime.bus import NODE, SIGNAL_LIMIT, UNGATED, UNSEEN, Bus
from braitenberg.nodes.runtime.kernel import Record
from braitenberg.nodes.runtime.kernel_code import NotCompilable, fingerprint, unportable_maths
from braitenberg.nodes.runtime.machine_code import cause_of, jitted
from braitenberg.nodes.runtime.percept import (
    ARENA,
    GUNNERY,
    KIND_BITS,
    MAX_CORNERS,
    OBJECT,
    POSE,
    Percept,
)

INPUTS = (0.0, 1.0, 0.37, -1.0, 0.0, 2.5, 1e-9, -0.61, SIGNAL_LIMIT, -SIGNAL_LIMIT, 0.0)
VARIED_SETTINGS = 8


class _Kernels(NamedTuple):
    """A part's two kernels, either plain or compiled."""

    step: PartKernel
    commit: PartKernel | None


def check_part(part: Part) -> None:
    """Try a part as the engine would use it. Raises `InputError`, with a line for each fault.

    The part need not be installed. It is run with its default and other settings, on small, large
    and negative inputs, both plain and compiled, which takes a few seconds.

    >>> from braitenberg.nodes import Part, Port, check_part, emit, kernel, take
    >>> @kernel
    ... def invert(node, bus, percept):
    ...     emit(node, bus, 0, 1.0 / take(node, bus, 0))
    >>> ends = {"inputs": (Port(),), "outputs": (Port(),)}
    >>> check_part(Part(type="acme.over", title="Over", help="1 ÷ x.", step=invert, **ends))
    ... # doctest: +ELLIPSIS
    Traceback (most recent call last):
    braitenberg...InputError: acme.over: with its defaults and the input 0: ZeroDivisionError...
    """
    for stage in (declaration_faults, _code_faults, _running_faults):
        if faults := list(stage(part)):
            raise InputError(map(Problem, faults), part.type)


def _code_faults(part: Part) -> Iterator[str]:
    for function in filter(None, (part.step, part.commit)):
        yield from unportable_maths(function, {})
        try:
            fingerprint(function, {})
        except NotCompilable as error:
            yield str(error)


def _running_faults(part: Part) -> Iterator[str]:
    """The first fault that shows in a run, plain or compiled."""
    try:
        settings = list(_settings(part))
        plain = [_run(part, params, _Kernels(part.step, part.commit)) for params in settings]
        compiled = _Kernels(_compiled(part.step), part.commit and _compiled(part.commit))
        for params, expected in zip(settings, plain, strict=True):
            if _run(part, params, compiled) != expected:
                yield f"{_occasion(part, params)}: it gives other results once it is compiled"
                return
    except InputError as error:
        yield str(error)


@cache
def _compiled(function: PartKernel) -> Callable[..., None]:
    machine_code = jitted(function, {})

    def call(*arguments: Any) -> None:
        try:
            machine_code(*arguments)
        except Exception as error:
            raise InputError(f"{function.__name__} cannot be compiled: {cause_of(error)}") from None

    return call


def _settings(part: Part) -> Iterator[Params]:
    """Its defaults, each number at both ends of its range, and some settings between."""
    yield part.defaults
    rng = Random(0)
    changes: list[Params] = [
        {each.name: each.read(end)}
        for each in part.parameters
        if isinstance(each, Number)
        for end in (each.low, each.high, min(max(0, each.low), each.high))
    ]
    for _ in range(VARIED_SETTINGS):
        changes.append({each.name: _some_value(each, rng) for each in part.parameters})
    for change in changes:
        with suppress(InputError):
            part.check(params := part.adapt(part.defaults, {**part.defaults, **change}))
            yield params


def _some_value(parameter: Parameter, rng: Random) -> Any:
    if isinstance(parameter, Number):
        value = rng.uniform(*parameter.usual_range)
        return round(value) if parameter.whole else value
    if isinstance(parameter, Choice) and not isinstance(parameter, Choices):
        return rng.choice(list(parameter.options))
    return rng.random() < 0.5 if isinstance(parameter, Flag) else parameter.default


def _occasion(part: Part, params: Params) -> str:
    changed = [
        f"{name}={value!r}" for name, value in params.items() if value != part.defaults[name]
    ]
    return f"with {', '.join(changed) or 'its defaults'}"


def _run(part: Part, params: Params, kernels: _Kernels) -> list[bytes]:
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
            fault = f"{type(error).__name__}: {error}"
        if fault:
            raise InputError(f"{_occasion(part, params)} and the input {value:g}: {fault}")
        history += [bus.signals.tobytes(), bus.memory.tobytes()]
    return history


def _tick(part: Part, kernels: _Kernels, node: Record, bus: Bus, tick: int) -> str:
    """Play one tick, and return what went wrong, if anything."""
    percept, count = _surroundings(tick), int(node["outputs"])
    inputs = [INPUTS[(tick + port) % len(INPUTS)] for port in range(count)]
    bus.signals[:] = 0.0
    bus.signals[:count] = math.nan if part.delayed else inputs
    kernels.step(node, bus, percept)
    if not (np.abs(bus.signals[count:]) <= SIGNAL_LIMIT).all():
        cause = "; a delayed part takes its inputs only in its commit" if part.delayed else ""
        return f"an output is not a number within the limit{cause}"
    if part.delayed:
        bus.signals[:count] = inputs
    if kernels.commit:
        kernels.commit(node, bus, percept)
    if bus.signals[:count].tolist() != inputs:
        return "it changes its inputs"
    if np.isnan(bus.memory).any():
        return "its memory is not a number"
    pairs = zip(percept, _surroundings(tick), strict=True)
    return "it changes the percept" if any(a.tobytes() != b.tobytes() for a, b in pairs) else ""


def _lone_node(part: Part, params: Params) -> tuple[Record, Bus]:
    """A node with arrays of just its size, so that plain Python refuses a step outside them."""
    node, area = np.zeros(1, NODE)[0], part.field(params) if part.field else None
    outputs = len(part.output_names(params)) + len(part.reports(params))
    node["outputs"] = len(part.input_names(params))
    node["end"] = node["outputs"] + outputs + (part.is_motor or part.type == "circuit")
    node["memory_size"], node["lasting"] = part.memory(params), part.lasting(params)
    node["delayed"], node["gate"] = part.delayed, UNGATED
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
    return Percept(pose, arena, objects, outlines, np.arange(count, dtype=np.uint32))
