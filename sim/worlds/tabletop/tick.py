"""One tick of the table, and the entry point that plays many."""

from braitenberg.nodes.program.execution import run_program, switch_off
from braitenberg.nodes.program.fleet import code_and_bus_of
from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Record, Table, kernel
from braitenberg.nodes.runtime.percept import CART, NOTHING, Percept
from braitenberg.sim.engine.trace import status_of, write_row
from braitenberg.sim.worlds.tabletop.collisions import (
    collide_carts,
    collide_with_edges,
    collide_with_things,
)
from braitenberg.sim.worlds.tabletop.hunger import eat_or_starve
from braitenberg.sim.worlds.tabletop.motion import drive_cart
from braitenberg.sim.worlds.tabletop.state import FIRST_THING, TRAIL_POINTS, TRAIL_SPACING, State


def advance(state: State, code: Code, bus: Bus, shares: Table, ticks: int, trace: Floats) -> int:
    """Play until the ticks are done, the game is over, or a lost cart may have to be replaced."""
    arena, watched = state.arena[0], state.game[0]["watched"]
    for played in range(ticks):
        if not state.carts[watched]["alive"] or arena["tick"] >= state.rules[0]["tick_limit"]:
            return played
        if state.rules[0]["population"] and state.game[0]["events"]:
            return played
        arena["tick"] += 1
        if arena["tick"] > 0:
            move_carts(state)
        for slot in range(len(state.carts)):
            sync_cart_thing(state, state.carts[slot])
        for index in range(FIRST_THING, len(state.things)):
            update_intensity(state.things[index], int(arena["tick"]))
        for slot in range(len(state.carts)):
            cart = state.carts[slot]
            own_code, own_bus = code_and_bus_of(code, bus, shares[slot])
            if cart["alive"]:
                thing = state.things[cart["thing"]]
                thing["kind"] = NOTHING  # a cart senses neither itself nor what it carries
                percept = Percept(cart, arena, state.things, state.outlines, state.roster)
                run_program(own_code, own_bus, percept, state.levels[slot])
                thing["kind"] = CART
            elif cart["awake"]:
                cart["awake"] = 0
                switch_off(own_code, own_bus)
            if slot == watched and len(trace):
                write_row(trace[played], status_of(cart), own_bus.signals)
    return ticks


@kernel
def move_carts(state: State) -> None:
    """Drive every living cart, then settle collisions and hunger, and add to the trails."""
    for slot in range(len(state.carts)):
        if state.carts[slot]["alive"]:
            drive_cart(state, slot)
    collide_carts(state)
    tick = state.arena[0]["tick"]
    for slot in range(len(state.carts)):
        cart = state.carts[slot]
        if cart["alive"]:
            collide_with_things(state, cart)
            collide_with_edges(state, cart)
        if cart["alive"] and state.rules[0]["starve_after"]:
            eat_or_starve(state, cart)
        if tick % TRAIL_SPACING == 0:
            point = (tick // TRAIL_SPACING) % TRAIL_POINTS
            state.trails[slot, point, 0], state.trails[slot, point, 1] = cart["x"], cart["y"]


@kernel
def sync_cart_thing(state: State, cart: Record) -> None:
    """Bring up to date the thing that other carts sense it as."""
    thing = state.things[cart["thing"]]
    thing["kind"] = CART if cart["alive"] else NOTHING
    thing["x"], thing["y"], thing["vx"], thing["vy"] = cart["x"], cart["y"], cart["vx"], cart["vy"]
    thing["cos"], thing["sin"] = cart["cos"], cart["sin"]


@kernel
def update_intensity(thing: Record, tick: int) -> None:
    """Switch a source on or off, as its start, stop and flashing say for this tick."""
    lit = thing["start"] <= tick < thing["stop"]
    if lit and thing["off"] > 0:
        lit = (tick - thing["start"]) % (thing["on"] + thing["off"]) < thing["on"]
    thing["intensity"] = thing["brightness"] if lit else 0.0
