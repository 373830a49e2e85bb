"""The tidy drawing of a vehicle: twins face each other, and few wires cross.

Libraries for layered drawings have no rule that keeps twins mirrored, so this is our own.
"""

from itertools import combinations
from statistics import fmean

import numpy as np

from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.sensing.area import direction
from braitenberg.vehicles.layout.card_sizes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    HULL_HALF_HEIGHT,
    HULL_SCALE,
    card_size,
    port_offset,
)
from braitenberg.vehicles.layout.free_space import Place
from braitenberg.vehicles.layout.mirror_pairs import mirror_pairs
from braitenberg.vehicles.layout.obstacles import touches
from braitenberg.vehicles.layout.rows import SPACE, Row, Rows
from braitenberg.vehicles.model.vehicle import Vehicle

ABOVE, CLEAR, BESIDE = -HULL_HALF_HEIGHT - 84, HULL_HALF_HEIGHT + 56, 164.0
"""Where the cards nearest to the hull begin."""
LEAST_DROP, DROP_A_WIRE, MOST_DROP = 40.0, 8.0, 180.0
LOOSE_SPACES = {2: 170.0, 3: 84.0}
MOST_REFINED, PASSES = 60, 3
"""With more wires or cards than the first, the order is not improved by trial."""
CROSSING, THROUGH_A_CARD, WRONG_SIDE, IN_A_FRAME = 400.0, 250.0, 3000.0, 1500.0
"""What each is as bad as, in length of wire."""


def own_side(node: Node) -> float | None:
    """How far to the right a sensor or a motor belongs, by its mount. Others have no side."""
    if node.area:
        return node.area.x * HULL_SCALE + direction(node.area.heading)[0] * CARD_WIDTH
    return node.part.socket[0] * HULL_SCALE if node.part and node.part.socket else None


