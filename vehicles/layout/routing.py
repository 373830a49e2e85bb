"""The routes of a vehicle's wires, round its cards."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.graph.elements import Node, Wire
from braitenberg.vehicles.layout.card_sizes import port_place
from braitenberg.vehicles.layout.obstacles import Box, Obstacles, Points, Turn, box_of, touches
from braitenberg.vehicles.layout.wire_curves import crossings, smoothed, with_gaps
from braitenberg.vehicles.model.vehicle import Vehicle

MANY = 80
"""With more cards or wires than this, a drawing is crowded: wires have corners, and no gaps."""
MOST_CARDS, MOST_WIRES = 1000, 2000
"""With more, wires run straight."""
STUB, LANE, PARALLEL_BOW = 10.0, 9.0, 30.0
MOST_BYSTANDERS = 4
"""On each frame of a drag, so many wires of other cards get out of the way."""


def is_crowded(vehicle: Vehicle) -> bool:
    return max(len(vehicle.nodes), len(vehicle.wires)) > MANY


def _run_alike(ours: tuple[Wire, ...], theirs: tuple[Wire, ...]) -> bool:
    return ours is theirs or (
        len(ours) == len(theirs)
        and all(
            a is b or (a.id, a.source, a.target, a.bends) == (b.id, b.source, b.target, b.bends)
            for a, b in zip(ours, theirs, strict=True)
        )
    )


class Ends(NamedTuple):
    """What a route must join: two ports, the way out from each, and the bends between."""

    start: complex
    way_out: complex
    stop: complex
    way_back: complex
    bends: tuple[complex, ...]


class Router:
    """The keeper of each wire's route, which follows a vehicle as it is edited."""

    def __init__(self) -> None:
        self.routes: dict[str, Points] = {}
        self._nodes: dict[str, Node] = {}
        self._wires: tuple[Wire, ...] = ()
        self._boxes: dict[str, Box] = {}
        self._ends: dict[str, Ends] = {}
        self._turns: dict[str, list[Turn]] = {}
        self._spread: dict[str, list[complex]] = {}
        self._gaps: dict[str, dict[str, list[tuple[float, float]]]] = defaultdict(dict)
        self._owed: set[str] = set()
        """Cards that a drag has moved, whose neighbourhood is still to be put right."""
        self._crowded = False

    def pieces(self, id_: str) -> list[Points]:
        """A wire's line, with a gap wherever it passes under another."""
        gaps = [gap for each in self._gaps.get(id_, {}).values() for gap in each]
        return list(with_gaps(self.routes[id_], gaps)) if gaps else [self.routes[id_]]

    def update(self, vehicle: Vehicle, dragging: bool = False) -> set[str]:
        """Follow a vehicle, and return the wires that now look different.

        Once a drag is over, the routes of an uncrowded drawing depend on the vehicle alone.
        """
        changed = {n.id for n in vehicle.nodes if self._nodes.get(n.id) is not n}
        if (
            not (changed or self._owed)
            and len(vehicle.nodes) == len(self._nodes)
            and _run_alike(vehicle.wires, self._wires)
        ):
            return set()
        boxes = {id_: box_of(vehicle.node_by_id[id_]) for id_ in changed}
        moved = {id_ for id_, box in boxes.items() if self._boxes.get(id_) != box}
        moved |= self._nodes.keys() - vehicle.node_by_id.keys()
        self._boxes = {n.id: boxes.get(n.id) or self._boxes[n.id] for n in vehicle.nodes}
        self._nodes = dict(vehicle.node_by_id)
        due = self._follow_ends(vehicle, changed)
        was_crowded, self._crowded = self._crowded, is_crowded(vehicle)
        self._owed |= moved | due
        loose = self._loose(moved) if dragging else set()
        moved -= loose
        if not self._owed or (dragging and not (moved or due)):
            return set()
        if len(vehicle.nodes) > MOST_CARDS or len(vehicle.wires) > MOST_WIRES:
            due &= self._ends.keys()
            self.routes |= {id_: np.array(self._corners(id_, [])) for id_ in due}
            self._owed.clear()
            return due
        if was_crowded != self._crowded or not (dragging or self._crowded):
            due = set(self._ends)
        else:
            others = [
                i for i in self._in_the_way(moved if dragging else self._owed) if i not in due
            ]
            due = {*due, *others[: MOST_BYSTANDERS if dragging else None]} & self._ends.keys()
        if not dragging:
            self._owed.clear()
        return self._route(due, Obstacles(b for b in self._boxes.values() if b.id not in loose))

    def _loose(self, cards: set[str]) -> set[str]:
        """A card with no wires, or twins. Wires hold still for it, to let it be dropped in one."""
        wired = (end.node for wire in self._wires for end in (wire.source, wire.target))
        return set(cards) if len(cards) <= 2 and cards.isdisjoint(wired) else set()

    def _follow_ends(self, vehicle: Vehicle, changed: set[str]) -> set[str]:
        """Note where the wires end, and return those that have come, gone or moved."""
        is_same, self._wires = _run_alike(vehicle.wires, self._wires), vehicle.wires
        due = set() if is_same else self._ends.keys() - vehicle.wire_by_id.keys()
        for id_ in due:
            for table in (self.routes, self._ends, self._turns, self._spread, self._gaps):
                table.pop(id_, None)
        parallel: dict[object, list[Wire]] = defaultdict(list)
        for wire in vehicle.wires:
            if not is_same or wire.source.node in changed or wire.target.node in changed:
                parallel[wire.source, wire.target, wire.bends].append(wire)
        for wires in parallel.values():
            source, target = wires[0].source, wires[0].target
            start = port_place(self._nodes[source.node], "output", source.port)
            stop = port_place(self._nodes[target.node], "input", target.port)
            for number, wire in enumerate(wires):
                bends = tuple(complex(*bend) for bend in wire.bends)
                if len(wires) > 1 and not bends and (chord := stop[0] - start[0]):
                    bow = PARALLEL_BOW * (number - (len(wires) - 1) / 2) * 1j * chord / abs(chord)
                    bends = (start[0] + chord / 2 + bow,)
                if self._ends.get(wire.id) != (ends := Ends(*start, *stop, bends)):
                    self._ends[wire.id] = ends
                    due.add(wire.id)
        return due

    def _in_the_way(self, cards: Iterable[str]) -> list[str]:
        """The wires that run through these cards, and then those that go round them."""
        cards, ids = set(cards), list(self.routes)
        table = np.array([self._boxes[id_][1:] for id_ in cards & self._boxes.keys()])
        through: list[str] = []
        if len(table) and ids:
            points = np.concatenate(list(self.routes.values()))
            owners = np.repeat(np.arange(len(ids)), list(map(len, self.routes.values())))
            hit = touches(points[:-1], points[1:], table, -1.0).any(axis=1)
            through = [ids[at] for at in np.unique(owners[1:][hit & (owners[1:] == owners[:-1])])]
        if self._crowded:
            return through
        return through + [
            i for i, turns in self._turns.items() if any(t.card in cards for t in turns)
        ]

    def _route(self, due: set[str], cards: Obstacles) -> set[str]:
        plain = {}
        for id_ in due:
            ends = self._ends[id_]
            bends = [bend for bend in ends.bends if not cards.at(bend)]
            if not self._crowded and (line := self._smooth(id_, bends, cards)) is not None:
                self._turns[id_], plain[id_] = [*map(Turn, bends)], line
                continue
            stops = [ends.start + STUB * ends.way_out, *bends, ends.stop + STUB * ends.way_back]
            legs = ([*cards.way(a, b, 1 + self._crowded), Turn(b)] for a, b in pairwise(stops))
            self._turns[id_] = [turn for leg in legs for turn in leg][:-1]
        if self._crowded:
            self._gaps.clear()
            for id_ in due:
                self.routes[id_] = np.array(self._corners(id_, [t.at for t in self._turns[id_]]))
            return due
        spread = self._in_lanes()
        due |= {id_ for id_, points in spread.items() if self._spread.get(id_) != points}
        self._spread = spread
        lines = {id_: plain[id_] if id_ in plain else self._line(id_, cards) for id_ in due}
        due = {i for i, line in lines.items() if not np.array_equal(line, self.routes.get(i, ()))}
        self.routes |= {id_: lines[id_] for id_ in due}
        return due | self._cut_gaps(due)

    def _in_lanes(self) -> dict[str, list[complex]]:
        """Each wire's turns.

        Of those that pass one side of a card, longer ones keep further out. Twins are equals.
        """
        taken: dict[tuple[str, float], int] = defaultdict(int)
        spread = {}
        for _, equals in groupby(sorted(self._turns, key=self._rank), lambda i: self._rank(i)[:3]):
            sides = set()
            for id_ in equals:
                turns = self._turns[id_]
                spread[id_] = [t.at + LANE * taken[t.card, t.corner.real] * t.corner for t in turns]
                sides |= {(turn.card, turn.corner.real) for turn in turns}
            for side in sides:
                taken[side] += 1
        return spread

    def _rank(self, id_: str) -> tuple[float, float, float, str]:
        ends = self._ends[id_]
        return round(abs(ends.stop - ends.start), 3), ends.start.imag, abs(ends.start.real), id_

    def _line(self, id_: str, cards: Obstacles) -> Points:
        """The smoothest clear line through a wire's turns, as far out in its lane as will fit."""
        tight, wide = [turn.at for turn in self._turns[id_]], self._spread[id_]
        halfway = [(a + b) / 2 for a, b in zip(tight, wide, strict=True)]
        for turns in (wide, halfway, tight) if wide != tight else (tight,):
            for points in (turns, self._corners(id_, turns)[1:-1]):
                if (line := self._smooth(id_, points, cards)) is not None:
                    return line
        return np.array(self._corners(id_, tight))

    def _smooth(self, id_: str, turns: list[complex], cards: Obstacles) -> Points | None:
        ends = self._ends[id_]
        return smoothed([ends.start, *turns, ends.stop], ends.way_out, -ends.way_back, cards)

    def _corners(self, id_: str, turns: list[complex]) -> list[complex]:
        start, way_out, stop, way_back, _ = self._ends[id_]
        return [start, start + STUB * way_out, *turns, stop + STUB * way_back, stop]

    def _cut_gaps(self, due: set[str]) -> set[str]:
        """Find where these wires cross others, and return those whose gaps have changed."""
        ids, changed = sorted(self.routes, key=self._rank), set()
        lows = {i: complex(self.routes[i].real.min(), self.routes[i].imag.min()) for i in ids}
        highs = {i: complex(self.routes[i].real.max(), self.routes[i].imag.max()) for i in ids}
        for at, under in enumerate(ids):
            old, new = self._gaps[under], {}
            for over in ids[:at]:
                if under not in due and over not in due:
                    new[over] = old.get(over, [])
                    continue
                a, b = highs[over] - lows[under], highs[under] - lows[over]
                if min(a.real, a.imag, b.real, b.imag) > 0:
                    new[over] = crossings(self.routes[under], self.routes[over])
            self._gaps[under] = {over: gaps for over, gaps in new.items() if gaps}
            changed |= {under} if self._gaps[under] != old else set()
        return changed
