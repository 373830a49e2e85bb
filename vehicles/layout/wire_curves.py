"""The smooth line of a wire through its turns, and the gaps where wires cross."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.vehicles.layout.obstacles import Obstacles, Points

_T = np.linspace(0.0, 1.0, 25)
_U = 1 - _T
BEZIER = np.column_stack([_U * _U * _U, 3 * _T * _U * _U, 3 * _T * _T * _U, _T * _T * _T])
LEAST_REACH, MOST_REACH = 24.0, 170.0
SLACKS = (1.0, 0.55, 0.25, 0.08)
"""A curve is drawn tighter by these shares, until it is clear of the cards."""
HALF_GAP, LONGEST_HALF_GAP, NEAR_AN_END = 5.5, 13.0, 15.0


def curve(start: complex, way_out: complex, stop: complex, way_in: complex, slack: float) -> Points:
    """A Bézier curve that leaves and arrives in these directions."""
    chord = stop - start
    out, back = (
        slack
        * min(
            max((chord / way).real / 2, abs(chord) / 6, min(abs(chord) / 2, LEAST_REACH)),
            MOST_REACH,
        )
        * way
        for way in (way_out, way_in)
    )
    line: Points = BEZIER @ np.array([start, start + out, stop - back, stop])
    return line


def smoothed(
    points: Sequence[complex], way_out: complex, way_in: complex, cards: Obstacles
) -> Points | None:
    """A smooth line through the points, unless every such line runs into a card."""
    ways = [way_out, *map(_way_through, points, points[1:], points[2:]), way_in]
    pieces = [np.array(points[:1])]
    for (start, stop), (out, in_) in zip(pairwise(points), pairwise(ways), strict=True):
        tries = (curve(start, out, stop, in_, slack) for slack in SLACKS)
        ends = (start == points[0], stop == points[-1])
        if (piece := next((each for each in tries if _is_clear(each, ends, cards)), None)) is None:
            return None
        pieces.append(piece[1:])
    return np.concatenate(pieces)


def _is_clear(piece: Points, at_ports: tuple[bool, bool], cards: Obstacles) -> bool:
    """Whether a piece keeps a little way from all cards. Near a port, it may touch them."""
    is_far = np.ones(len(piece), bool)
    for at_port, end in zip(at_ports, (piece[0], piece[-1]), strict=True):
        is_far &= (not at_port) | (abs(piece - end) > NEAR_AN_END)
    return cards.is_clear(piece[is_far], 2.0) and cards.is_clear(piece, -0.5)


def _way_through(before: complex, at: complex, after: complex) -> complex:
    """The direction at a turn: along a card's side if it runs by one, or else between the two."""
    legs = [leg / abs(leg) for leg in (at - before, after - at) if leg]
    way = next((leg for leg in legs if abs(leg.real) < 0.01), sum(legs))
    return way / abs(way) if abs(way) > 0.01 else 1j


def distances_along(line: Points) -> Floats:
    return np.concatenate([[0.0], np.cumsum(abs(np.diff(line)))])


def point_along(line: Points, where: float) -> tuple[complex, complex]:
    """A point of a line, and its direction there: at a share of it, or so far before its end."""
    along = distances_along(line)
    at = along[-1] + where if where < 0 else along[-1] * where
    before, after = np.interp([at - 1, at + 1], along, line).tolist()
    return (before + after) / 2, (after - before) / (abs(after - before) or 1.0)


def crossings(line: Points, other: Points) -> list[tuple[float, float]]:
    """The stretches of a line, by distance along it, to leave out where another crosses it."""
    ours, theirs = np.diff(line)[:, None], np.diff(other)
    apart, turn = other[:-1] - line[:-1, None], (ours.conj() * theirs).imag
    with np.errstate(all="ignore"):
        here, there = (apart.conj() * theirs).imag / turn, (apart.conj() * ours).imag / turn
    found: list[tuple[float, float]] = []
    for i, j in np.argwhere((here >= -1e-9) & (here < 1) & (there >= -1e-9) & (there < 1)).tolist():
        along, sine = distances_along(line), abs(turn[i, j] / (ours[i, 0] * theirs[j]))
        at, half = along[i] + here[i, j] * abs(ours[i, 0]), min(HALF_GAP / sine, LONGEST_HALF_GAP)
        if NEAR_AN_END < at < along[-1] - NEAR_AN_END:
            found.append((at - half, at + half))
    return found


def with_gaps(line: Points, gaps: Sequence[tuple[float, float]]) -> Iterator[Points]:
    """The pieces of a line that are left between its gaps."""
    along, start = distances_along(line), 0.0
    for stop, next_start in (*sorted(gaps), (along[-1], along[-1])):
        if stop > start:
            kept = np.concatenate([[start], along[(along > start) & (along < stop)], [stop]])
            yield np.interp(kept, along, line)
        start = max(start, next_start)
