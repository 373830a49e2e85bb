"""The table's sources: switching them, moving them, and listing all that shines in a tick."""

from braitenberg.nodes.parts.lamp import FALLOFF_PLACE, QUALITY_PLACE
from braitenberg.nodes.program.fleet import code_and_bus_of
from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import Bus, param
from braitenberg.nodes.runtime.kernel import Floats, Record, Table, kernel
from braitenberg.nodes.runtime.percept import CART, NOBODY, set_emitter
from braitenberg.sim.worlds.tabletop.state import LAMP, NEVER, State

CATCH_UP, CAUGHT_UP = 0.4, 0.5
"""The share of a drag that counts as one tick's movement, and the px within which all does."""


@kernel
def update_source(paths: Floats, source: Record, tick: int) -> None:
    """Switch a source on or off, as its start, stop and flashing say, and put it on its path."""
    lit = source["start"] <= tick < source["stop"]
    if lit and source["off"] > 0:
        lit = (tick - source["start"]) % (source["on"] + source["off"]) < source["on"]
    source["intensity"] = source["brightness"] if lit else 0.0
    if source["path"] != NEVER:
        follow_path(paths, source, tick)


@kernel
def follow_hand(source: Record) -> None:
    """Give a source that is being dragged a velocity, evened out between the pointer's moves."""
    dx, dy = float(source["x"] - source["from_x"]), float(source["y"] - source["from_y"])
    if source["path"] != NEVER or abs(dx) + abs(dy) < CAUGHT_UP:
        source["from_x"], source["from_y"] = source["x"], source["y"]
    else:
        dx, dy = CATCH_UP * dx, CATCH_UP * dy
        source["from_x"], source["from_y"] = source["from_x"] + dx, source["from_y"] + dy
    source["vx"], source["vy"] = dx, dy


@kernel
def leg_at(paths: Floats, start: int, distance: float) -> int:
    """The number of the point that a path has last passed, so far along it."""
    low, high = 0, int(paths[start]) - 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if paths[start + 3 + 3 * middle] <= distance else (low, middle)
    return low


@kernel
def follow_path(paths: Floats, source: Record, tick: int) -> None:
    """A path's last point is its first again."""
    start = int(source["path"])
    length = float(paths[start + 3 * int(paths[start])])
    distance = float(source["speed"] * tick) % length if length > 0.0 else 0.0
    at = start + 1 + 3 * leg_at(paths, start, distance)
    leg = float(paths[at + 5] - paths[at + 2])
    ux = (paths[at + 3] - paths[at]) / leg if leg > 0.0 else 0.0
    uy = (paths[at + 4] - paths[at + 1]) / leg if leg > 0.0 else 0.0
    source["x"] = paths[at] + ux * (distance - paths[at + 2])
    source["y"] = paths[at + 1] + uy * (distance - paths[at + 2])
    source["vx"], source["vy"] = ux * source["speed"], uy * source["speed"]


@kernel
def list_emitters(state: State, code: Code, bus: Bus, shares: Table) -> None:
    """List the sources that are on, what carts carry, and the lamps as the last tick left them."""
    count = 0
    for row in state.sources:
        source = state.things[row]
        update_source(state.paths, source, max(int(state.arena[0]["tick"]), 0))
        if source["kind"] and source["intensity"] != 0.0:
            set_emitter(state.emitters[count], source, int(row), NOBODY)
            state.emitters[count]["law"] = source["law"]
            count += 1
    carts_shine = len(state.emitters) > len(state.sources)
    for row in state.order[: state.game[0]["movers"] if carts_shine else 0]:
        thing = state.things[row]
        if thing["kind"] != CART:
            continue
        if thing["intensity"] != 0.0:
            set_emitter(state.emitters[count], thing, int(row), int(thing["slot"]))
            count += 1
        own_code, own_bus = code_and_bus_of(code, bus, shares[thing["slot"]])
        for index in range(len(own_code.motors)):
            motor = own_code.motors[index]
            if motor["channel"] == LAMP and own_bus.signals[motor["signal"]] > 0.0:
                lamp, node = state.emitters[count], own_code.nodes[motor["node"]]
                set_emitter(lamp, thing, int(row), int(thing["slot"]))
                lamp["intensity"] = own_bus.signals[motor["signal"]]
                lamp["quality"] = int(param(node, own_bus, QUALITY_PLACE))
                lamp["falloff"] = param(node, own_bus, FALLOFF_PLACE)
                count += 1
    state.arena[0]["emitters"] = count
