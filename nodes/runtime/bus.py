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
    """The node's packed parameter at this index."""
    return float(bus.params[node["params"] + place])


@kernel
def take(node: Record, bus: Bus, port: int) -> float:
    """The value at one of the node's inputs: the sum of the wires that end there."""
    return float(bus.signals[node["inputs"] + port])


@kernel
def enable_level(node: Record, bus: Bus) -> float:
    """The factor by which the circuits round a node scale it: 1 if none has `enable` wired."""
    return 1.0 if node["gate"] == UNGATED else float(bus.signals[node["gate"]])


@kernel
def emit(node: Record, bus: Bus, port: int, value: float) -> None:
    """Set one of the node's outputs, clamped to the limit on signals."""
    bus.signals[node["outputs"] + port] = clamp(value, -SIGNAL_LIMIT, SIGNAL_LIMIT)
