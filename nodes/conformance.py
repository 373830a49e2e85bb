"""The conformance check for a part, which the built-in parts pass too."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

from braitenberg.nodes.declare.parameters import Choice, Choices, Flag, Number, Parameter, Params
from braitenberg.nodes.declare.part import Part, PartKernel
from braitenberg.nodes.declare.part_checks import declaration_faults
from braitenberg.nodes.declare.part_trial import Kernels, occasion, play_part
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.runtime.bus import emit
from braitenberg.nodes.runtime.kernel_code import (
    NotCompilable,
    fingerprint,
    kernels_from,
    unportable_maths,
)
from braitenberg.nodes.runtime.machine_code import cause_of, jitted

VARIED_SETTINGS = 8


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
    for stage in (declaration_faults, _code_faults, _running_faults, _silence_faults):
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
        plain = [play_part(part, params, Kernels(part.step, part.commit)) for params in settings]
        compiled = Kernels(_compiled(part.step), part.commit and _compiled(part.commit))
        for params, expected in zip(settings, plain, strict=True):
            if play_part(part, params, compiled) != expected:
                yield f"{occasion(part, params)}: it gives other results once it is compiled"
                return
    except InputError as error:
        yield str(error)


def _silence_faults(part: Part) -> Iterator[str]:
    if part.output_names(part.defaults) and emit not in kernels_from(part.step, {}):
        yield "its step never calls emit, so its outputs stay 0"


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
