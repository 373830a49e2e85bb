"""Giving each cart on the table the size, wheels and outline of its own vehicle's body."""

from collections import defaultdict
from collections.abc import Sequence

from braitenberg.nodes.declare.bodies import PX_PER_CM, Body
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.maths import hypot
from braitenberg.sim.worlds.tabletop.state import State


def slots_by_body(programs: Sequence[Program]) -> dict[Body, list[int]]:
    by_program, by_body = defaultdict(list), defaultdict[Body, list[int]](list)
    for slot, program in enumerate(programs):
        by_program[program].append(slot)
    for program, slots in by_program.items():
        by_body[program.graph.built_body] += slots
    return by_body


def with_chassis(state: State, programs: Sequence[Program]) -> State:
    """The state with each slot's cart built as its program's body is. A deleted one is left."""
    carts, things = state.carts, state.things
    for body, slots in slots_by_body(programs).items():
        carts["wheel_speed"][slots], carts["full_level"][slots] = body.wheel_speed, body.full_level
        carts["axle"][slots], rows = body.wheel_base * PX_PER_CM, carts["thing"][slots]
        disc, corners = body.size * PX_PER_CM / 2, len(body.hull)
        differs = (things["disc"][rows] != disc) | (things["corners"][rows] != corners)
        if len(rows := rows[differs & (things["disc"][rows] > 0)]):
            state = state._replace(outlines=state.outlines.copy())  # snapshots share the old ones
            state.outlines[rows, :corners] = body.hull
            things["corners"][rows], things["disc"][rows] = corners, disc
            things["radius"][rows] = max(hypot(x, y) for x, y in body.hull)
            state.game[0]["tangled"] = 1
    return state
