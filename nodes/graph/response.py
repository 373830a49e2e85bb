"""The response curve of one node: its output for each of some inputs."""

from collections.abc import Iterable

import numpy as np

from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.percept import (
    ARENA,
    MAX_CORNERS,
    NO_EMITTERS,
    OBJECT,
    OPEN_SPACE,
    POSE,
    Percept,
)

VOID = Percept(
    np.zeros(1, POSE)[0],
    np.zeros(1, ARENA)[0],
    np.zeros(0, OBJECT),
    np.zeros((0, MAX_CORNERS, 2)),
    np.zeros(0, np.uint32),
    NO_EMITTERS,
    *OPEN_SPACE,
)
"""A percept with nothing in it."""


def response_curve(node: Node, inputs: Iterable[float]) -> list[float]:
    """What a node with one input and one output settles at, for each of these inputs."""
    part = CATALOGUE[node.type]
    row, none = {"params": 0, "inputs": 0, "outputs": 1, "memory": 0}, np.zeros(0)
    params = np.array(part.packed(node.params), np.float64)
    bus = Bus(params, np.zeros(2), np.zeros(1), none, none, none.astype(np.int64))
    outputs = []
    for value in inputs:
        bus.signals[row["inputs"]] = bus.memory[0] = value
        part.step(row, bus, VOID)
        outputs.append(float(bus.signals[row["outputs"]]))
    return outputs
