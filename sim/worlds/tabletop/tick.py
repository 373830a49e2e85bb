"""One tick of the table, and the entry point that plays many."""

from braitenberg.nodes.measuring.meters import read_meters
from braitenberg.nodes.program.execution import run_program, switch_off
from braitenberg.nodes.program.fleet import code_and_bus_of
from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import (
    Floats,
    Places,
    Record,
    Table,
    kernel,
    rare_kernel,
)
from braitenberg.nodes.runtime.percept import CART, NOBODY, NOTHING, Percept
from braitenberg.sim.engine.trace import status_of, write_row
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.collisions import (
    cross_edges,
    destroy_cart,
    settle_rams,
    smash_sources,
)
from braitenberg.sim.worlds.tabletop.contacts import DEEPEST, push_apart, undo_deep_moves
from braitenberg.sim.worlds.tabletop.grid import find_blocks, find_edges, find_movers, reindex
from braitenberg.sim.worlds.tabletop.hunger import eat_or_starve
from braitenberg.sim.worlds.tabletop.motion import drive_cart, follow_thing, wheel_level
from braitenberg.sim.worlds.tabletop.obstacles import keep_clear
from braitenberg.sim.worlds.tabletop.scattering import scatter_loose, untangle
from braitenberg.sim.worlds.tabletop.sources import follow_hand, list_emitters
from braitenberg.sim.worlds.tabletop.state import State
from braitenberg.sim.worlds.tabletop.swarm_meters import read_swarm_meters

NO_RAMS = 1e9


@rare_kernel
def advance(state: State, code: Code, bus: Bus, shares: Table, ticks: int, trace: Floats) -> int:
    """Play until the ticks are done, the game is over, or a lost cart may have to be replaced.

    With no ticks, this only takes in the changes that have been made by hand.
    """
    arena, watched = state.arena[0], state.game[0]["watched"]
    played = 0
    while played < ticks or ticks == 0:
        if ticks == 0:
            reindex(state)
        elif must_stop(state):
            break
        else:
            arena["tick"] += 1
            if arena["tick"] > 0:
                move_everything(state)
            else:
                place_swarms(state)
        list_emitters(state, code, bus, shares)
        if ticks == 0:
            break
        run_carts(state, code, bus, shares)
        cart, own_bus = state.carts[watched], code_and_bus_of(code, bus, shares[watched])[1]
        left, right = wheel_level(state, watched, s.LEFT), wheel_level(state, watched, s.RIGHT)
        percept = Percept(cart, arena, *surroundings(state, watched))
        read_meters(state.meters, state.tallies, percept, own_bus, left, right)
        if len(trace):
            write_row(trace[played], status_of(cart), own_bus.signals)
        played += 1
    read_swarm_meters(state)
    return played


@kernel
def must_stop(state: State) -> bool:
    rules, game = state.rules[0], state.game[0]
    if not state.carts[game["watched"]]["alive"] or state.arena[0]["tick"] >= rules["tick_limit"]:
        return True
    return bool(rules["population"] > 0 and game["events"] > 0)


@kernel
def surroundings(
    state: State, slot: int
) -> tuple[Table, Floats, Places, Table, Places, Table, Floats]:
    """A cart's percept, after its pose and the arena."""
    things, touches = state.things, state.touches[slot]
    return things, state.outlines, state.roster, state.emitters, state.shades, state.floor, touches


@kernel
def run_carts(state: State, code: Code, bus: Bus, shares: Table) -> None:
    """Run each living cart's program on what is within its reach, and silence the newly lost."""
    for row in state.order[: state.game[0]["movers"]]:
        thing = state.things[row]
        if thing["kind"] == CART:
            slot, x, y, reach = (
                thing["slot"],
                thing["x"],
                thing["y"],
                shares[thing["slot"]]["reach"],
            )
            listed = state.arena[0]["first_usual"] = find_edges(state, x, y, reach, state.roster)
            thing["kind"] = NOTHING  # a cart does not sense itself
            if reach > 0.0:
                listed = find_blocks(state, x, y, reach, state.roster, listed)
                listed = find_movers(state, x, y, reach, 0.0, state.roster, listed)
            state.arena[0]["listed"] = listed
            own_code, own_bus = code_and_bus_of(code, bus, shares[slot])
            percept = Percept(state.carts[slot], state.arena[0], *surroundings(state, slot))
            run_program(own_code, own_bus, percept, state.levels[slot])
            thing["kind"] = CART
    for slot in range(len(state.carts)):
        if state.carts[slot]["awake"] and not state.carts[slot]["alive"]:
            state.carts[slot]["awake"] = 0
            own_code, own_bus = code_and_bus_of(code, bus, shares[slot])
            switch_off(own_code, own_bus)


@rare_kernel
def place_swarms(state: State) -> None:
    scatter_loose(state)
    for slot in range(len(state.carts)):
        follow_thing(state.carts[slot], state.things[state.carts[slot]["thing"]])


@rare_kernel
def move_everything(state: State) -> None:
    """Drive every living cart, and settle what comes of that."""
    if state.game[0]["tangled"]:
        untangle(state)
    for row in state.sources:
        follow_hand(state.things[row])
    movers, most = state.order[: state.game[0]["movers"]], 0.0
    for row in movers:
        mover = state.things[row]
        mover["from_x"], mover["from_y"] = mover["x"], mover["y"]
        if mover["slot"] != NOBODY:
            cart = state.carts[mover["slot"]]
            cart["touched"], cart["touching"] = cart["touching"], 0
            most = max(most, drive_cart(state, int(mover["slot"]), mover))
    most += DEEPEST
    if state.rules[0]["ram_speed"] < NO_RAMS:
        settle_rams(state, most)
    for row in movers:
        if state.things[row]["kind"] == CART:
            keep_clear(state, state.things[row], most, True)
    if len(movers) > 1 and push_apart(state, most, True):
        undo_deep_moves(state, most)
    for row in movers:
        if state.things[row]["kind"]:
            finish_move(state, state.things[row])
    reindex(state)


@kernel
def finish_move(state: State, mover: Record) -> None:
    """Give a mover the velocity that it really had, and see to edges, smashing and hunger."""
    speed2 = float(mover["vx"] * mover["vx"] + mover["vy"] * mover["vy"])
    mover["vx"], mover["vy"] = mover["x"] - mover["from_x"], mover["y"] - mover["from_y"]
    edge = cross_edges(state, mover)
    if mover["slot"] == NOBODY:
        mover["kind"] = mover["kind"] if edge == NOBODY else NOTHING
        return
    cart, tick = state.carts[mover["slot"]], state.arena[0]["tick"]
    follow_thing(cart, mover)
    cart["bumps"] += max(cart["touching"] - cart["touched"], 0)
    if state.game[0]["fragile"]:
        smash_sources(state, cart, speed2)
    if edge != NOBODY:
        destroy_cart(state, cart, edge)
    elif state.rules[0]["starve_after"]:
        eat_or_starve(state, cart)
    if tick % s.TRAIL_SPACING == 0:
        trail = state.trails[mover["slot"], (tick // s.TRAIL_SPACING) % s.TRAIL_POINTS]
        trail[0], trail[1] = cart["x"], cart["y"]
