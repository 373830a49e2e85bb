"""The response curve of one node: its output for each of some inputs."""

from collections.abc import Iterable

import numpy as np

from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.percept import ARENA, MAX_CORNERS, OBJECT, POSE, Percept

_VOID = Percept(
    pose=np.zeros(1, POSE)[0],
    arena=np.zeros(1, ARENA)[0],
    objects=np.zeros(0, OBJECT),
    outlines=np.zeros((0, MAX_CORNERS, 2)),
    roster=np.zeros(0, np.uint32),
)


def response_curve(node: Node, inputs: Iterable[float]) -> list[float]:
    """What a node with one input, one output and no memory gives for each of these inputs."""
    part = CATALOGUE[node.type]
    row, none = {"params": 0, "inputs": 0, "outputs": 1}, np.zeros(0)
    params = np.array(part.packed(node.params), np.float64)
    bus = Bus(params, np.zeros(2), none, none, none, none.astype(np.int64))
    outputs = []
    for value in inputs:
        bus.signals[row["inputs"]] = value
        part.step(row, bus, _VOID)
        outputs.append(float(bus.signals[row["outputs"]]))
    return outputs
