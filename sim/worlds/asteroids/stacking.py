"""Many games of Asteroids at once, driven from outside."""

import numpy as np

from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Table
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.stacking import Stacking, code_and_bus_at
from braitenberg.sim.worlds.asteroids.state import LIVES_LOST, TEN_LIVES, State
from braitenberg.sim.worlds.asteroids.tick import advance

_NO_TRACE = np.zeros((0, 0))


def advance_all(
    s: State, code: Code, held: Floats, buses: Bus, shares: Table, trace: Floats
) -> None:
    for at in range(len(held)):
        state = State(
            s.rules[at], s.arena[at], s.game[at], s.ships[at], s.pending[at], s.things[at],
            s.outlines[at], s.roster[at], s.draws[at], s.meters[at], s.tallies[at], s.events,
        )  # fmt: skip
        own_code, own_bus = code_and_bus_at(code, held, buses, at)
        advance(state, own_code, own_bus, 1, trace)
        state.game[0]["events"] = 0


def _advance_one(state: State, code: Code, bus: Bus, shares: Table, parts: frozenset[str]) -> None:
    compiler.fastest(advance, parts)(state, code, bus, 1, _NO_TRACE)
    state.game[0]["events"] = 0


def _set_levels(states: State, levels: Floats) -> None:
    """The row that was written last is the one before that which is due."""
    states.pending[np.arange(len(levels)), 0, states.ships["due"][:, 0] - 1] = levels


def _is_decided(states: State) -> Table:
    end = states.game["end"][:, 0]
    decided: Table = (end == LIVES_LOST) | (end == TEN_LIVES)
    return decided


STACKING = Stacking(
    stacked=len(State._fields) - 1,
    advance_all=advance_all,
    advance_one=_advance_one,
    bodies=lambda states: states.ships[:, 0],
    set_levels=_set_levels,
    is_decided=_is_decided,
)