class TidyDrawing:
    """The places of all a vehicle's cards, worked out from its wiring alone."""

    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle, self._graph = vehicle, vehicle.graph()
        self._plan = Rows(self._graph, mirror_pairs(self._graph))
        self._rows, nodes = self._plan.rows(), self._graph.nodes
        self._sizes = {id_: card_size(node) for id_, node in nodes.items()} | {"": (0.0, 0.0)}
        self._sides = {id_: round(own_side(node) or 0.0) for id_, node in nodes.items()}
        self._wires = sorted(
            (
                (w.source.node, port_offset(nodes[w.source.node], "output", w.source.port)),
                (w.target.node, port_offset(nodes[w.target.node], "input", w.target.port)),
            )
            for w in vehicle.wires
        )
        self._xs = dict.fromkeys(nodes, 0.0)
        self._ys = dict(self._xs)
        self._set_heights()
        for row in self._rows:
            self._sort(row)
        if 0 < len(self._wires) <= MOST_REFINED >= len(nodes):
            self._refine()

    @property
    def places(self) -> dict[str, Place]:
        return {id_: (self._xs[id_] + 0.0, self._ys[id_]) for id_ in self._graph.nodes}

    def _set_heights(self) -> None:
        """Give each row its y. Where many wires run between two rows, they get more room."""
        numbers = {id_: at for at, row in enumerate(self._rows) for id_ in row.slots}
        ends = np.sort([[numbers[a], numbers[b]] for (a, _), (b, _) in self._wires] or [[0, 0]])
        spans: dict[int, list[tuple[Row, float, float]]] = {-1: [], 0: [], 1: []}
        for at, row in enumerate(self._rows):
            wires = int(((ends[:, 0] < at) & (at <= ends[:, 1])).sum())
            drop = min(LEAST_DROP + DROP_A_WIRE * wires, MOST_DROP)
            tall = max(CARD_HEIGHT, *(self._sizes[id_][1] for id_ in row.slots))
            spans[row.level].append((row, drop, tall))
        heights = {
            level: sum(d + t for _, d, t in own) - own[0][1] for level, own in spans.items() if own
        }
        flank = heights.get(0, 0.0) / 2
        above, below = (
            max(CLEAR, flank + own[0][1]) if own else CLEAR for own in (spans[0], spans[1])
        )
        tops = {-1: -max(above, -ABOVE) - heights.get(-1, 0.0), 0: -flank, 1: below}
        for level, own in spans.items():
            top = tops[level] - (own[0][1] if own else 0.0)
            for row, drop, tall in own:
                row.y = float(round(top + drop + tall / 2))
                top += drop + tall

    def _spread(self, row: Row) -> None:
        slots = row.slots
        widths = [
            max(self._sizes[a][0], self._sizes[b][0])
            for a, b in zip(slots, slots[::-1], strict=True)
        ]
        space = 2 * BESIDE if row.level == 0 else LOOSE_SPACES.get(len(slots), SPACE)
        if row.level:
            space = max(SPACE, min(space, (4 * CARD_WIDTH + 3 * SPACE - sum(widths)) / 2))
        left = -(sum(widths) + space * (len(slots) - 1)) / 2
        for id_, width in zip(slots, widths, strict=True):
            self._xs[id_], self._ys[id_] = float(round(left + width / 2)), row.y
            left += width + space

    def _sort(self, row: Row) -> None:
        """Order a row by its cards' own sides, or else by where their inputs come from."""
        twins, slots, links = self._plan.twins, row.slots, self._graph.links

        def wish(id_: str) -> float:
            if not id_ or self._sides[id_]:
                return self._sides.get(id_, 0.0)
            above = [self._xs[other] for other in links.predecessors(id_)]
            below = [self._sides[other] for other in links.successors(id_)]
            return fmean(above or [0.0]) + fmean(below or [0.0]) / HULL_SCALE

        wishes = {id_: (wish(id_), id_) for id_ in slots}
        lefts = [i for i in slots if i in twins and wishes[i] < wishes[twins[i]]]
        free = sorted(
            (i for i in slots if i not in twins and i not in self._plan.centred),
            key=wishes.__getitem__,
        )
        half = len(free) // 2
        couples = [(id_, twins[id_]) for id_ in lefts] + list(
            zip(free[:half], free[::-1], strict=False)
        )
        couples.sort(key=lambda couple: wishes[couple[0]][0] - wishes[couple[1]][0])
        middle = [i for i in slots if i in self._plan.centred] + free[half : len(free) - half]
        row.slots = [a for a, _ in couples] + middle + [b for _, b in couples[::-1]]
        self._spread(row)

    def _refine(self) -> None:
        """Swap cards within their layers for as long as that makes the drawing better."""
        best = self._cost()
        slots = [(row, at) for row in self._rows for at in range(len(row.slots))]
        for _ in range(PASSES):
            before = best
            for first, second in combinations(slots, 2):
                if first[0].layer == second[0].layer and self._swap(first, second):
                    if (cost := self._cost()) < best:
                        best = cost
                    else:
                        self._swap(first, second)
            if best == before:
                return

    def _swap(self, first: tuple[Row, int], second: tuple[Row, int]) -> bool:
        """Swap two cards, and if either has a twin those that face them, if that is allowed."""
        (row, a), (other, b), twins = first, second, self._plan.twins
        ours, theirs = row.slots[a], other.slots[b]
        moved = {ours, theirs, row.slots[-1 - a], other.slots[-1 - b]} - {""}
        if row is not other and (
            len(set(map(self._sizes.get, moved))) > 1 or not (ours and theirs)
        ):
            return False
        new = list(row.slots)
        also = new if row is other else list(other.slots)
        new[a], also[b] = theirs, ours
        if (ours in twins or theirs in twins) and twins.get(ours) != theirs:
            new[-1 - a], also[-1 - b] = also[-1 - b], new[-1 - a]
        if not all(
            twins.get(id_, facing) == facing and (id_ not in self._plan.centred or id_ == facing)
            for slots in (new, also)
            for id_, facing in zip(slots, slots[::-1], strict=True)
        ):
            return False
        for each, slots in ((row, new), (other, also)):
            each.slots = slots
            self._spread(each)
        return True

    def _cost(self) -> int:
        xs, ys, sizes = self._xs, self._ys, self._sizes
        starts, stops = (
            np.array([complex(xs[i] + dx, ys[i] + way * sizes[i][1] / 2) for i, dx in ends])
            for way, ends in zip((1, -1), zip(*self._wires, strict=True), strict=True)
        )
        along = (stops - starts)[:, None]
        first, second = (
            along.real * gap.imag - along.imag * gap.real
            for gap in (starts - starts[:, None], stops - starts[:, None])
        )
        astride = first * second < 0
        boxes = np.array([(xs[i], ys[i], sizes[i][0] / 2, sizes[i][1] / 2) for i in self._sides])
        sided = [(side, xs[id_]) for id_, side in self._sides.items() if side]
        return int(
            CROSSING * (astride & astride.T).sum() / 2
            + THROUGH_A_CARD * touches(starts, stops, boxes, -1.0).sum()
            + WRONG_SIDE * sum(side * x < 0 for side, x in sided)
            + CROSSING * sum((a - b) * (x - y) < 0 for (a, x), (b, y) in combinations(sided, 2)) / 2
            + IN_A_FRAME * sum(self._intruders(note.around) for note in self._vehicle.notes)
            + abs(along.real).round().sum()
        )

    def _intruders(self, members: tuple[str, ...]) -> int:
        """How many other cards lie among those of a frame."""
        places = self.places
        if not (inside := [places[id_] for id_ in members if id_ in places]):
            return 0
        xs, ys = zip(*inside, strict=True)
        among = (min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys) for x, y in places.values())
        return sum(among) - len(inside)
