"""Reading the brightness of the floor."""

import math

from braitenberg.nodes.runtime.kernel import kernel
from braitenberg.nodes.runtime.percept import WHITE, Percept


@kernel
def brightness_at(percept: Percept, x: float, y: float) -> float:
    """The floor's brightness at a point, blended between the four nearest cells."""
    arena, floor = percept.arena, percept.floor
    if floor.shape[0] == 0:
        return float(arena["bare"])
    across = float((x - arena["floor_left"]) / arena["floor_cell"]) - 0.5
    up = float((y - arena["floor_bottom"]) / arena["floor_cell"]) - 0.5
    column, row = math.floor(across), math.floor(up)
    if not (0 <= column < floor.shape[1] - 1 and 0 <= row < floor.shape[0] - 1):
        return float(arena["bare"])
    below = blend(floor[row, column], floor[row, column + 1], across - column)
    above = blend(floor[row + 1, column], floor[row + 1, column + 1], across - column)
    return below + (above - below) * (up - row)


@kernel
def blend(first: int, second: int, share: float) -> float:
    """The brightness so far from one cell's level to another's."""
    return (float(first) + (float(second) - float(first)) * share) / WHITE
