"""The cards as obstacles, and the search for a short way between them. A point is x + yj."""

import heapq
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from itertools import count, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from braitenberg.nodes.graph.elements import Node
from braitenberg.vehicles.layout.card_sizes import card_size

Points = NDArray[np.complex128]
MARGIN, BERTHS = 5.0, (16.0, 7.5)
"""A way stays a margin from each card, and turns at the widest berth that there is room for."""
MOST_TRIES = 600


class Box(NamedTuple):
    """A card's centre, and half its width and height."""

    id: str
    x: float
    y: float
    across: float
    down: float


def box_of(node: Node) -> Box:
    width, height = card_size(node)
    return Box(node.id, *node.position, width / 2, height / 2)


class Turn(NamedTuple):
    """A point on a way, with the card and the corner that it goes round, if any."""

    at: complex
    card: str = ""
    corner: complex = 0j


def touches(starts: Points, stops: Points, boxes: NDArray[Any], margin: float) -> NDArray[np.bool_]:
    """For each segment and each row of x, y, across and down, whether the one enters the other."""
    half, middle = ((stops - starts) / 2)[:, None], ((stops + starts) / 2)[:, None]
    x, y = boxes[:, 0] - middle.real, boxes[:, 1] - middle.imag
    across, down = boxes[:, 2] + margin, boxes[:, 3] + margin
    wide, tall = abs(half.real), abs(half.imag)
    is_astride = abs(half.real * y - half.imag * x) < wide * down + tall * across
    found: NDArray[np.bool_] = (abs(x) < across + wide) & (abs(y) < down + tall) & is_astride
    return found


class Obstacles:
    """The cards of one drawing, sorted from the top down."""

    def __init__(self, boxes: Iterable[Box]) -> None:
        self._boxes = sorted(boxes, key=lambda box: box.y)
        self._ys = [box.y for box in self._boxes]
        self._reach = max((box.down for box in self._boxes), default=0.0) + MARGIN
        self._table = np.array([box[1:] for box in self._boxes]).reshape(-1, 4)

    def is_clear(self, line: Points, margin: float) -> bool:
        return not touches(line[:-1], line[1:], self._table, margin).any()

    def at(self, point: complex) -> list[Box]:
        """The cards that a point is on, or within the margin of."""
        x, y = point.real, point.imag
        return [
            box
            for box in self._between(y, y)
            if abs(box.x - x) < box.across + MARGIN and abs(box.y - y) < box.down + MARGIN
        ]

    def first_met(self, start: complex, stop: complex, but: Collection[Box] = ()) -> Box | None:
        middle, half = (start + stop) / 2, (stop - start) / 2
        x, y, dx, dy = middle.real, middle.imag, half.real, half.imag
        wide, tall = abs(dx), abs(dy)
        met = [
            ((box[1] - x) * dx + (box[2] - y) * dy, abs(box[1]), box)
            for box in self._between(y - tall, y + tall)
            if abs(box[1] - x) < box[3] + MARGIN + wide
            and abs(dx * (box[2] - y) - dy * (box[1] - x))
            < wide * (box[4] + MARGIN) + tall * (box[3] + MARGIN)
            and abs(box[2] - y) < box[4] + MARGIN + tall
            and box not in but
        ]
        return min(met)[2] if met else None

    def way(self, start: complex, stop: complex, haste: float = 1.0) -> list[Turn]:
        """The turns of a short way between two points, or none if cards wall one of them in.

        This is A*, in which a card's corners become steps only once a line has run into it.
        `haste` is the weight of the distance still to go: over 1, the search is less thorough.
        """
        covering = {*self.at(start), *self.at(stop)}
        order, first, last = count(), Turn(start), Turn(stop)
        before: dict[Turn, Turn] = {first: first}
        queue = [(0.0, 0.0, next(order), 0.0, first, last)]
        seen: set[tuple[Turn, Box]] = set()
        for _ in range(MOST_TRIES):
            if not queue or last in before:
                break
            *_, gone, here, there = heapq.heappop(queue)
            if there in before:
                continue
            if box := self.first_met(here.at, there.at, covering):
                steps = list(self._corners(here, box, seen, covering))
            else:
                before[there], gone = here, gone + abs(there.at - here.at)
                here, steps = there, [last]
            for step in steps:
                guess = round(gone + abs(step.at - here.at) + haste * abs(stop - step.at), 3)
                # Of equal ways the outer wins, so that twins go round on opposite sides.
                heapq.heappush(queue, (guess, -abs(step.at.real), next(order), gone, here, step))
        turns, turn = [], before.get(last, first)
        while turn != first:
            turns.append(turn)
            turn = before[turn]
        return turns[::-1]

    def _between(self, top: float, bottom: float) -> list[Box]:
        ys = self._ys
        return self._boxes[
            bisect_left(ys, top - self._reach) : bisect_right(ys, bottom + self._reach)
        ]

    def _corners(
        self, here: Turn, box: Box, seen: set[tuple[Turn, Box]], but: set[Box]
    ) -> Iterator[Turn]:
        """The free corners of a card, and of the cards that take up its other corners."""
        waiting = [box]
        while waiting:
            if (here, box := waiting.pop()) in seen:
                continue
            seen.add((here, box))
            for right, low in product((-1, 1), (-1, 1)):
                for berth in BERTHS:
                    x, y = right * (box.across + berth), low * (box.down + berth)
                    at = complex(box.x + x, box.y + y)
                    if not (others := [other for other in self.at(at) if other not in but]):
                        yield Turn(at, box.id, complex(right, low))
                        break
                else:
                    waiting += others
