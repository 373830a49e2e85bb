"""The floor: its marks and pictures as one grid of levels, which sensors read and painters show."""

import json
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import Floats, Table
from braitenberg.nodes.runtime.maths import distance, lengths
from braitenberg.nodes.runtime.percept import NO_FLOOR, WHITE
from braitenberg.sim.worlds.tabletop.pictures import grey_and_alpha
from braitenberg.sim.worlds.tabletop.scene_schema import DEFAULTS

FINEST, MOST_CELLS = 0.5, 6_000_000
"""A cell's side in px is the finest, doubled until there are no more cells than this."""
RIM = 20.0
"""How far beyond the table paint is kept, for a sensor that overhangs."""
PIECE = 64
"""Cells. A long line is painted in pieces, so that each looks at few cells."""
Box = tuple[float, float, float, float]
"""The least x and y, and the greatest."""


class Floor(NamedTuple):
    """The painted part of the floor. Its levels are by row from the bottom, and by column."""

    levels: Table
    left: float = 0.0
    bottom: float = 0.0
    cell: float = 1.0


def floor_of(items: Sequence[Params], bare: float, width: float, height: float) -> Floor:
    """The floor with these marks and pictures on it, in this order."""
    return _floor(json.dumps(items), bare, width, height) if items else Floor(NO_FLOOR)


@lru_cache(maxsize=4)
def _floor(text: str, bare: float, width: float, height: float) -> Floor:
    items = [DEFAULTS[item["kind"]] | item for item in json.loads(text)]
    boxes, table = np.array(list(map(_box_of, items))), np.array([width, height]) / 2 + RIM
    low, high = (
        boxes[:, :2].min(axis=0).clip(-table, table),
        boxes[:, 2:].max(axis=0).clip(-table, table),
    )
    cell = FINEST
    while np.prod((high - low) / cell + 6) > MOST_CELLS:
        cell *= 2
    left, bottom = ((np.floor(low / cell) - 2) * cell).tolist()
    columns, rows = np.ceil((high - (left, bottom)) / cell).astype(int) + 2
    floor = Floor(np.full((rows, columns), round(bare * WHITE), np.uint16), left, bottom, cell)
    for item, box in zip(items, boxes, strict=True):
        window, xs, ys = _window(floor, box)
        if len(xs) and len(ys):
            paint, cover = _paint_of(item, box, xs, ys, cell)
            old = floor.levels[window]
            floor.levels[window] = np.rint(old + cover * (paint * WHITE - old))
    return floor


def _box_of(item: Params) -> Box:
    if item["kind"] == "picture":
        rows, columns, _ = grey_and_alpha(item["png"]).shape
        width = item["width"] or (item["height"] or rows) * columns / rows
        x, y, across, up = (
            item["x"],
            item["y"],
            width / 2,
            (item["height"] or width * rows / columns) / 2,
        )
        return x - across, y - up, x + across, y + up
    (xs, ys), reach = zip(*item["points"], strict=True), item["width"] / 2 + 1
    return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach


def _window(floor: Floor, box: Box) -> tuple[tuple[slice, slice], Floats, Floats]:
    """The cells whose centres are in a box, and the x and the y of those centres."""
    rows, columns = floor.levels.shape
    xs = floor.left + (np.arange(columns) + 0.5) * floor.cell
    ys = floor.bottom + (np.arange(rows) + 0.5) * floor.cell
    across, up = _between(xs, box[0], box[2]), _between(ys, box[1], box[3])
    return (up, across), xs[across], ys[up]


def _between(rising: Floats, low: float, high: float) -> slice:
    return slice(*np.searchsorted(rising, (low, high)).tolist())


def _paint_of(item: Params, box: Box, xs: Floats, ys: Floats, cell: float) -> tuple[Floats, Floats]:
    """The brightness that an item gives each of these cells, and the share that it covers."""
    if item["kind"] == "picture":
        pixels = grey_and_alpha(item["png"])
        rows = (
            ((box[3] - ys) / (box[3] - box[1]) * len(pixels)).astype(int).clip(0, len(pixels) - 1)
        )
        columns = ((xs - box[0]) / (box[2] - box[0]) * pixels.shape[1]).astype(int)
        picked = pixels[rows[:, None], columns.clip(0, pixels.shape[1] - 1)] / 255
        return picked[..., 0], picked[..., 1]
    points = (
        item["points"]
        + item["points"][: item["closed"] or item["filled"] or len(item["points"]) == 1]
    )
    cover = (
        _inside(points, xs, ys) if item["filled"] else _stroke(points, item["width"], xs, ys, cell)
    )
    return np.array(item["brightness"]), cover


def _inside(ring: Sequence[Sequence[float]], xs: Floats, ys: Floats) -> Floats:
    """1 for each cell that has an odd number of the ring's sides to its left, and else 0."""
    crossings = np.zeros((len(ys), len(xs) + 1), np.uint8)
    for (ax, ay), (bx, by) in pairwise(ring):
        rows = np.arange(len(ys))[_between(ys, min(ay, by), max(ay, by))]
        if len(rows):
            crossings[rows, np.searchsorted(xs, ax + (bx - ax) * (ys[rows] - ay) / (by - ay))] ^= 1
    return np.bitwise_xor.accumulate(crossings[:, :-1], axis=1).astype(np.float64)


def _stroke(
    points: Sequence[Sequence[float]], width: float, xs: Floats, ys: Floats, cell: float
) -> Floats:
    """The share of each cell that a line with round ends covers."""
    cover, reach = np.zeros((len(ys), len(xs))), width / 2 + cell
    for (ax, ay), (bx, by) in _pieces(points, max(PIECE * cell, width)):
        across = _between(xs, min(ax, bx) - reach, max(ax, bx) + reach)
        up = _between(ys, min(ay, by) - reach, max(ay, by) + reach)
        x, y, dx, dy = xs[None, across] - ax, ys[up, None] - ay, bx - ax, by - ay
        along = ((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-12)).clip(0, 1)
        depth = (width / 2 - lengths(x - along * dx, y - along * dy)) / cell + 0.5
        cover[up, across] = np.maximum(cover[up, across], depth.clip(0, min(1, width / cell)))
    return cover


def _pieces(points: Sequence[Sequence[float]], longest: float) -> Iterator[tuple[Floats, Floats]]:
    for a, b in pairwise(points):
        count = min(max(1, math.ceil(distance((a[0], a[1]), (b[0], b[1])) / longest)), 200)
        yield from pairwise(np.linspace(a, b, count + 1))
