"""The meters of a whole table: how aligned its carts are, and how its things are grouped."""

from braitenberg.nodes.measuring.meters import ALIGNED, HOME, TOGETHER
from braitenberg.nodes.runtime.kernel import Places, kernel, rare_kernel
from braitenberg.nodes.runtime.maths import hypot
from braitenberg.nodes.runtime.percept import CART, PUCK
from braitenberg.sim.worlds.tabletop.contacts import overlap_of
from braitenberg.sim.worlds.tabletop.grid import find_movers
from braitenberg.sim.worlds.tabletop.state import State


@rare_kernel
def read_swarm_meters(state: State) -> None:
    """These depend on the present alone, so they are read once after a stretch of ticks."""
    for index in range(len(state.meters)):
        meter = state.meters[index]
        if meter["kind"] == ALIGNED:
            meter["value"] = alignment(state)
        elif meter["kind"] == HOME:
            x, y, radius = float(meter["x"]), float(meter["y"]), float(meter["radius"])
            meter["value"] = pucks_within(state, x, y, radius)
        elif meter["kind"] >= TOGETHER:
            kind = CART if meter["kind"] == TOGETHER else PUCK
            meter["value"] = largest_group(state, kind, float(meter["radius"]))


@kernel
def alignment(state: State) -> float:
    x = y = count = 0.0
    for row in state.order[: state.game[0]["movers"]]:
        if state.things[row]["kind"] == CART:
            x, y, count = x + state.things[row]["sin"], y + state.things[row]["cos"], count + 1.0
    return min(hypot(x, y) / count, 1.0) if count else 0.0


@kernel
def pucks_within(state: State, x: float, y: float, radius: float) -> float:
    """The share of the pucks whose centres are in a circle. Those that have left are not."""
    inside = total = 0
    for row in range(len(state.things)):
        thing = state.things[row]
        if thing["disc"] > 0.0 and thing["slot"] < 0:
            total += 1
            if thing["kind"] == PUCK and hypot(thing["x"] - x, thing["y"] - y) <= radius:
                inside += 1
    return inside / total if total else 0.0


@kernel
def largest_group(state: State, kind: int, gap: float) -> float:
    """The share of the carts, or the pucks, in the largest chain of neighbours.

    Those that have left the table count as in no group.
    """
    movers, links, largest, total = state.order[: state.game[0]["movers"]], state.links, 0, 0
    for row in range(len(state.things)):
        links[row] = row
        is_cart = state.things[row]["slot"] >= 0
        total += state.things[row]["disc"] > 0.0 and is_cart == (kind == CART)
    for row in movers:
        mover = state.things[row]
        if mover["kind"] == kind:
            count = find_movers(
                state, mover["x"], mover["y"], mover["disc"] + gap, 0.0, state.found, 0
            )
            for other in state.found[:count]:
                depth = overlap_of(state, int(row), int(other))[0]
                if state.things[other]["kind"] == kind and depth >= -gap:
                    links[root_of(links, int(other))] = root_of(links, int(row))
    for row in movers:
        state.found[row] = 0
    for row in movers:
        if state.things[row]["kind"] == kind:
            root = root_of(links, int(row))
            state.found[root] += 1
            largest = max(largest, int(state.found[root]))
    return largest / total if total else 0.0


@kernel
def root_of(links: Places, row: int) -> int:
    while links[row] != row:
        links[row] = links[links[row]]
        row = int(links[row])
    return row
