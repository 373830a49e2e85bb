"""The indices of a planner's parameters, outputs and memory cells, and access to the cells."""

from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Record, kernel

RANGE, POINTS, THREAT, TIME, FRAGMENTS, TWO_STEP, TURN, PERIOD = range(8)
LEFT, RIGHT, FIRE, VALUE, BLOCKED = range(5)

NONE = -1
"""In place of an object's row, or of an order's number."""

# The plan. A row is kept as 1 more than it is, so that empty memory names no object.
FIRST, SECOND, WORTH, OBSTRUCTED, DUE = range(5)
# What the plan expects of the next tick.
TARGET_X, TARGET_Y, SHIP_X, SHIP_Y, LISTED, LAST_HIT = range(5, 11)

MOST_ORDERS, MOST_SHOTS, MOST_TURNS = 4, 12, 67
CLAIM_COUNT = 11
CLAIMS = 12
"""A row and a tick for each shot: what it will hit and when. Those only ordered come first."""
LAUNCHES = CLAIMS + 2 * (MOST_ORDERS + MOST_SHOTS)
"""For each order to fire, the tick at which its shot will be seen."""
TURNS = LAUNCHES + MOST_ORDERS
"""A ring of the latest turns asked for, in degrees. It covers a reaction time of a second."""
CELLS = TURNS + MOST_TURNS


@kernel
def read_cell(node: Record, bus: Bus, cell: int) -> float:
    return float(bus.memory[node["memory"] + cell])


@kernel
def write_cell(node: Record, bus: Bus, cell: int, value: float) -> None:
    bus.memory[node["memory"] + cell] = value


@kernel
def read_row(node: Record, bus: Bus, cell: int) -> int:
    """The object's row that a cell of memory names, or `NONE`."""
    return int(read_cell(node, bus, cell)) - 1


@kernel
def write_row(node: Record, bus: Bus, cell: int, row: int) -> None:
    """Make a cell of memory name an object's row, or `NONE`."""
    write_cell(node, bus, cell, row + 1.0)
