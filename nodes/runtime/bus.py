"""The arrays that a running vehicle works in, and how a part's kernels reach their share."""

from typing import NamedTuple

from braitenberg.nodes.runtime.kernel import Floats, Integers, Record, clamp, kernel, record_type

SIGNAL_LIMIT = 1e6

NODE = record_type(
    integers="part key delayed memory memory_size lasting gate",
    places="params inputs outputs end rays wires wires_end",
)
"""Where a node's share of each array starts.

In `signals`, its inputs run from `inputs` to `outputs`, and its outputs from there to `end`.
`key` is a hash of its id. The first `lasting` cells of its memory outlive a death. `gate` is the
signal of the circuit that enables it, or `UNGATED`.
"""
UNSEEN = UNGATED = -1


class Bus(NamedTuple):
    """The arrays of one running vehicle: its parameters, signals, memory and sensor readings."""

    params: Floats
    signals: Floats
    memory: Floats
    readings: Floats
    """One for each ray of each area sensor; a disc or a sector counts as one ray."""
    distances: Floats
    """For each ray, how far away its nearest object is."""
    sensed: Integers
    """For each ray, the index of its nearest object, or `UNSEEN`."""


@kernel
def param(node: Record, bus: Bus, place: int) -> float:
    """One of the node's parameters, counted from 0 in the order of their declaration.

    >>> from braitenberg.nodes import emit, kernel, param
    >>> @kernel
    ... def give_first_parameter(node, bus, percept):
    ...     emit(node, bus, 0, param(node, bus, 0))
    """
    return float(bus.params[node["params"] + place])


@kernel
def take(node: Record, bus: Bus, port: int) -> float:
    """The value at one of the node's inputs: the sum of the wires that end there.

    >>> from braitenberg.nodes import emit, kernel, take
    >>> @kernel
    ... def subtract(node, bus, percept):
    ...     emit(node, bus, 0, take(node, bus, 0) - take(node, bus, 1))
    """
    return float(bus.signals[node["inputs"] + port])


@kernel
def enable_level(node: Record, bus: Bus) -> float:
    """The factor by which the circuits round a node scale it: 1 if none has `enable` wired.

    >>> from braitenberg.nodes import emit, enable_level, kernel, take
    >>> @kernel
    ... def drive_motor(node, bus, percept):
    ...     emit(node, bus, 0, take(node, bus, 0) * enable_level(node, bus))
    """
    return 1.0 if node["gate"] == UNGATED else float(bus.signals[node["gate"]])


@kernel
def emit(node: Record, bus: Bus, port: int, value: float) -> None:
    """Set one of the node's outputs, clamped to the limit on signals.

    >>> from braitenberg.nodes import emit, kernel
    >>> @kernel
    ... def give_height(node, bus, percept):
    ...     emit(node, bus, 0, percept.pose["y"])
    """
    bus.signals[node["outputs"] + port] = clamp(value, -SIGNAL_LIMIT, SIGNAL_LIMIT)


@kernel
def recall(node: Record, bus: Bus, cell: int) -> float:
    """One cell of the node's memory. Each is 0 at the start of a life.

    >>> from braitenberg.nodes import emit, kernel, recall
    >>> @kernel
    ... def give_total(node, bus, percept):
    ...     emit(node, bus, 0, recall(node, bus, 0))
    """
    return float(bus.memory[node["memory"] + cell])


@kernel
def remember(node: Record, bus: Bus, cell: int, value: float) -> None:
    """Set one cell of the node's memory, clamped to the limit on signals. It is for a `commit`.

    >>> from braitenberg.nodes import kernel, recall, remember, take
    >>> @kernel
    ... def add_to_total(node, bus, percept):
    ...     remember(node, bus, 0, recall(node, bus, 0) + take(node, bus, 0))
    """
    bus.memory[node["memory"] + cell] = clamp(value, -SIGNAL_LIMIT, SIGNAL_LIMIT)
