"""Many games on the table at once, each with one cart that is driven from outside."""

import numpy as np

from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Table
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.stacking import Stacking, code_and_bus_at
from braitenberg.sim.worlds.tabletop.state import FIRST_SHARED, State
from braitenberg.sim.worlds.tabletop.tick import advance

_NO_TRACE = np.zeros((0, 0))


def advance_all(
    s: State, code: Code, held: Floats, buses: Bus, shares: Table, trace: Floats
) -> None:
    for at in range(len(held)):
        state = State(
            s.rules[at], s.arena[at], s.game[at], s.carts[at], s.levels[at], s.trails[at],
            s.touches[at], s.things[at], s.cells[at], s.order[at], s.emitters[at], s.meters[at],
            s.tallies[at], s.grids, s.outlines, s.paths, s.floor, s.sources, s.blocks, s.shades,
            s.block_cells, s.block_rows, s.roster, s.found, s.links, s.events,
        )  # fmt: skip
        own_code, own_bus = code_and_bus_at(code, held, buses, at)
        advance(state, own_code, own_bus, shares, 1, trace)
        state.game[0]["events"] = 0


def _advance_one(state: State, code: Code, bus: Bus, shares: Table, parts: frozenset[str]) -> None:
    compiler.fastest(advance, parts)(state, code, bus, shares, 1, _NO_TRACE)
    state.game[0]["events"] = 0


def _set_levels(states: State, levels: Floats) -> None:
    states.levels[:, 0] = levels


STACKING = Stacking(
    stacked=FIRST_SHARED,
    advance_all=advance_all,
    advance_one=_advance_one,
    bodies=lambda states: states.carts[:, 0],
    set_levels=_set_levels,
    is_decided=lambda states: states.carts["alive"][:, 0] == 0,
)
