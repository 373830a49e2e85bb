"""The grids by which a cart finds what is near it, whatever else is on the table.

They repeat, so a search reaches across the edges, and a huge table needs no more cells than it has
things. A search may therefore find too much, but never too little.
"""

import math

from braitenberg.nodes.runtime.kernel import Places, Record, Table, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import CART, NOTHING, PUCK
from braitenberg.nodes.sensing.geometry import wrapped
from braitenberg.sim.worlds.tabletop.state import (
    BLOCK_GRID,
    FIRST_THING,
    MOVER_GRID,
    RIGHT_EDGE,
    State,
)


@kernel
def gone_round(place: int, size: int) -> int:
    """`place % size`, mostly without a division, which is slow."""
    near = place + size if place < 0 else place
    return near if 0 <= near < size else place % size


@kernel
def cell_of(grid: Record, x: float, y: float) -> int:
    column = gone_round(math.floor(x / grid["cell_width"]), int(grid["columns"]))
    row = gone_round(math.floor(y / grid["cell_height"]), int(grid["rows"]))
    return int(row * grid["columns"] + column)


@kernel
def cell_run(middle: float, reach: float, side: float, size: int) -> tuple[int, int]:
    """The first and the count of the rows, or the columns, that lie within reach of a place."""
    first = math.floor((middle - reach) / side)
    return gone_round(first, size), min(math.floor((middle + reach) / side) - first + 1, size)


@kernel
def nth_of_run(first: int, count: int, size: int, nth: int) -> int:
    """One of a run's rows or columns. They come in rising order, even if the run goes round."""
    beyond = max(first + count - size, 0)
    return nth if nth < beyond else first + nth - beyond


@kernel
def is_within(thing: Record, arena: Record, x: float, y: float, reach: float) -> bool:
    """Whether a thing's bounding circle, or a copy across the edges, is within reach of a place."""
    dx, dy = wrapped(thing["x"] - x, arena["width"]), wrapped(thing["y"] - y, arena["height"])
    limit = reach + thing["radius"] + 1e-6
    return bool(dx * dx + dy * dy <= limit * limit)


@rare_kernel
def index_movers(things: Table, grid: Record, game: Record, cells: Places, order: Places) -> None:
    """Sort the carts and pucks into their cells by counting, and within each cell by place."""
    for cell in range(len(cells)):
        cells[cell] = 0
    for row in range(FIRST_THING, len(things)):
        if things[row]["kind"] & (CART | PUCK):
            cells[cell_of(grid, things[row]["x"], things[row]["y"])] += 1
    for cell in range(1, len(cells)):
        cells[cell] += cells[cell - 1]
    game["movers"] = cells[len(cells) - 1]
    for row in range(len(things) - 1, FIRST_THING - 1, -1):
        if things[row]["kind"] & (CART | PUCK):
            cell = cell_of(grid, things[row]["x"], things[row]["y"])
            cells[cell] -= 1
            order[cells[cell]] = row
    for cell in range(len(cells) - 1):
        for at in range(int(cells[cell]) + 1, int(cells[cell + 1])):
            row, to = int(order[at]), at
            while to > cells[cell] and comes_before(things[row], things[order[to - 1]]):
                order[to], to = order[to - 1], to - 1
            order[to] = row


@kernel
def comes_before(a: Record, b: Record) -> bool:
    return bool(a["x"] < b["x"] or (a["x"] == b["x"] and a["y"] < b["y"]))


@kernel
def reindex(state: State) -> None:
    index_movers(state.things, state.grids[MOVER_GRID], state.game[0], state.cells, state.order)


@kernel
def find_movers(
    state: State, x: float, y: float, reach: float, drift: float, out: Places, count: int
) -> int:
    """Add to `out` the movers within reach, which may have moved by `drift` since their indexing.

    Returns the new count.
    """
    grid, span = state.grids[MOVER_GRID], reach + drift + state.game[0]["widest"]
    things, cells, order = state.things, state.cells, state.order
    return search_movers(things, grid, state.arena[0], cells, order, x, y, reach, span, out, count)


@rare_kernel
def search_movers(
    things: Table,
    grid: Record,
    arena: Record,
    cells: Places,
    order: Places,
    x: float,
    y: float,
    reach: float,
    span: float,
    out: Places,
    count: int,
) -> int:
    columns, rows = int(grid["columns"]), int(grid["rows"])
    left, across = cell_run(x, span, grid["cell_width"], columns)
    bottom, up = cell_run(y, span, grid["cell_height"], rows)
    beyond = max(left + across - columns, 0)
    for nth in range(up):
        start = nth_of_run(bottom, up, rows, nth) * columns
        for first, end in ((0, beyond), (left, left + across - beyond)):
            for at in range(cells[start + first], cells[start + end]):
                out[count], thing = order[at], things[order[at]]
                count += is_within(thing, arena, x, y, reach) & (thing["kind"] != NOTHING)
    return count


@kernel
def find_edges(state: State, x: float, y: float, reach: float, out: Places) -> int:
    """Start `out` with the edges within reach. Returns their count."""
    count = 0
    for row in range(FIRST_THING):
        edge = state.things[row]
        out[count] = row
        count += abs(edge["x"] - x if row <= RIGHT_EDGE else edge["y"] - y) <= reach + 1e-6
    return count


@kernel
def find_blocks(state: State, x: float, y: float, reach: float, out: Places, count: int) -> int:
    """Add to `out` the blocks within reach, in rising order. Returns the new count."""
    grid, arena, first = state.grids[BLOCK_GRID], state.arena[0], count
    columns, rows = int(grid["columns"]), int(grid["rows"])
    if len(state.blocks) == 0:
        return count
    left, across = cell_run(x, reach, grid["cell_width"], columns)
    bottom, up = cell_run(y, reach, grid["cell_height"], rows)
    if 4 * across * up > columns * rows:
        for row in state.blocks:
            out[count] = row
            count += is_within(state.things[row], arena, x, y, reach)
        return count
    for nth in range(across * up):
        cell = (bottom + nth // across) % rows * columns + (left + nth % across) % columns
        for row in state.block_rows[state.block_cells[cell] : state.block_cells[cell + 1]]:
            if is_within(state.things[row], arena, x, y, reach):
                count = insert_once(out, first, count, int(row))
    return count


@kernel
def insert_once(out: Places, first: int, count: int, row: int) -> int:
    """Put a row into a rising list, unless it is there. Returns the new count."""
    place = count
    while place > first and out[place - 1] > row:
        place -= 1
    if place > first and out[place - 1] == row:
        return count
    for at in range(count, place, -1):
        out[at] = out[at - 1]
    out[place] = row
    return count + 1
