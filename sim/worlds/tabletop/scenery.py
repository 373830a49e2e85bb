"""The arrays of a table that change only by hand: its lists of things, its grids and its floor."""

import math
from collections.abc import Sequence

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import Floats, Places, Record, Table
from braitenberg.nodes.runtime.maths import lengths
from braitenberg.nodes.runtime.percept import BLOCK, SOURCE
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.floor import floor_of
from braitenberg.sim.worlds.tabletop.grid import cell_run
from braitenberg.sim.worlds.tabletop.state import State

MOVER_CELL, BLOCK_CELL = 40.0, 64.0
"""The least sides of their cells, in px."""
CELLS_A_THING = 4
FEW = 6
"""So few movers, or blocks, need only one cell."""


def with_scenery(state: State, rules: Params, items: Sequence[Params | None]) -> State:
    """The state with its shared and its scratch arrays made afresh, for the things as they are.

    `items` has the keys of each thing after the edges, or `None` for one that has been deleted.
    """
    things, arena, game = state.things, state.arena[0], state.game[0]
    sources, blocks = (_rows(things["kind"] == kind) for kind in (SOURCE, BLOCK))
    grids, movers = np.zeros(2, s.GRID), int(np.count_nonzero(things["disc"]))
    _plan_mover_grid(grids[s.MOVER_GRID], rules, movers)
    block_cells, block_rows = _index_blocks(grids[s.BLOCK_GRID], rules, things, blocks)
    paint = [item for item in items if item and item["kind"] in ("mark", "picture")]
    floor = floor_of(paint, rules["floor"], rules["width"], rules["height"])
    arena["floor_left"], arena["floor_bottom"], arena["floor_cell"] = floor[1:]
    game["widest"] = things["radius"][things["disc"] > 0].max(initial=0.0)
    game["fragile"] = things["fragile"].any()
    return with_scratch(
        state._replace(
            cells=np.zeros(
                grids[s.MOVER_GRID]["columns"] * grids[s.MOVER_GRID]["rows"] + 1, np.uint32
            ),
            order=np.zeros(movers, np.uint32),
            grids=grids,
            paths=_lay_paths(things, sources, items),
            floor=floor.levels,
            sources=sources,
            blocks=blocks,
            shades=blocks if rules["shadows"] else blocks[:0],
            block_cells=block_cells,
            block_rows=block_rows,
        )
    )


def with_scratch(state: State) -> State:
    """The state with arrays of its own for the kernels to work in."""
    rows = np.arange(len(state.things) + 1, dtype=np.uint32)
    events = np.zeros(len(state.things) + len(state.carts), s.EVENT)  # one hit, and one death
    return state._replace(roster=rows, found=rows.copy(), links=rows.copy(), events=events)


def _rows(mask: Table) -> Places:
    return np.flatnonzero(mask).astype(np.uint32)


def _plan_mover_grid(grid: Record, rules: Params, movers: int) -> None:
    """Cells keep their size on a big table, and the grid is laid on it a whole number of times."""
    across, up = (max(1, int(rules[span] / MOVER_CELL)) for span in ("width", "height"))
    wanted = CELLS_A_THING * movers if movers > FEW else 1
    columns = min(across, max(1, round(math.sqrt(wanted * across / up))), wanted)
    rows = min(up, max(1, wanted // columns))
    grid["columns"], grid["rows"] = columns, rows
    grid["cell_width"] = rules["width"] / (columns * (across // columns))
    grid["cell_height"] = rules["height"] / (rows * (up // rows))


def _index_blocks(
    grid: Record, rules: Params, things: Table, blocks: Places
) -> tuple[Places, Places]:
    """Plan the blocks' grid, and list in each cell those whose bounding circles may reach it."""
    radii, area = things["radius"][blocks], rules["width"] * rules["height"]
    count = CELLS_A_THING * len(blocks) if len(blocks) > FEW else 1
    side = max(BLOCK_CELL, math.sqrt(max(area, math.fsum(radii * radii)) / count))
    columns, rows = (max(1, int(rules[span] / side)) for span in ("width", "height"))
    grid["columns"], grid["rows"] = columns, rows
    grid["cell_width"], grid["cell_height"] = rules["width"] / columns, rules["height"] / rows
    cells: list[list[int]] = [[] for _ in range(columns * rows)]
    for row, radius in zip(blocks.tolist(), radii.tolist(), strict=True):
        left, across = cell_run(things[row]["x"], radius, grid["cell_width"], columns)
        bottom, up = cell_run(things[row]["y"], radius, grid["cell_height"], rows)
        for nth in range(across * up):
            cells[
                (bottom + nth // across) % rows * columns + (left + nth % across) % columns
            ].append(row)
    starts = np.cumsum([0, *map(len, cells)]).astype(np.uint32)
    return starts, np.array([row for cell in cells for row in cell], np.uint32)


def _lay_paths(things: Table, sources: Places, items: Sequence[Params | None]) -> Floats:
    """The sources' paths end to end. Each source is told where its own starts."""
    paths: list[float] = []
    for row in sources.tolist():
        points = (items[row - s.FIRST_THING] or {}).get("path")
        things[row]["path"] = len(paths) if points else s.NEVER
        if points:
            ring = np.array([*points, points[0]], np.float64)
            along = np.cumsum([0.0, *lengths(*np.diff(ring, axis=0).T)])
            paths += [len(ring), *np.column_stack([ring, along]).ravel().tolist()]
    return np.array(paths, np.float64)
