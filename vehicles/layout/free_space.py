"""The search for a place on the canvas where a card covers nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.runtime.maths import distance
from braitenberg.vehicles.layout.card_sizes import (
    GAP,
    HULL_HALF_HEIGHT,
    HULL_HALF_WIDTH,
    card_size,
)

Place = tuple[float, float]
Box = tuple[float, float, float, float]
"""A centre, a width and a height."""
HULL, BAND = (0.0, 0.0, 2 * HULL_HALF_WIDTH, 2 * HULL_HALF_HEIGHT), 100
OTHER_ROWS = (0, 45, -45, 90, -90, 135, 180)
"""How far up or down a card may go to find room."""


class FreeSpace:
    """The free space on a canvas, where a card covers neither another card nor the hull."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._bands: dict[int, list[Box]] = defaultdict(list)
        """The cards that reach into each horizontal band, so that a search is among few."""
        for node in nodes:
            self._add((*node.position, *card_size(node)))

    def claim(self, node: Node, wanted: Place) -> Place:
        """The free place nearest to the wanted one, which is then no longer free."""
        size = card_size(node)
        places = (self._in_row(wanted[0], wanted[1] + drop, *size) for drop in OTHER_ROWS)
        place = min(places, key=lambda place: distance(place, wanted))
        self._add((*place, *size))
        return place

    def is_free(self, node: Node) -> bool:
        """Whether a node is clear of the other cards where it is."""
        (x, y), (width, height) = node.position, card_size(node)
        return not any(
            abs(x - at_x) < (width + across) / 2 and abs(y - at_y) < (height + down) / 2
            for at_x, at_y, across, down in self._near(y, height)
        )

    def moved_if_covering(self, node: Node) -> Node:
        """The node, moved to the nearest free place if it covers another card."""
        return (
            node if self.is_free(node) else replace(node, position=self.claim(node, node.position))
        )

    def _in_row(self, x: float, y: float, width: float, height: float) -> Place:
        """The free place nearest to `x` at the height `y`."""
        spans = sorted(
            (at_x - clearance, at_x + clearance)
            for at_x, at_y, across, down in (HULL, *self._near(y, height))
            if abs(at_y - y) < (down + height) / 2 + GAP
            for clearance in [(across + width) / 2 + GAP]
        )
        left = right = x
        for start, end in spans:
            right = end if start + 1 < right < end - 1 else right
        for start, end in sorted(spans, key=lambda span: -span[1]):
            left = start if start + 1 < left < end - 1 else left
        return float(left if x - left <= right - x else right), y

    def _add(self, box: Box) -> None:
        for band in _bands_of(box[1], box[3]):
            self._bands[band].append(box)

    def _near(self, y: float, height: float) -> set[Box]:
        return {box for band in _bands_of(y, height) for box in self._bands[band]}


def _bands_of(y: float, height: float) -> range:
    reach = height / 2 + GAP
    return range(int((y - reach) // BAND), int((y + reach) // BAND) + 1)
