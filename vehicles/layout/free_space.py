"""The search for a place on the canvas where a card covers nothing."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.runtime.maths import distance
from braitenberg.vehicles.layout.card_sizes import (
    GAP,
    HULL_HALF_HEIGHT,
    HULL_HALF_WIDTH,
    card_size,
)

Place = tuple[float, float]
OTHER_ROWS = (0, 45, -45, 90, -90, 135, 180)
"""How far up or down a card may go to find room."""


class FreeSpace:
    """The free space on a canvas, where a card covers neither another card nor the hull."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        hull = (0.0, 0.0, 2 * HULL_HALF_WIDTH, 2 * HULL_HALF_HEIGHT)
        self._boxes = np.array([hull, *((*n.position, *card_size(n)) for n in nodes)])

    def claim(self, node: Node, wanted: Place) -> Place:
        """The free place nearest to the wanted one, which is then no longer free."""
        size = card_size(node)
        places = (self._in_row(wanted[0], wanted[1] + drop, *size) for drop in OTHER_ROWS)
        place = min(places, key=lambda place: distance(place, wanted))
        self._boxes = np.vstack([self._boxes, (*place, *size)])
        return place

    def is_free(self, node: Node) -> bool:
        """Whether a node is clear of the other cards where it is."""
        cards = self._boxes[1:]
        gaps = np.abs(cards[:, :2] - node.position) - (cards[:, 2:] + card_size(node)) / 2
        return bool((gaps.max(axis=1) >= 0).all())

    def moved_if_covering(self, node: Node) -> Node:
        """The node, moved to the nearest free place if it covers another card."""
        return (
            node if self.is_free(node) else replace(node, position=self.claim(node, node.position))
        )

    def _in_row(self, x: float, y: float, width: float, height: float) -> Place:
        """The free place nearest to `x` at the height `y`."""
        xs, ys, widths, heights = self._boxes.T
        in_row = np.abs(ys - y) < (heights + height) / 2 + GAP
        xs, clearances = xs[in_row], (widths[in_row] + width) / 2 + GAP
        candidates = np.concatenate([[x], xs - clearances, xs + clearances])
        order = np.argsort(np.abs(candidates - x), kind="stable")
        free = (float(c) for c in candidates[order] if (np.abs(xs - c) >= clearances - 1).all())
        return next(free), y
